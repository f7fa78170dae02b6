import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

public class Main {
    static final int TOP = 2;

    public static void main(String[] args) {
        List<String> words = List.of("pear", "Fig", "kiwi", "apple", "fig", "Plum", "date");
        System.out.println(words.stream().sorted().toList());
        System.out.println(words.stream().sorted(Comparator.reverseOrder()).limit(TOP).toList());
        System.out.println(words.stream().sorted(Comparator.comparing(String::length)).toList());
        System.out.println(words.stream()
                .sorted(Comparator.comparingInt(String::length).reversed().thenComparing(Comparator.naturalOrder()))
                .collect(Collectors.joining(", ", "<", ">")));
        System.out.println(words.stream()
                .sorted(Comparator.comparing((String w) -> w.charAt(1)).thenComparing(w -> w.toLowerCase()).reversed())
                .toList());
        System.out.println(words.stream().sorted(Comparator.comparingDouble(w -> 1.0 / w.length())).toList());
        int page = words.size() / 3;
        System.out.println(words.stream().sorted((a, b) -> b.length() - a.length()).skip(page).limit(page).toList());
        Map<String, Long> counts = words.stream()
                .map(String::toLowerCase)
                .collect(Collectors.groupingBy(w -> w, Collectors.counting()));
        counts.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed().thenComparing(Map.Entry.comparingByKey()))
                .limit(3)
                .forEach(e -> System.out.println(e.getKey() + "=" + e.getValue()));
    }
}
