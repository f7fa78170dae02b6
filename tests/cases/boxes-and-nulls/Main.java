import java.time.DayOfWeek;
import java.util.*;

public class Main {
    static Integer find(List<Integer> numbers, int least) {
        for (Integer n : numbers) {
            if (n >= least) return n;
        }
        return null;
    }

    static int twice(Integer n) {
        return n == null ? -1 : n * 2;
    }

    public static void main(String[] args) {
        List<Integer> numbers = List.of(3, 8);
        Integer found = find(numbers, 5), lost = find(numbers, 9);
        System.out.println(found + " " + lost + " " + twice(found) + " " + twice(lost) + " " + twice(null));
        found++;
        found += 2;
        Long total = 0L;
        total += found;
        Boolean flag = null;
        System.out.println(total + " " + flag + " " + Boolean.TRUE.equals(flag));
        Map<String, Integer> counts = new HashMap<>();
        try {
            int n = counts.get("x");
            System.out.println(n);
        } catch (NullPointerException e) {
            System.out.println("unboxed a missing value");
        }
        try {
            System.out.println(lost + 1);
        } catch (NullPointerException e) {
            System.out.println("unboxed null");
        }
        Integer[] memo = new Integer[3];
        memo[1] = 7;
        for (int i = 0; i < memo.length; i++) {
            System.out.println(memo[i] == null ? "empty" : "holds " + (memo[i] + 1));
        }
        String[] names = new String[2];
        System.out.println(names[0] + Arrays.toString(names));
        Object any = true ? 1 : "x";
        System.out.println(any instanceof Integer n && n > 0);
        System.out.println(true ? Integer.valueOf(1) : Double.valueOf(2));
    }
}
