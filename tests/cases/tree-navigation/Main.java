import java.util.*;

public class Main {
    public static void main(String[] args) {
        TreeMap<Integer, String> grades = new TreeMap<>(Map.of(50, "pass", 70, "merit", 90, "distinction"));
        System.out.println(grades.floorEntry(75).getValue() + " " + grades.floorKey(10) + " " + grades.higherKey(70));
        SortedMap<Integer, String> low = grades.headMap(70);
        grades.put(0, "fail");
        System.out.println(low + " " + grades.descendingMap() + " " + grades.lastKey());
        low.clear();
        System.out.println(grades.pollFirstEntry() + " " + grades);
        TreeSet<String> words = new TreeSet<>(List.of("pear", "Plum", "apple", "fig"));
        System.out.println(words + " " + words.ceiling("b") + " " + words.lower("Plum"));
        System.out.println(words.subSet("apple", "pear") + " " + words.descendingSet().first());
        try {
            new TreeSet<Integer>().first();
        } catch (NoSuchElementException e) {
            System.out.println("empty");
        }
    }
}
