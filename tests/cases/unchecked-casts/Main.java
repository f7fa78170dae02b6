import java.util.*;

@SuppressWarnings("unchecked")
public class Main {
    static abstract class Handler<A> {
        abstract A start();
        void add(A into, String item) { }
    }

    static class Parser {
        private final Handler<Object> handler;
        Parser(Handler<?> handler) { this.handler = (Handler<Object>) handler; }
        Object parse(String text) {
            Object all = handler.start();
            for (String item : text.split(",")) handler.add(all, item);
            return all;
        }
    }

    interface Codec<T> { String write(T value); }
    static final Codec<Object> PLAIN = value -> "<" + value + ">";
    static final Map<Class<?>, Codec<?>> CODECS = new HashMap<>();
    static <T> Codec<T> codec(Class<T> type) { return (Codec<T>) CODECS.getOrDefault(type, PLAIN); }

    static <T> String write(T value) {
        Codec<T> codec = (Codec<T>) CODECS.getOrDefault(value.getClass(), PLAIN);
        return codec.write(value);
    }

    static final Map<String, Object> SETTINGS = new HashMap<>(Map.of("size", 3));
    static <T> T setting(String name) { return (T) SETTINGS.get(name); }

    static class Options {
        static final Options ONE = new Options();
        static String text = "";
        static Options with(String part) { text += part; return ONE; }
        static String build() { return text; }
    }

    public static void main(String[] args) {
        System.out.println(new Parser(new Handler<List<String>>() {
            List<String> start() { return new ArrayList<>(); }
            void add(List<String> into, String item) { into.add(item); }
        }).parse("a,b"));
        Codec<Integer> hex = Integer::toHexString;
        CODECS.put(Integer.class, hex);
        System.out.println(write(255) + write("x") + codec(Double.class).write(1.5) + (codec(Integer.class) == hex));
        Integer size = setting("size"), absent = setting("other");
        System.out.println(size + " " + absent + " " + Options.with("a").with("b").build());
    }
}
