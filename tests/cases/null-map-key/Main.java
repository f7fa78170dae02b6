import java.util.*;

public class Main {
    public static void main(String[] args) {
        Map<String, Integer> byTeam = new LinkedHashMap<>();
        byTeam.put("red", 2);
        byTeam.put(null, 5);
        String unknown = null;
        System.out.println(byTeam + " " + byTeam.get(unknown) + " " + byTeam.containsKey(null));
        Map<String, String> notes = new HashMap<>();
        notes.put("a", null);
        System.out.println(notes.get(unknown) + " " + notes.containsKey("a") + " " + notes.getOrDefault("a", "none"));
        notes.putIfAbsent("a", "set");
        System.out.println(notes);
    }
}
