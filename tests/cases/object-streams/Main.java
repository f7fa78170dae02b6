import java.io.*;
import java.math.*;
import java.time.LocalDate;
import java.util.*;

public class Main {
    enum Size { SMALL, LARGE }

    enum Planet {
        EARTH(1), MARS(2);

        final int moons;

        Planet(int moons) { this.moons = moons; }
    }

    static class Plain {
        String origin = "constructed";
    }

    static class Node extends Plain implements Serializable {
        final String name;
        Node next;
        Size size = Size.LARGE;
        Planet home = Planet.MARS;
        Integer absent;
        transient int cached = 7;
        final Map<String, List<Integer>> marks = new TreeMap<>();

        Node(String name) { this.name = name; }
    }

    static class Leaf extends Node {
        transient double[] weights = {0.5, -0.0};

        Leaf() { super("leaf"); }

        private void writeObject(ObjectOutputStream out) throws IOException {
            out.defaultWriteObject();
            out.writeInt(weights.length);
            for (double weight : weights) out.writeDouble(weight);
        }

        private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
            in.defaultReadObject();
            weights = new double[in.readInt()];
            for (int i = 0; i < weights.length; i++) weights[i] = in.readDouble();
        }
    }

    static class Single implements Serializable {
        static final Single INSTANCE = new Single();

        private Object readResolve() { return INSTANCE; }
    }

    static class Price implements Serializable {
        final long cents;

        Price(long cents) { this.cents = cents; }

        private Object writeReplace() { return new Form(cents); }
    }

    static class Form implements Externalizable {
        long cents;

        public Form() { }

        Form(long cents) { this.cents = cents; }

        public void writeExternal(ObjectOutput out) throws IOException { out.writeLong(cents); }

        public void readExternal(ObjectInput in) throws IOException { cents = in.readLong(); }

        private Object readResolve() { return new Price(cents); }
    }

    record Point(int x, int y) implements Serializable { }

    static Object copy(Object value) throws IOException, ClassNotFoundException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(value);
        }
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray()))) {
            return in.readObject();
        }
    }

    public static void main(String[] args) throws Exception {
        Node ring = new Node("ring");
        ring.next = new Leaf();
        ring.next.next = ring;
        ring.origin = "changed";
        ring.marks.put("a", List.of(1, 2));
        ring.marks.put("B", new ArrayList<>());
        Node node = (Node) copy(ring);
        System.out.println(node.name + " " + node.origin + " " + node.cached + " " + node.absent + " " + node.marks);
        System.out.println((node != ring) + " " + (node.next.next == node) + " " + node.size + " " + (node.home == Planet.MARS));
        System.out.println(Arrays.toString(((Leaf) node.next).weights));
        System.out.println(copy(Single.INSTANCE) == Single.INSTANCE);
        System.out.println(((Price) copy(new Price(-250))).cents + " " + copy(new Point(1, -2)));

        Map<List<String>, Character> byContent = new HashMap<>();
        byContent.put(List.of("k"), 'v');
        Object[] values = {
            byContent, new LinkedHashSet<>(List.of(3, 1, 2)), Set.of("z"), Map.of("k", 1L), new LinkedList<>(List.of("l")),
            new BigDecimal("1.50"), BigInteger.TEN.pow(30), LocalDate.of(2024, 2, 3), Locale.GERMANY, 0.1f, true, String.class,
        };
        for (Object value : values) System.out.println(copy(value) + " " + value.equals(copy(value)));
        System.out.println(Arrays.toString((int[]) copy(new int[] {1, -2})) + copy(new StringBuilder("s")));
        System.out.println(((Exception) copy(new IllegalStateException("no"))).getMessage());
        try {
            copy(List.of(new Plain()));
        } catch (NotSerializableException e) {
            System.out.println("refused");
        }
        try {
            new ObjectInputStream(new ByteArrayInputStream(new byte[] {1, 2, 3, 4}));
        } catch (IOException e) {
            System.out.println("not an object stream");
        }
    }
}
