import java.util.*;
import java.util.function.*;

public class Main {
    static class Holder {
        final Object held;
        Holder(Object held) { this.held = held; }
        Holder(int... numbers) { this((Object) numbers.length); }
    }

    static class Wrapped extends Holder {
        Wrapped(String text) { super(new Object() { @Override public String toString() { return text + "!"; } }); }
    }

    static class Registry<T extends Comparable<T>> {
        private final List<T> items = new ArrayList<>();
        private final Comparator<T> order = new Comparator<>() {
            int calls;
            public int compare(T a, T b) { calls += items.size(); return b.compareTo(a); }
        };
        static final Supplier<String> NAME = new Supplier<>() { int uses; public String get() { return "registry" + uses++; } };

        <R extends Comparable<R>> Registry<R> other() {
            return new Registry<R>() {
                @Override public String toString() { return new Object() { int size = Registry.this.items.size(); }.size + " in the first"; }
            };
        }

        class Sub extends Registry<T> { int outerSize() { return Registry.this.items.size(); } }

        <R> List<R> map(Function<T, R> mapper) {
            items.sort(order);
            class Mapper {
                final List<R> results = new ArrayList<>();
                class Step { void run(T item) { results.add(mapper.apply(item)); } }
            }
            Mapper all = new Mapper();
            for (T item : items) all.new Step().run(item);
            return all.results;
        }
    }

    interface Greeter {
        String name();
        default String greet() { return mark(name()); }
        private String mark(String text) { return prefix() + text; }
        private static String prefix() { return "hi "; }
        static Greeter of(String name) { return new Greeter() { int uses; public String name() { return name + uses++; } }; }
        default Greeter loud() { return new Greeter() { public String name() { return Greeter.this.name().toUpperCase(); } public String toString() { return name(); } }; }
    }

    private int outer = 5;

    class Inner {
        int outer = 6;
        Inner(int outer) { this.outer += outer + Main.this.outer; }
    }

    static int countdown(int from) {
        class Node {
            final Node next;
            Node(int left) { next = left < from ? new Node(left + 1) : null; }
            int depth() { return next == null ? 0 : 1 + next.depth(); }
        }
        class Root extends Node { Root() { super(0); } }
        Supplier<Node> make = Root::new;
        return make.get().depth();
    }

    public static void main(String[] args) {
        System.out.println(new Wrapped("w").held + " " + new Holder(1, 2, 3) {}.held);
        Registry<String> registry = new Registry<>();
        registry.items.addAll(List.of("a", "ccc", "bb"));
        System.out.println(registry.map(String::length) + " " + registry.new Sub().outerSize() + " " + Registry.NAME.get());
        System.out.println(Greeter.of("ann").loud().greet() + " " + new Main().new Inner(1).outer + " " + countdown(3));
        System.out.println(registry.<Integer>other());
        record Point(int x) { static Point origin() { return new Point(0); } }
        enum Side { LEFT, RIGHT }
        interface Picker { Side pick(Point point); }
        Picker picker = point -> point.x() > 0 ? Side.RIGHT : Side.LEFT;
        var counter = new Object() { int total; void add(int more) { total += more; } };
        List.of(1, 2).forEach(counter::add);
        int value = 9;
        IntSupplier shadowing = new IntSupplier() { int base = value; public int getAsInt() { int result = base; return result; } };
        int result = shadowing.getAsInt();
        System.out.println(picker.pick(Point.origin()) + " " + counter.total + " " + result);
    }
}
