import java.util.*;

public class Main {
    static class Squares extends AbstractList<Integer> implements RandomAccess {
        public Integer get(int index) { return index * index; }
        public int size() { return 4; }
    }

    static class Upper extends ArrayList<String> {
        @Override public boolean add(String item) { return super.add(item.toUpperCase()); }
        String first() { return isEmpty() ? "none" : get(0); }
    }

    static class Plain extends HashMap<String, String> {
        String orBlank(String key) { return getOrDefault(key, "blank"); }
    }

    static class Lowered extends TreeMap<String, String> {
        @Override public String put(String key, String value) { return super.put(key.toLowerCase(), value); }
        @Override public String get(Object key) { return super.get(key.toString().toLowerCase()); }
    }

    static class Single<K, V> extends AbstractMap<K, V> {
        private final Set<Map.Entry<K, V>> entries;

        Single(K key, V value) { entries = Set.of(Map.entry(key, value)); }
        @Override public Set<Map.Entry<K, V>> entrySet() { return entries; }
    }

    interface Bag<E> extends Collection<E> { int count(E item); }

    static class ListBag<E> extends AbstractCollection<E> implements Bag<E> {
        private final List<E> items = new ArrayList<>();

        public int count(E item) { return Collections.frequency(items, item); }
        @Override public boolean add(E item) { return items.add(item); }
        @Override public Iterator<E> iterator() { return items.iterator(); }
        @Override public int size() { return items.size(); }
    }

    abstract static class Countdown implements Iterable<Integer>, Iterator<Integer> {
        int left = 3;

        public Countdown iterator() { return this; }
        public Integer next() { return left--; }
    }

    static class Letters implements Enumeration<String> {
        char letter = 'a';

        public boolean hasMoreElements() { return letter < 'c'; }
        public String nextElement() { return String.valueOf(letter++); }
    }

    static class Document extends LinkedHashMap<String, String> implements Iterable<String> {
        public Iterator<String> iterator() { return keySet().iterator(); }
        @Override public String put(String key, String value) { return super.put(key.trim(), value); }
    }

    static class Pair implements Map.Entry<String, Integer> {
        public String getKey() { return "k"; }
        public Integer getValue() { return 1; }
        public Integer setValue(Integer value) { throw new UnsupportedOperationException(); }
    }

    public static void main(String[] args) {
        List<Integer> squares = new Squares();
        System.out.println(squares + " " + squares.indexOf(4) + " " + squares.equals(List.of(0, 1, 4, 9)) + " " + new Squares().subList(1, 3));
        Upper upper = new Upper();
        List<String> list = upper;
        System.out.println(upper.first());
        list.add("b");
        upper.add("a");
        upper.add(0, "c");
        upper.remove("B");
        Collections.sort(upper);
        System.out.println(list + " " + upper.first() + " " + upper.stream().map(String::length).toList() + " " + list.hashCode());
        Plain plain = new Plain();
        plain.put("a", "b");
        HashMap<String, String> hashed = plain;
        System.out.println(plain.orBlank("x") + " " + hashed);
        Map<String, String> lowered = new Lowered();
        lowered.put("B", "2");
        lowered.put("A", "1");
        System.out.println(lowered + " " + lowered.get("B") + " " + lowered.get("z") + " " + ((Lowered) lowered).firstKey());
        Map<String, Integer> single = new Single<>("one", 1);
        System.out.println(single + " " + single.get("one") + " " + single.get("two") + " " + single.keySet() + " " + single.equals(Map.of("one", 1)));
        Bag<String> bag = new ListBag<>();
        bag.addAll(List.of("x", "y", "x"));
        bag.removeIf("y"::equals);
        System.out.println(bag + " " + bag.count("x") + " " + bag.isEmpty() + " " + new HashSet<>(bag).size());
        for (int number : new Countdown() { public boolean hasNext() { return left > 0; } }) System.out.print(number);
        System.out.println(" " + Collections.list(new Letters()));
        Document document = new Document();
        document.put(" key ", "value");
        for (String key : document) System.out.println(key + " " + document);
        Map.Entry<String, Integer> entry = new Pair();
        System.out.println(entry.getKey() + entry.getValue() + " " + new ArrayList<String>() {{ add("braces"); }});
    }
}
