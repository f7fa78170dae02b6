import java.util.*;

public class Main {
    static int calls;
    static StringBuilder log = new StringBuilder();

    static int next(String tag) {
        log.append(tag);
        return calls++;
    }

    static String word(String tag) {
        log.append(tag);
        return "abcdefghij";
    }

    public static void main(String[] args) {
        System.out.println(word("w").substring(next("a"), next("b") + 3));
        boolean never = calls < 0 && word("x").substring(next("y"), 5).isEmpty();
        System.out.println(never ? word("z") : "s" + next("c") + word("v").substring(next("d"), 9));
        int[] slots = new int[8];
        slots[next("e")] += 2.7;
        int i = 1;
        slots[i++] = i++ + i;
        System.out.println(Arrays.toString(slots) + i);
        Map<String, Integer> seen = new TreeMap<>();
        seen.put(word("k"), next("f"));
        for (int n = 0; word("t").substring(n, n + 1).charAt(0) < 'c'; n++) {
            log.append(n);
        }
        List<Integer> numbers = new ArrayList<>(List.of(4, 5, 6));
        System.out.println(numbers.remove(numbers.size() - 1) + " " + numbers);
        System.out.println(log);
    }
}
