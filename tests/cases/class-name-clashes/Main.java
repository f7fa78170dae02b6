import java.io.File;
import java.nio.file.Path;
import java.util.*;
import java.util.function.*;

public class Main {
    static class Size {
        public static final int COUNT = 3;
        public int length = 1;
        private int size = 2, type = 7, value = 4;

        int size() { return size; }
        int getSize() { return size + 1; }
        int count() { return COUNT; }
        int length() { return length; }
        int getType() { return Math.abs(type); }
        String getHashCode() { return "own"; }
        int getValue() { return value * 2; }
        void setValue(int half) { value = half; }
        static Builder builder() { return new Builder(); }
        Builder toBuilder() { return new Builder(); }

        static class Builder { Size build() { return new Size(); } }
    }

    static class Opener {
        final String how;

        Opener(String text) { how = "text " + text; }
        Opener(File file) { how = "file " + file.getName(); }
        Opener(Path path) { this(path.toFile()); }

        String open(CharSequence text) { return "sequence"; }
        String open(String text) { return "string"; }
        String open(File file) { return "file"; }
        String open(Path path, int... modes) { return "path with modes"; }
        String fail(Exception error) { return "exception"; }
        String fail(Throwable error) { return "throwable"; }
        String sum(int[] numbers) { return "ints"; }
        String sum(Integer[] numbers) { return "boxes"; }
    }

    static class LoudOpener extends Opener {
        LoudOpener(File file) { super(file); }
        @Override String open(File file) { return super.open(file).toUpperCase(); }
        String open(Path path) { return "path"; }
    }

    static class Base {
        String put(int number) { return "base int"; }
        String getLabel() { return "label"; }
        static String kind() { return "base"; }
        int shared = 1;
    }

    static class Label extends Base {
        String put(long number) { return "derived long"; }
        @Override String getLabel() { return "own " + super.getLabel(); }
        static String kind() { return "derived"; }
        int shared = 2;
    }

    static class Handle implements AutoCloseable {
        private String event, params;

        Handle(String event, String params) { this.event = event; this.params = params; }
        void dispose() { System.out.println("dispose " + event); }
        @Override public void close() { System.out.println("close " + params); }
    }

    static class Failure extends RuntimeException {
        public final String message;
        private final int data;

        Failure(String message, int data) { super("failed"); this.message = message; this.data = data; }
        int getData() { return data; }
    }

    enum Kind {
        Kind, NAME;

        String getName() { return name().toLowerCase(); }
    }

    record Pair(int pair, String clone1) { Pair copy() { return new Pair(pair + 1, clone1); } }

    static String first() { class Step { String go() { return "one"; } } return new Step().go(); }
    static String second() { class Step { String go() { return "two"; } } return new Step().go(); }

    public static void main(String[] args) {
        Size size = Size.builder().build();
        size.setValue(5);
        System.out.println(size.size() + " " + size.getSize() + " " + size.count() + " " + size.length() + " " + size.length);
        System.out.println(size.getType() + " " + size.getClass().getSimpleName() + " " + size.getHashCode() + " " + size.getValue());
        Opener opener = new LoudOpener(new File("a"));
        System.out.println(new Opener("a").how + ", " + opener.how + ", " + new Opener(Path.of("b")).how);
        Function<File, String> byFile = opener::open;
        System.out.println(opener.open(Path.of("a")) + " " + opener.open("a") + " " + opener.open(new StringBuilder()) + " " + byFile.apply(new File("a")));
        System.out.println(((LoudOpener) opener).open(Path.of("a")) + " " + opener.fail(new Error()) + " " + opener.fail(new Exception()));
        System.out.println(opener.sum(new int[0]) + " " + opener.sum(new Integer[0]));
        Label label = new Label();
        System.out.println(label.put(1) + ", " + label.put(1L) + ", " + ((Base) label).getLabel() + " " + Label.kind());
        System.out.println(label.shared + " " + ((Base) label).shared);
        try (Handle handle = new Handle("e", "p")) { handle.dispose(); }
        Failure failure = new Failure("why", 3);
        System.out.println(failure.getMessage() + " " + failure.message + " " + failure.getData());
        System.out.println(Kind.NAME.getName() + " " + Arrays.toString(Kind.values()) + " " + new Pair(1, "x").copy());
        System.out.println(first() + " " + second());
    }
}
