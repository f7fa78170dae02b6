import java.util.*;

public class Main {
    public static void main(String[] args) {
        String[] letters = {"a", "b"};
        List<String> view = Arrays.asList(letters);
        view.set(0, "z");
        System.out.println(letters[0] + " " + view);
        List<String> source = new ArrayList<>(view);
        List<String> guarded = Collections.unmodifiableList(source);
        List<String> copy = List.copyOf(source);
        source.add("c");
        System.out.println(guarded + " " + copy);
        for (List<String> list : List.of(view, guarded, Arrays.asList("x"), List.of("y"))) {
            try {
                list.add("more");
            } catch (UnsupportedOperationException e) {
                System.out.println("refused " + list);
            }
        }
        try {
            Map.of("k", 1).put("j", 2);
        } catch (UnsupportedOperationException e) {
            System.out.println("refused");
        }
    }
}
