import java.util.Arrays;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

public class Main {
    public static void main(String[] args) {
        int[] a = {1, 2}, b = {1, 2};
        Set<int[]> set = new HashSet<>(List.of(a, b));
        System.out.println(a.equals(b) + " " + set.size() + " " + Arrays.asList(a).size() + " " + Arrays.compare(a, new int[] {1, 3}) + " " + Arrays.mismatch(a, b));
        Integer[] slots = new Integer[3];
        slots[1] = 4;
        System.out.println(Arrays.toString(slots));
        Map<String, Integer> byIdentity = new IdentityHashMap<>();
        byIdentity.put(new String("k"), 1);
        byIdentity.put(new String("k"), 2);
        System.out.println(byIdentity.size());
    }
}
