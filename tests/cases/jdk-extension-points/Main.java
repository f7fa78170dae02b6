import java.io.*;
import java.lang.reflect.*;
import java.text.*;
import java.util.*;
import java.util.zip.*;

public class Main {
    static final Object NOTHING = new Object() {
        @Override public boolean equals(Object other) { return other == null || other == this; }
        @Override public int hashCode() { return 0; }
    };

    static class Sum implements Checksum {
        private long total;

        public void update(int value) { total += value & 0xFF; }
        public void update(byte[] bytes, int offset, int count) { for (int i = 0; i < count; i++) update(bytes[offset + i]); }
        public long getValue() { return total; }
        public void reset() { total = 0; }
    }

    static class Shout extends Format {
        @Override public StringBuffer format(Object value, StringBuffer target, FieldPosition position) {
            return target.append(value).append('!');
        }

        @Override public Object parseObject(String text, ParsePosition position) {
            position.setIndex(text.indexOf('!') + 1);
            return text.replace("!", "");
        }
    }

    static class Click extends EventObject {
        Click(Object source) { super(source); }

        String describe() { return "click on " + source; }
    }

    static class Lookahead extends BufferedReader {
        Lookahead(Reader source) { super(source); }

        int peekNext() throws IOException {
            super.mark(1);
            int next = super.read();
            super.reset();
            return next;
        }
    }

    static class Counter extends InputStream {
        private int next, marked;

        @Override public int read() { return next++; }
        @Override public boolean markSupported() { return true; }
        @Override public void mark(int limit) { marked = next; }
        @Override public void reset() { next = marked; }
        @Override public long skip(long count) { next += 100; return 100; }
    }

    interface Greeter {
        String greet(String name);

        String getTitle();
    }

    public static void main(String[] args) throws Exception {
        Object missing = null;
        System.out.println(NOTHING.equals(missing));

        Checksum sum = new Sum();
        try (InputStream in = new CheckedInputStream(new ByteArrayInputStream(new byte[] {1, -1}), sum)) {
            in.readAllBytes();
        }
        sum.update(4);
        System.out.println(sum.getValue());

        for (Format format : new Format[] {new Shout(), new DecimalFormat("0.0")}) System.out.println(format.format(12L));
        System.out.println(new Shout().parseObject("hey!"));
        Click click = new Click("button");
        System.out.println(click.describe() + " " + click.getSource());

        Lookahead reader = new Lookahead(new StringReader("ab\r\nc"));
        System.out.println((char) reader.peekNext() + reader.readLine() + (char) reader.peekNext() + reader.readLine());
        InputStream counter = new Counter();
        counter.read();
        counter.mark(9);
        System.out.println(counter.markSupported() + " " + counter.skip(1) + " " + counter.read());
        counter.reset();
        System.out.println(counter.read());

        InvocationHandler handler = (proxy, method, given) -> method.getName() + (given == null ? "" : " " + given[0]);
        Greeter greeter = (Greeter) Proxy.newProxyInstance(Main.class.getClassLoader(), new Class<?>[] {Greeter.class}, handler);
        System.out.println(greeter.greet("Ann") + ", " + greeter.getTitle() + ", " + greeter + ", " + Proxy.isProxyClass(greeter.getClass()));
    }
}
