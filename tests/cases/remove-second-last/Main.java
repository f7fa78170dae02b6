import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;

public class Main {
    public static void main(String[] args) throws Exception {
        List<String> list = new ArrayList<>(List.of("a", "b", "c"));
        for (String s : list) {
            if (s.equals("a")) {
                list.remove(s);
                break;
            }
        }
        System.out.println(list);
        Map<String, Integer> map = new HashMap<>(Map.of("a", 1, "b", 2, "c", 3));
        try {
            for (String k : map.keySet()) map.remove(k);
        } catch (ConcurrentModificationException e) {
            System.out.println("cme " + map.size());
        }
        List<Integer> cow = new CopyOnWriteArrayList<>(List.of(1, 2));
        for (int n : cow) cow.add(n * 10);
        System.out.println(cow);
    }
}
