import java.util.*;
import java.util.stream.*;

/** Collections built on the JDK's abstract and concrete ones. */
public class Main {
    static class Ring<E> extends AbstractList<E> implements RandomAccess {
        private final E[] items;
        private int start, size;

        @SuppressWarnings("unchecked")
        Ring(int capacity) { items = (E[]) new Object[capacity]; }

        @Override public int size() { return size; }
        @Override public E get(int index) { return items[(start + Objects.checkIndex(index, size)) % items.length]; }

        @Override
        public E set(int index, E item) {
            E old = get(index);
            items[(start + index) % items.length] = item;
            return old;
        }

        @Override
        public boolean add(E item) {
            items[(start + size) % items.length] = item;
            if (size < items.length) size++;
            else start = (start + 1) % items.length;
            return true;
        }
    }

    static class Bits extends AbstractSet<Integer> {
        private long bits;

        @Override public int size() { return Long.bitCount(bits); }

        @Override
        public boolean add(Integer n) {
            long before = bits;
            bits |= 1L << n;
            return bits != before;
        }

        @Override
        public Iterator<Integer> iterator() {
            return new Iterator<>() {
                long left = bits;

                public boolean hasNext() { return left != 0; }

                public Integer next() {
                    int n = Long.numberOfTrailingZeros(left);
                    left &= left - 1;
                    return n;
                }
            };
        }
    }

    static class AuditedList extends ArrayList<String> {
        int additions;

        @Override
        public boolean add(String item) {
            additions++;
            return !item.isBlank() && super.add(item.trim());
        }
    }

    static class Tally<K extends Comparable<K>> extends TreeMap<K, Integer> {
        void count(K key) { put(key, getOrDefault(key, 0) + 1); }

        K commonest() {
            Map.Entry<K, Integer> best = null;
            for (Map.Entry<K, Integer> entry : entrySet()) {
                if (best == null || entry.getValue() > best.getValue()) best = entry;
            }
            return best.getKey();
        }
    }

    static class ByLength implements Comparator<String> {
        @Override public int compare(String a, String b) { return a.length() - b.length(); }
    }

    static void fill(List<String> list) {
        for (String word : " one,two , ,three,four".split(",")) list.add(word);
    }

    public static void main(String[] args) {
        Ring<String> ring = new Ring<>(3);
        fill(ring);
        System.out.println(ring + " " + ring.indexOf("four") + " " + ring.contains("one") + " " + ring.isEmpty());
        System.out.println(ring.set(0, "x") + "|" + ring.equals(List.of("x", "three", "four")));

        AuditedList audited = new AuditedList();
        fill(audited);
        audited.sort(new ByLength().reversed());
        System.out.println(audited + " " + audited.additions);

        Set<Integer> primes = new Bits();
        primes.addAll(List.of(7, 2, 41, 3, 2));
        System.out.println(primes + " " + primes.add(7) + " " + primes.contains(41) + " " + primes.stream().mapToInt(n -> n).sum());

        Tally<Character> tally = new Tally<>();
        for (char c : audited.stream().collect(Collectors.joining()).toCharArray()) tally.count(c);
        System.out.println(tally + " " + tally.commonest() + " " + tally.firstKey());
    }
}
