import java.util.*;
import lombok.*;
import lombok.experimental.*;

public class Main {
    @Data
    static class Account {
        private final String owner;
        private long balance;
        private boolean open = true;
        @NonNull private String label;
        @ToString.Exclude private int[] codes = {1, 2};
        @Setter(AccessLevel.NONE) private Integer rank;
    }

    @Value @With
    static class Point { int x; double y; }

    @Builder(toBuilder = true) @ToString @Getter
    static class Order<T> {
        private final T item;
        @Builder.Default private final int count = 1;
        @Singular private final List<String> notes;
        @Singular private final Map<String, Integer> entries;
    }

    @SuperBuilder @Getter
    abstract static class Animal { private final String name; }

    @SuperBuilder @ToString
    static class Dog extends Animal { private final int tricks; }

    @Getter @RequiredArgsConstructor
    enum Size { SMALL(1), LARGE(9); private final int weight; }

    @Accessors(fluent = true) @Getter @Setter
    static class Settings { private int depth; @Getter(lazy = true) private final String heavy = Texts.load(); }

    @UtilityClass
    class Texts { int loads; String load() { return "loaded " + ++loads; } }

    @StandardException
    static class Failure extends RuntimeException {}

    record Resource(String name) { void close() { System.out.println("closed " + name); } }

    static int length(@NonNull String text) { return text.length(); }

    @SneakyThrows
    public static void main(String[] args) {
        val account = new Account("Ann", "main");
        account.setBalance(5);
        System.out.println(account + " " + account.equals(new Account("Ann", "main")) + " " + account.isOpen());
        System.out.println(new Point(1, 2).withX(3) + " " + new Point(1, 0).hashCode() + " " + new Point(1, 2).equals(new Point(1, 2)));
        Order<String> order = Order.<String>builder().item("tea").note("hot").note("green").entry("a", 1).build();
        System.out.println(order + " " + order.toBuilder().count(3).clearNotes().build());
        Dog dog = Dog.builder().name("Rex").tricks(2).build();
        System.out.println(dog + " " + dog.getName() + " " + Size.LARGE.getWeight());
        var settings = new Settings().depth(4);
        System.out.println(Texts.loads + " " + settings.depth() + " " + settings.heavy() + " " + settings.heavy());
        System.out.println(new Failure(new Failure("inner")).getMessage());
        try {
            @Cleanup Resource first = new Resource("first");
            @Cleanup Resource second = new Resource("second");
            length(null);
        } catch (NullPointerException e) {
            System.out.println(e.getMessage());
        }
    }
}
