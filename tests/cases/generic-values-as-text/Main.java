import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;

public class Main {
    enum Level { LOW, veryHigh }

    record Point(int x, double y) {}

    static <T> String describe(T value) {
        return "<" + value + ">";
    }

    static <T extends Comparable<T>> T larger(T first, T second) {
        return first.compareTo(second) >= 0 ? first : second;
    }

    static double sum(List<Number> numbers) {
        double sum = 0;
        for (Number number : numbers) {
            sum += number.doubleValue() + number.intValue();
        }
        return sum;
    }

    public static void main(String[] args) {
        System.out.println(describe(true) + describe(1e7) + describe(2f) + describe((byte) -1) + describe(-3L) + describe('c'));
        System.out.println(describe(Level.veryHigh) + describe(new Point(1, 2)) + describe(new AtomicInteger(4)));
        Map<String, List<Double>> nested = new TreeMap<>();
        nested.put("b", Arrays.asList(1.0, 0.5));
        nested.put("a", new ArrayList<>());
        System.out.println(describe(nested) + describe(nested.entrySet().iterator().next()) + describe(nested.keySet()));
        System.out.println(describe(new ArrayDeque<>(List.of(1, 2))) + describe(new TreeSet<>(List.of("b", "B"))));
        Object nothing = null;
        System.out.println(describe(nothing) + Objects.toString(nothing, "-") + Objects.requireNonNullElse(nothing, 1.0));
        System.out.println(larger("apple", "Banana") + " " + larger(Double.NaN, 1.0) + " " + larger(3, 12));
        System.out.println(sum(List.of(1, 2.75, 3L, (byte) -1)));
        System.out.println(Level.veryHigh.name() + " " + Level.veryHigh.ordinal() + " " + Level.LOW.compareTo(Level.veryHigh));
    }
}
