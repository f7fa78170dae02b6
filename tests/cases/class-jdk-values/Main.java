import java.io.*;
import java.util.*;
import java.util.function.*;

public class Main {
    static class Half extends Number implements Comparable<Half>, Cloneable, Serializable {
        private static final long serialVersionUID = 1L;
        int halves;

        Half(int halves) { this.halves = halves; }
        public int intValue() { return halves / 2; }
        public long longValue() { return intValue(); }
        public float floatValue() { return halves / 2f; }
        public double doubleValue() { return halves / 2.0; }
        public int compareTo(Half other) { return halves - other.halves; }
        @Override public String toString() { return halves + "/2"; }

        @Override public Half clone() {
            try { return (Half) super.clone(); } catch (CloneNotSupportedException e) { throw new AssertionError(e); }
        }
    }

    record Repeated(char letter, int length) implements CharSequence {
        public char charAt(int index) { return letter; }
        public CharSequence subSequence(int start, int end) { return new Repeated(letter, end - start); }
        @Override public String toString() { return String.valueOf(letter).repeat(length); }
    }

    interface Rule extends Predicate<String>, Closeable { default void close() { System.out.println("closed"); } }

    abstract static class Task implements Runnable, Supplier<String> { void twice() { run(); run(); } }

    static class Digits extends Reader {
        private int next;

        @Override public int read(char[] buffer, int offset, int count) {
            if (next == 5) return -1;
            buffer[offset] = next++ == 2 ? '\n' : (char) ('0' + next);
            return 1;
        }

        @Override public void close() { System.out.println("reader closed"); }
    }

    static class Counting extends FilterInputStream {
        int count;

        Counting(InputStream in) { super(in); }
        @Override public int read() throws IOException { count++; return super.read(); }

        @Override public int read(byte[] buffer, int offset, int length) throws IOException {
            int got = in.read(buffer, offset, length);
            count += Math.max(got, 0);
            return got;
        }
    }

    static class Shouting extends FilterWriter {
        Shouting(Writer out) { super(out); }
        @Override public void write(String text, int offset, int count) throws IOException { super.write(text.toUpperCase(), offset, count); }
    }

    static class Missing extends IllegalStateException {
        Missing(Throwable cause) { super("missing", cause); }
        @Override public String getMessage() { return super.getMessage() + "!"; }
    }

    static int width(CharSequence text) { return text.length(); }

    public static void main(String[] args) throws IOException {
        Number number = new Half(5);
        Half copy = ((Half) number).clone();
        copy.halves = 1;
        System.out.println(number.intValue() + " " + number.doubleValue() + " " + new TreeSet<>(List.of((Half) number, copy)) + " " + (copy instanceof Cloneable));
        Repeated text = new Repeated('x', 3);
        System.out.println(width(text) + " " + text.subSequence(0, 2) + " " + text.isEmpty() + " " + new StringBuilder().append(text));
        try (Rule rule = word -> word.length() > 1) {
            System.out.println(rule.test("a") + " " + rule.negate().test("a") + " " + List.of("a", "bc").stream().filter(rule).toList());
        }
        Task task = new Task() {
            int runs;
            public void run() { runs++; }
            public String get() { return "ran " + runs; }
        };
        Runnable runnable = task;
        runnable.run();
        task.twice();
        System.out.println(Optional.<String>empty().orElseGet(task));
        try (BufferedReader lines = new BufferedReader(new Digits())) { System.out.println(lines.readLine() + "|" + lines.readLine() + "|" + lines.readLine()); }
        Counting counting = new Counting(new ByteArrayInputStream(new byte[] {1, 2, -3}));
        System.out.println(counting.read() + " " + counting.available() + " " + Arrays.toString(counting.readAllBytes()) + " " + counting.count);
        StringWriter sink = new StringWriter();
        try (Writer writer = new Shouting(sink)) { writer.write("loud"); writer.write('q'); }
        Exception error = new Missing(new Error("cause"));
        System.out.println(sink + " " + error.getMessage() + " " + error.getCause().getMessage());
    }
}
