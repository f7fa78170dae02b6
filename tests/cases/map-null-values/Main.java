import java.util.LinkedHashMap;
import java.util.Map;

public class Main {
    public static void main(String[] args) {
        Map<String, Integer> scores = new LinkedHashMap<>();
        scores.put("a", null);
        scores.put("b", 2);
        System.out.println(scores.containsKey("a") + " " + scores.get("a") + " " + scores.getOrDefault("a", 9) + " " + scores);
        scores.putIfAbsent("a", 4);
        scores.merge("b", 3, Integer::sum);
        int total = 0;
        for (int v : scores.values()) total += v;
        for (Map.Entry<String, Integer> e : scores.entrySet()) System.out.println(e.getKey() + (e.getValue() + 1));
        System.out.println(total);
    }
}
