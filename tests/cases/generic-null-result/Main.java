import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

public class Main {
    static <T> T firstMatch(List<T> items, Predicate<? super T> test) {
        for (T item : items) if (test.test(item)) return item;
        return null;
    }

    static <T extends Comparable<T>> T largest(List<T> items) {
        T best = null;
        for (T item : items) if (best == null || item.compareTo(best) > 0) best = item;
        return best;
    }

    @SafeVarargs
    static <T> List<T> listOf(T... items) {
        return new ArrayList<>(Arrays.asList(items));
    }

    public static void main(String[] args) {
        System.out.println(firstMatch(listOf(1, 2), n -> n > 5));
        System.out.println(firstMatch(listOf("a", "bb"), s -> s.length() > 1));
        System.out.println(largest(listOf(-3, -1, -2)) + " " + largest(listOf("a", "B")));
    }
}
