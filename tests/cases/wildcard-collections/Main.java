import java.util.*;
import java.util.function.*;

public class Main {
    static abstract class Shape { abstract int area(); public String toString() { return getClass().getSimpleName() + area(); } }
    static class Square extends Shape { int side; Square(int side) { this.side = side; } int area() { return side * side; } }

    static class Canvas {
        private final List<Shape> shapes = new ArrayList<>();
        private Collection<? extends Shape> last;
        void addAll(Collection<? extends Shape> more) { last = more; shapes.addAll(more); }
        void drainTo(List<? super Shape> sink) { sink.addAll(shapes); System.out.println(sink + " " + sink.get(0)); }
        <R> List<R> map(Function<? super Shape, ? extends R> mapper) {
            List<R> out = new ArrayList<>();
            for (Shape shape : shapes) out.add(mapper.apply(shape));
            return out;
        }
    }

    static double sum(Collection<? extends Number> numbers) {
        double total = 0;
        for (Number n : numbers) total += n.doubleValue();
        return total;
    }

    static void dropFirst(List<?> items) { items.remove(0); }
    static void fill(List<? super Integer> sink, int count) { for (int i = 0; i < count; i++) sink.add(i); }
    static <T> void copy(List<? super T> to, List<? extends T> from) { for (T item : from) to.add(item); }

    static <T extends Comparable<? super T>> T largest(Collection<? extends T> items) {
        Iterator<? extends T> rest = items.iterator();
        T best = rest.next();
        while (rest.hasNext()) { T next = rest.next(); if (next.compareTo(best) > 0) best = next; }
        return best;
    }

    static <T> T least(List<T> items, Comparator<? super T> order) { return Collections.min(items, order); }

    static String describe(Map<?, ?> map) {
        StringBuilder text = new StringBuilder();
        for (Map.Entry<?, ?> entry : map.entrySet()) text.append(entry.getKey()).append('=').append(entry.getValue()).append(';');
        return text + " " + map.containsKey("a") + map.containsKey(1) + map.get("a");
    }

    static int depth(Object value) {
        if (value instanceof Map<?, ?> map) return 1 + depth(map.values());
        if (!(value instanceof Collection)) return 0;
        int deepest = 0;
        for (Object item : (Collection<?>) value) deepest = Math.max(deepest, depth(item));
        return deepest + 1;
    }

    static <T extends CharSequence> int width(T text) { return text.length(); }
    static String joined(Object[] items) { return Arrays.toString(items); }

    @SuppressWarnings({"unchecked", "rawtypes"})
    public static void main(String[] args) {
        List<Square> squares = new ArrayList<>(List.of(new Square(2), new Square(3)));
        Canvas canvas = new Canvas();
        canvas.addAll(squares);
        squares.add(new Square(4));
        System.out.println(canvas.last.size());
        canvas.drainTo(new ArrayList<Object>(List.of("first")));
        Function<Object, Integer> length = value -> value.toString().length();
        List<Number> lengths = canvas.map(length);
        System.out.println(lengths + " " + sum(lengths) + " " + sum(List.of(1.5, 2.5)) + " " + sum(Set.of(7L)));

        List<Integer> ints = new ArrayList<>(List.of(5, 9, 2));
        dropFirst(ints);
        List<Number> numbers = new ArrayList<>(List.of(0.5));
        fill(numbers, 2);
        fill(ints, 1);
        copy(numbers, ints);
        System.out.println(ints + " " + numbers + " " + largest(ints) + largest(List.of("b", "c", "a")));
        Comparator<Object> byText = Comparator.comparing(Object::toString);
        System.out.println(least(List.of(9, 10, 8), byText));

        Map<String, Integer> counts = new TreeMap<>(Map.of("a", 1, "b", 2));
        Map<String, List<?>> groups = new LinkedHashMap<>();
        groups.put("ints", ints);
        groups.put("squares", squares);
        ((List<Integer>) groups.get("ints")).add(77);
        System.out.println(describe(new LinkedHashMap<>(counts)) + " " + groups + " " + ints + " " + depth(groups));

        List raw = new ArrayList();
        raw.add("x");
        List<String> strings = raw;
        strings.add("y");
        Map legacy = counts;
        legacy.put("c", 3);
        Iterator keys = legacy.keySet().iterator();
        System.out.println(raw + " " + counts + " " + (String) keys.next() + strings.get(1).length());
        Object one = 1, two = 2;
        System.out.println(((Comparable) one).compareTo(two) + " " + ((Comparable<Object>) two).compareTo(one) + " " + (one instanceof Comparable));
        System.out.println(width("abc") + width(new StringBuilder("de")) + joined(new String[] {"p", "q"}));
    }
}
