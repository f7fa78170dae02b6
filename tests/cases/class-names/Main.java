import java.util.ArrayList;
import java.util.List;

public class Main {
    interface Shape {}
    record Circle(double radius) implements Shape {}
    static class Box<T> implements Shape {}
    enum Size { SMALL, EXTRA_LARGE }

    static String describe(Object value) {
        return value.getClass().getSimpleName() + " " + value.getClass().getName();
    }

    public static void main(String[] args) {
        System.out.println(describe(new Circle(1)));
        System.out.println(describe(new Box<String>()));
        System.out.println(describe(Size.SMALL));
        System.out.println(describe(42) + " " + describe("text") + " " + describe(new double[2][2]));
        System.out.println("[" + new Shape() {}.getClass().getSimpleName() + "]");
        System.out.println(Main.class.getName() + " " + Circle.class.getSimpleName() + " " + Shape.class);
        System.out.println(int.class.getName() + " " + Integer.class.getName());
        System.out.println(Shape.class.isInstance(new Box<Integer>()) + " " + Box.class.isInstance(new Box<Integer>()));
        List<String> names = new ArrayList<>();
        System.out.println(List.class.isInstance(names) + " " + Number.class.isInstance("7"));
        for (Size size : Size.class.getEnumConstants()) {
            System.out.println(size);
        }
        try {
            Integer.parseInt("x");
        } catch (RuntimeException e) {
            System.out.println(e.getClass().getSimpleName());
        }
    }
}
