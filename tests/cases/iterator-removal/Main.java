import java.util.*;

public class Main {
    public static void main(String[] args) {
        List<Integer> numbers = new ArrayList<>(List.of(1, 2, 3, 4, 2));
        for (Iterator<Integer> it = numbers.iterator(); it.hasNext();) {
            if (it.next() % 2 == 0) {
                it.remove();
            }
        }
        System.out.println(numbers);
        Map<String, Integer> stock = new TreeMap<>(Map.of("bolt", 0, "nut", 4, "pin", 0));
        Iterator<Map.Entry<String, Integer>> entries = stock.entrySet().iterator();
        while (entries.hasNext()) {
            if (entries.next().getValue() == 0) {
                entries.remove();
            }
        }
        System.out.println(stock);
        List<String> words = new LinkedList<>(Arrays.asList("a", "b", "c"));
        ListIterator<String> cursor = words.listIterator();
        while (cursor.hasNext()) {
            String word = cursor.next();
            if (word.equals("b")) {
                cursor.set("B");
                cursor.add("+");
            }
        }
        System.out.println(words + " " + cursor.previous());
    }
}
