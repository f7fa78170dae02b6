import java.io.*;
import java.util.*;
import java.util.concurrent.atomic.*;

public class Main {
    static class Words extends StringTokenizer implements Iterable<String> {
        Words(String text) { super(text, ","); }

        public Iterator<String> iterator() {
            return new Iterator<>() {
                public boolean hasNext() { return hasMoreTokens(); }
                public String next() { return nextToken().trim(); }
            };
        }
    }

    static class Dice extends Random {
        Dice() { super(7); }
        int roll() { return 1 + nextInt(6); }
    }

    static class Tally extends AtomicInteger { int twice() { incrementAndGet(); return super.incrementAndGet(); } }

    static class Captured extends ByteArrayOutputStream { String text() { return toString().strip(); } }

    static class Copies extends ArrayList<String> {
        String label = "copy";
        @Override public Copies clone() { return (Copies) super.clone(); }
    }

    static class Table extends AbstractMap<String, String> {
        class EntrySet extends AbstractSet<Map.Entry<String, String>> {
            public Iterator<Map.Entry<String, String>> iterator() { return List.of(Map.entry("k", "v")).iterator(); }
            public int size() { return 1; }
        }

        public Set<Map.Entry<String, String>> entrySet() { return new EntrySet(); }
    }

    static class Wrapping extends Exception {
        Wrapping(Throwable cause) { super(cause); }
        Wrapping(String message, Throwable cause) { super(message, Objects.requireNonNull(cause), false, false); }
        @Override public String toString() { return "wrapped " + super.toString().replaceAll(".*\\$", ""); }
    }

    static class OutOfRange extends IndexOutOfBoundsException { OutOfRange(int index) { super("at " + index); } }

    static class Next implements Iterator<Integer> {
        public boolean hasNext() { return true; }
        public Integer next() { return 1; }
    }

    public static void main(String[] args) throws IOException {
        for (String word : new Words("a, b")) System.out.print(word);
        Random random = new Dice();
        System.out.println(" " + new Dice().roll() + " " + random.nextInt(100) + " " + new Tally().twice());
        try (Captured captured = new Captured()) {
            OutputStream stream = captured;
            stream.write("x ".getBytes());
            System.out.println(captured.text() + captured.size());
        }
        Copies first = new Copies();
        Copies second = first.clone();
        second.add("a");
        System.out.println(first + " " + second + " " + second.label + " " + new Table());
        System.out.println(new Wrapping(new IOException("e")).getMessage() + " " + new Wrapping("m", new Error()));
        try {
            throw new OutOfRange(3);
        } catch (IndexOutOfBoundsException e) {
            Iterator<Integer> ones = new Next();
            System.out.println(e.getMessage() + " " + ones.next());
        }
    }
}
