import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;

public class Main {
    public static void main(String[] args) {
        List<String> words = List.of("cherry", "apple", "avocado", "banana", "cranberry");
        Map<String, Integer> lengths = words.stream().collect(Collectors.toMap(Function.identity(), String::length));
        System.out.println(new TreeMap<>(lengths));
        try {
            words.stream().collect(Collectors.toMap(w -> w.charAt(0), w -> w));
        } catch (IllegalStateException e) {
            System.out.println("duplicate key");
        }
        Map<Character, String> merged = words.stream()
                .collect(Collectors.toMap(w -> w.charAt(0), w -> w, (a, b) -> a + "+" + b, LinkedHashMap::new));
        System.out.println(merged);
        Map<Integer, TreeSet<Character>> initials = words.stream().collect(Collectors.groupingBy(
                String::length, TreeMap::new, Collectors.mapping(w -> w.charAt(0), Collectors.toCollection(TreeSet::new))));
        System.out.println(initials);
        Map<List<Integer>, Long> shapes = words.stream()
                .collect(Collectors.groupingBy(w -> List.of(w.length() % 2), Collectors.counting()));
        System.out.println(shapes.get(List.of(1)));
        Map<Boolean, Map<Character, Integer>> nested = words.stream().collect(Collectors.partitioningBy(
                w -> w.length() > 6, Collectors.groupingBy(w -> w.charAt(0), TreeMap::new, Collectors.summingInt(String::length))));
        System.out.println(nested);
        List<String> copy = words.stream().toList();
        try {
            copy.add("date");
        } catch (UnsupportedOperationException e) {
            System.out.println("read only");
        }
    }
}
