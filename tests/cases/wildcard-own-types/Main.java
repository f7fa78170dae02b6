import java.util.*;
import java.util.function.*;

public class Main {
    interface Event { String name(); }
    record Click(int x) implements Event { public String name() { return "click" + x; } }
    record Key(char c) implements Event { public String name() { return "key" + c; } }
    interface Listener<E> { void on(E event); }
    interface Mapper<A, B> { B map(A value); }

    static class Bus {
        private final Map<Class<?>, List<Listener<?>>> listeners = new HashMap<>();

        <E extends Event> void subscribe(Class<E> type, Listener<? super E> listener) {
            listeners.computeIfAbsent(type, k -> new ArrayList<>()).add(listener);
        }

        @SuppressWarnings("unchecked")
        <E extends Event> void publish(E event) {
            for (Listener<?> listener : listeners.getOrDefault(event.getClass(), List.of())) ((Listener<E>) listener).on(event);
        }
    }

    static class Box<T> implements Iterable<T> {
        T value;
        Box(T value) { this.value = value; }
        T get() { return value; }
        void set(T value) { this.value = value; }
        List<T> twice() { return List.of(value, value); }
        Box<T> copy() { return new Box<>(value); }
        <R> Box<R> map(Mapper<? super T, ? extends R> mapper) { return new Box<>(mapper.map(value)); }
        void takeFrom(Box<? extends T> other) { value = other.get(); }
        public Iterator<T> iterator() { return twice().iterator(); }
        public String toString() { return "Box(" + value + ")"; }
        public boolean equals(Object o) { return o instanceof Box<?> other && value.equals(other.value); }
        public int hashCode() { return 1; }
    }

    static class Labelled<T> extends Box<T> {
        final String label;
        Labelled(String label, T value) { super(value); this.label = label; }
    }

    static abstract class Builder<B extends Builder<B>> {
        protected int size;
        abstract B self();
        B size(int size) { this.size = size; return self(); }
    }

    static class Round extends Builder<Round> { Round self() { return this; } }

    static int sizeOf(Builder<?> builder) { return builder.size(builder.size + 1).size; }
    static void touch(Box<?> box) { reset(box); }
    private static <T> void reset(Box<T> box) { T value = box.get(); box.set(value); System.out.println("reset " + value); }
    static double half(Box<? extends Number> box) { return box.get().doubleValue() / 2; }
    static void store(Box<? super Integer> box) { box.set(42); }

    @SuppressWarnings({"unchecked", "rawtypes"})
    public static void main(String[] args) {
        Bus bus = new Bus();
        Listener<Event> any = event -> System.out.println("any " + event.name());
        bus.subscribe(Click.class, click -> System.out.println("at " + click.x()));
        bus.subscribe(Click.class, any);
        bus.subscribe(Key.class, any);
        bus.publish(new Click(3));
        bus.publish(new Key('k'));

        List<Box<?>> boxes = List.of(new Box<>(1), new Box<>("two"), new Labelled<>("pi", 3.5));
        for (Box<?> box : boxes) {
            touch(box);
            System.out.println(box + " " + box.get() + " " + box.twice() + " " + box.copy().value + " " + box.map(v -> "<" + v + ">"));
            if (box instanceof Labelled<?> labelled) System.out.println(labelled.label + labelled.get());
            for (Object item : box) System.out.print(item);
        }
        Box<Integer> ints = new Box<>(7);
        Box<Number> numbers = new Box<>(0.5);
        numbers.takeFrom(ints);
        Mapper<Object, String> show = value -> "#" + value;
        Box<CharSequence> shown = ints.map(show);
        System.out.println(half(ints) + " " + numbers + " " + shown + " " + ints.equals(new Box<>(7)));
        store(numbers);
        store(ints);
        Box raw = ints;
        raw.set(raw.get());
        Object hidden = ints;
        System.out.println(numbers + " " + raw + " " + (hidden instanceof Box) + ((Box<Integer>) hidden).get() + " " + sizeOf(new Round().size(4)));
    }
}
