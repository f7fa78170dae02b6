import java.util.List;
import java.util.stream.Stream;

public class Main {
    static int loud(int value) {
        System.out.println("mapped " + value);
        return value * 2;
    }

    public static void main(String[] args) {
        Stream<Integer> doubled = List.of(1, 2, 3).stream().map(value -> loud(value));
        System.out.println(doubled.skip(2).toList());

        Stream<Integer> steps = List.of(4, 5, 6).stream();
        steps = steps.map(Main::loud);
        Stream<Integer> next = steps.map(value -> value + 1);
        System.out.println(next.skip(1).toList());
    }
}
