import java.util.*;

public class Main {
    public static void main(String[] args) {
        Set<List<Integer>> seen = new HashSet<>();
        seen.add(Arrays.asList(1, 2));
        System.out.println(seen.add(List.of(1, 2)) + " " + seen.contains(new ArrayList<>(List.of(1, 2))));
        Map<Set<String>, Integer> baskets = new LinkedHashMap<>();
        baskets.merge(new TreeSet<>(List.of("egg", "ham")), 1, Integer::sum);
        baskets.merge(Set.of("ham", "egg"), 1, Integer::sum);
        System.out.println(baskets);
        List<List<String>> rows = new ArrayList<>();
        rows.add(new LinkedList<>(List.of("a")));
        System.out.println(rows.contains(List.of("a")) + " " + rows.equals(List.of(List.of("a"))) + " " + rows.hashCode());
    }
}
