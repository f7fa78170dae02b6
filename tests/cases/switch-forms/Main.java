import java.util.List;

public class Main {
    sealed interface Shape permits Circle, Rect {}

    record Circle(double r) implements Shape {}

    record Rect(double w, double h) implements Shape {}

    static String describe(Object o) {
        return switch (o) {
            case null -> "null";
            case Integer i when i > 5 -> "big";
            case Integer i -> "int " + i;
            case Circle c -> "circle " + c.r();
            case Rect(double w, double h) -> "area " + w * h;
            case List<?> l -> "list " + l.size();
            case int[] arr -> "array " + arr.length;
            default -> o.toString();
        };
    }

    public static void main(String[] args) {
        for (Object o : new Object[] {null, 9, 2, new Circle(1), new Rect(2, 3), List.of(1, 2), new int[3], 2.0, true}) System.out.println(describe(o));
        for (String s : List.of("a", "b", "z")) {
            switch (s) {
                case "a":
                    System.out.println("A");
                case "b":
                    System.out.println("B");
                    break;
                default:
                    System.out.println("other");
            }
        }
    }
}
