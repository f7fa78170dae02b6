import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

public class Main {
    public static void main(String[] args) {
        String s = null;
        try {
            System.out.println(s.equals("a"));
        } catch (NullPointerException e) {
            System.out.println("equals");
        }
        try {
            System.out.println(s.compareTo("a"));
        } catch (NullPointerException e) {
            System.out.println("compare");
        }
        try {
            System.out.println(s.equalsIgnoreCase("a"));
        } catch (NullPointerException e) {
            System.out.println("ignore");
        }
        try {
            switch (s) {
                case "a" -> System.out.println("a");
                default -> System.out.println("default");
            }
        } catch (NullPointerException e) {
            System.out.println("switch");
        }
        try {
            new TreeMap<String, Integer>().put(s, 1);
        } catch (NullPointerException e) {
            System.out.println("tree");
        }
        try {
            List.of("a", s);
        } catch (NullPointerException e) {
            System.out.println("of");
        }
        Map<String, String> map = new HashMap<>();
        map.put(s, "v");
        System.out.println(map.get(null) + "a".equals(s) + map);
    }
}
