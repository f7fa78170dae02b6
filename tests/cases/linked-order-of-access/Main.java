import java.util.*;

public class Main {
    public static void main(String[] args) {
        Map<String, Integer> recent = new LinkedHashMap<>(16, 0.75f, true);
        recent.put("a", 1);
        recent.put("b", 2);
        recent.put("c", 3);
        recent.get("a");
        System.out.println(recent.keySet());
        Set<String> tags = new LinkedHashSet<>(List.of("x", "y", "z"));
        tags.remove("x");
        tags.add("w");
        tags.add("y");
        System.out.println(tags);
    }
}
