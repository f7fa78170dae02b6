import java.util.*;

/** Huffman coding, with private constructors, overloads and bit twiddling. */
public class Main {
    abstract static sealed class Tree implements Comparable<Tree> {
        private static int serial;
        private final int order = serial++;
        final long weight;

        private Tree(long weight) { this.weight = weight; }

        @Override
        public final int compareTo(Tree other) {
            return weight != other.weight ? Long.signum(weight - other.weight) : order - other.order;
        }

        static final class Leaf extends Tree {
            private final char symbol;

            Leaf(char symbol, long weight) {
                super(weight);
                this.symbol = symbol;
            }
        }

        static final class Fork extends Tree {
            private final Tree[] branches;

            Fork(Tree... branches) {
                super(branches[0].weight + branches[1].weight);
                this.branches = branches;
            }
        }
    }

    static class BitBuffer {
        private byte[] bytes = new byte[1];
        private int length;

        void append(boolean bit) {
            if (length >> 3 == bytes.length) bytes = Arrays.copyOf(bytes, bytes.length << 1);
            if (bit) bytes[length >>> 3] |= 0x80 >>> (length & 7);
            length++;
        }

        void append(char digit) { append(digit == '1'); }

        void append(int value) {
            for (short mask = 0x80; mask != 0; mask >>= 1) append((value & mask) != 0);
        }

        void append(String digits) {
            for (char digit : digits.toCharArray()) append(digit);
        }

        int get(int index) { return bytes[index / 8] >> 7 - index % 8 & 1; }
        int length() { return length; }
    }

    static class Coder {
        private final Map<Character, String> codes = new TreeMap<>();
        private final Tree root;

        Coder(String sample) {
            int[] counts = new int[128];
            sample.chars().forEach(c -> counts[c]++);
            Queue<Tree> queue = new PriorityQueue<>();
            for (char c = 0; c < counts.length; c++) if (counts[c] > 0) queue.add(new Tree.Leaf(c, counts[c]));
            while (queue.size() > 1) queue.add(new Tree.Fork(queue.poll(), queue.poll()));
            assign(root = queue.peek(), "");
        }

        private void assign(Tree tree, String prefix) {
            switch (tree) {
                case Tree.Leaf leaf -> codes.put(leaf.symbol, prefix);
                case Tree.Fork fork -> {
                    for (int bit = 0; bit < 2; bit++) assign(fork.branches[bit], prefix + bit);
                }
            }
        }

        BitBuffer encode(String text) {
            BitBuffer bits = new BitBuffer();
            bits.append((byte) text.length());
            for (char c : text.toCharArray()) bits.append(codes.get(c));
            return bits;
        }

        String decode(BitBuffer bits) {
            String text = "";
            for (int at = 8; at < bits.length(); ) {
                Tree tree = root;
                while (!(tree instanceof Tree.Leaf leaf)) tree = ((Tree.Fork) tree).branches[bits.get(at++)];
                text += leaf.symbol;
            }
            return text;
        }
    }

    public static void main(String[] args) {
        String text = "she sells sea shells";
        Coder coder = new Coder(text);
        BitBuffer bits = coder.encode(text);
        System.out.println(coder.codes);
        System.out.println(bits.length + " " + Arrays.toString(bits.bytes));
        System.out.println(coder.decode(bits));
    }
}
