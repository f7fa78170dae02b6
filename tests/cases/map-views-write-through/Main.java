import java.util.*;

public class Main {
    public static void main(String[] args) {
        Map<String, Integer> prices = new TreeMap<>();
        prices.put("tea", 3);
        prices.put("Cake", 5);
        prices.put("bun", 2);
        prices.put("pie", 7);
        for (Map.Entry<String, Integer> entry : prices.entrySet()) {
            entry.setValue(entry.getValue() * 2);
        }
        for (String name : prices.keySet()) {
            prices.put(name, prices.get(name) + 1);
        }
        Set<String> names = prices.keySet();
        names.remove("tea");
        prices.values().removeIf(price -> price > 12);
        prices.put("jam", 1);
        System.out.println(prices + " " + names + " " + prices.values());
        List<Map.Entry<String, Integer>> ranked = new ArrayList<>(prices.entrySet());
        ranked.sort(Map.Entry.comparingByValue());
        System.out.println(ranked);
    }
}
