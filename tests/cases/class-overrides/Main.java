import java.util.*;
import java.util.function.*;

public class Main {
    enum Mode { ON, OFF }

    interface Source {
        Object next();
        Source copy();
        String getName();
        void setName(String name);
        Mode mode(Mode wanted);
        <T> List<T> twice(T item);
        default String describe() { return "source " + getName(); }
        boolean equals(Object other);
    }

    interface TextSource extends Source {
        String next();
        TextSource copy();
        @Override default String describe() { return "text " + Source.super.describe(); }
    }

    abstract static class Named {
        private String name = "none";

        public String getName() { return name; }
        public void setName(String name) { this.name = name; }
        protected Number weight() { return 1.5; }
        Collection<String> parts() { return List.of("a"); }
        protected void take(List<String> items) { System.out.println("named " + items); }
    }

    abstract static class Half extends Named implements TextSource {
        public Mode mode(Mode wanted) { return wanted; }
    }

    static class Whole extends Half {
        public String next() { return "word"; }
        public Whole copy() { return new Whole(); }
        public <U> List<U> twice(U item) { return List.of(item, item); }
        @Override public Integer weight() { return 2; }
        @Override List<String> parts() { return List.of("b", "c"); }
        @Override public void take(List items) { System.out.println("whole " + items); }
        @Override public Mode mode(Mode other) { return other == Mode.OFF ? null : other; }
        @Override public String describe() { return "whole " + super.describe(); }
    }

    interface Finder { <T> Optional<T> find(T item); String kind(); }

    interface PlainFinder extends Finder { default String kind() { return "plain"; } }

    abstract static class AnyFinder implements Finder {}

    static class Echo extends AnyFinder implements PlainFinder {
        public <T> Optional<T> find(T item) { return Optional.of(item); }
    }

    interface Sized { int getSize(); }

    static class Counter {
        private int count;
        private Mode mode;

        public int getCount() { return count; }
        public Mode getMode() { return mode; }
        void setMode(Mode mode) { this.mode = mode; }
        void bump() { count++; }
    }

    static class Box<T> {
        static int made;
        static final List<String> LOG = new ArrayList<>();
        private final T item;

        private Box(T item) { this.item = item; made++; note("box"); }
        static <T> Box<T> of(T item) { return new Box<>(item); }
        private static void note(String text) { LOG.add(text); }
        T getItem() { return item; }

        static class Empty<T> extends Box<T> { Empty() { super(null); } }
        enum State { FULL }
    }

    interface Failing<E extends Exception> { class Quiet { static final String NAME = "quiet"; } int LIMIT = 4; }

    public static void main(String[] args) {
        Whole whole = new Whole();
        Source source = whole;
        source.setName("w");
        System.out.println(source.next() + " " + source.copy().getName() + " " + ((TextSource) whole).copy().next().length());
        System.out.println(source.describe() + " " + source.twice(1) + " " + source.mode(Mode.OFF) + " " + source.mode(null));
        Named named = whole;
        named.take(List.of("x"));
        System.out.println(named.weight() + " " + (whole.weight() + 1) + " " + named.parts() + " " + whole.parts().get(1));
        AnyFinder finder = new Echo();
        System.out.println(finder.find("found").get() + " " + finder.kind());
        Sized fixed = () -> 4;
        ToIntFunction<Sized> read = Sized::getSize;
        BiConsumer<Named, String> write = Named::setName;
        write.accept(named, "renamed");
        System.out.println(read.applyAsInt(fixed) + " " + named.getName());
        Counter doubled = new Counter() {
            @Override public int getCount() { return 2 * super.getCount(); }
        };
        doubled.bump();
        doubled.bump();
        System.out.println(doubled.getCount() + " " + (doubled.getMode() == null));
        Box.of(1);
        new Box.Empty<String>();
        System.out.println(Box.of("a").getItem() + " " + Box.made + " " + Box.LOG + " " + Box.State.FULL);
        System.out.println(Failing.Quiet.NAME + Failing.LIMIT);
    }
}
