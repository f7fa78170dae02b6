import java.util.*;
import java.util.function.*;

public class Main {
    interface Greeter {
        String greet(String name);

        default Greeter loud() {
            return name -> greet(name).toUpperCase();
        }
    }

    sealed interface Shape permits Circle, Box {
        double area();
    }

    record Circle(double radius) implements Shape {
        public double area() { return 3 * radius * radius; }
    }

    record Box(double area, List<String> tags) implements Shape {}

    private int total = 10;

    class Counter {
        int step = total / 5;

        int add() { return total += step; }
    }

    IntSupplier ticker(int start) {
        return new IntSupplier() {
            int now = start;

            public int getAsInt() { return now++ + total; }
        };
    }

    static double sum(List<? extends Number> numbers) {
        double sum = 0;
        for (Number n : numbers) sum += n.doubleValue();
        return sum;
    }

    static <T extends Comparable<T>> T largest(List<T> items) {
        T best = items.get(0);
        for (T item : items) if (item.compareTo(best) > 0) best = item;
        return best;
    }

    public static void main(String[] args) {
        Main main = new Main();
        Counter counter = main.new Counter();
        IntSupplier ticker = main.ticker(100);
        System.out.println(counter.add() + " " + ticker.getAsInt() + " " + ticker.getAsInt());
        String mark = "!";
        class Polite implements Greeter {
            public String greet(String name) { return "hi " + name + mark; }
        }
        System.out.println(new Polite().loud().greet("ann"));
        List<String> words = new ArrayList<>(List.of("bb", "a", "Ccc"));
        words.sort(new Comparator<String>() {
            @Override
            public int compare(String x, String y) { return y.length() - x.length(); }
        });
        System.out.println(words + largest(words) + largest(List.of(1, 9)) + sum(List.of(1, 2)));
        for (Shape shape : List.<Shape>of(new Circle(2), new Box(1.5, words))) {
            System.out.println(shape + " " + shape.area() + switch (shape) {
                case Circle(double r) when r > 1 -> " wide";
                case Circle c -> " small";
                case Box(var area, var tags) -> " " + tags.size();
            });
        }
        System.out.println(new Box(1, List.of("a")).equals(new Box(1, List.of("a"))));
    }
}
