import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

public class Main {
    public static void main(String[] args) {
        System.out.println(Set.of(1, 2).equals(new TreeSet<>(List.of(2, 1))) + " " + Map.of("a", 1).equals(new TreeMap<>(Map.of("a", 1))));
        System.out.println(new LinkedList<>(List.of(1)).equals(List.of(1)) + " " + Objects.equals(new int[0], new int[0]));
        Set<Long> ids = new HashSet<>(List.of(1L));
        System.out.println(ids.contains(1) + " " + ids.contains(1L));
        System.out.println(Objects.toString(null, "d") + Objects.requireNonNullElse(null, "e") + Objects.hashCode(null) + Boolean.hashCode(true) + Long.hashCode(-1L) + Double.hashCode(1.5));
        try {
            List.of(1).add(2);
        } catch (UnsupportedOperationException e) {
            System.out.println("immutable");
        }
        try {
            Set.of(1, 1);
        } catch (IllegalArgumentException e) {
            System.out.println("duplicate");
        }
    }
}
