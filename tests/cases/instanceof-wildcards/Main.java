import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;

public class Main {
    static int depth(Object o) {
        if (o instanceof List<?> list) {
            int deepest = 0;
            for (Object item : list) deepest = Math.max(deepest, depth(item));
            return deepest + 1;
        }
        if (o instanceof Map) return ((Map<?, ?>) o).size() * 100;
        return 0;
    }

    static double sum(Collection<? extends Number> xs) {
        double total = 0;
        for (Number n : xs) total += n.doubleValue();
        return total;
    }

    public static void main(String[] args) {
        System.out.println(depth(List.of(1, List.of("a", List.of(2.0)))) + " " + depth(Map.of("a", 1)));
        System.out.println(sum(List.of(1, 2)) + sum(Set.of(0.5)));
    }
}
