import java.lang.annotation.*;
import java.util.*;
import java.util.function.*;

public class Main {
    static class Tree<K> {
        private final List<K> keys = new ArrayList<>();
        private int version;

        abstract class Cursor<R> implements Iterator<R> {
            int index, seen = version;
            public boolean hasNext() { return index < keys.size() && seen == version; }
            K step() { return keys.get(index++); }
        }

        class Keys extends Cursor<K> { public K next() { return step(); } }

        class Leaf {
            final K key;
            Leaf(K key) { this.key = key; keys.add(key); version++; }
            class Tag { String text() { return key + "@" + version; } }
        }

        Iterator<String> texts() { return new Cursor<String>() { public String next() { return "<" + step() + ">"; } }; }
    }

    static class Names extends Tree<String> { Leaf add(String name) { return new Leaf(name); } }

    abstract static class Eager {
        final String early = greet();
        abstract String greet();
    }

    static <T> Supplier<List<T>> repeat(T item, int times) {
        class Repeater implements Supplier<List<T>> {
            public List<T> get() {
                return new Object() {
                    List<T> build() { return Collections.nCopies(times, item); }
                }.build();
            }
        }
        return new Repeater();
    }

    enum Planet {
        VENUS(2) { @Override String mood() { return "hot " + super.mood(); } }, EARTH(3);

        private static final Map<Integer, Planet> BY_PLACE = new HashMap<>();
        static { for (Planet planet : values()) BY_PLACE.put(planet.place, planet); }

        private final int place;
        final String title;

        Planet(int place) { this.place = place; title = name().charAt(0) + "" + ordinal(); }
        String mood() { return title; }
    }

    @Retention(RetentionPolicy.RUNTIME)
    @Target({ElementType.TYPE, ElementType.METHOD})
    @interface Route { String value(); int weight() default 1; String[] tags() default {}; Class<?> kind() default Object.class; }

    @Route(value = "/home", tags = "main")
    static class Home {}

    private static class Secret { private static int made; private int number = ++made; private Secret() {} }

    public static Secret reveal() { return new Secret(); }

    public static void main(String[] args) {
        Names names = new Names();
        Tree<String>.Leaf leaf = names.add("a");
        names.new Leaf("b");
        Iterator<String> texts = names.texts(), keys = names.new Keys();
        System.out.println(leaf.new Tag().text() + " " + texts.next() + texts.next() + " " + keys.next());
        String greeting = "hello" + args.length;
        System.out.println(new Eager() { String greet() { return greeting; } }.early);
        System.out.println(repeat("x", 2).get() + " " + Planet.BY_PLACE.get(2).mood() + " " + Planet.valueOf("EARTH").compareTo(Planet.VENUS));
        Route route = Home.class.getAnnotation(Route.class);
        System.out.println(route.value() + " " + route.weight() + " " + Arrays.toString(route.tags()) + " " + reveal().number);
    }
}
