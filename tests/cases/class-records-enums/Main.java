import java.util.*;
import java.util.function.*;

public class Main {
    interface Named { String name(); default String getTitle() { return "the " + name(); } }

    interface Weighed { int getWeight(); }

    sealed interface Shape extends Named permits Circle, Group, Fixed {}

    record Circle(String name, double radius) implements Shape, Weighed, Comparable<Circle> {
        static final Circle UNIT = new Circle(1);

        Circle { if (radius < 0) radius = -radius; }
        Circle(double radius) { this("circle", radius); }
        public int getWeight() { return (int) radius; }
        public double getRadius() { return 2 * radius; }
        public int compareTo(Circle other) { return Double.compare(radius, other.radius); }
        public boolean equals(Circle other) { return other != null && name.equals(other.name); }
    }

    record Group<T extends Shape>(List<T> group, int... marks) implements Shape {
        public String name() { return "group of " + group.size(); }
        @Override public List<T> group() { return group.reversed(); }
        static <T extends Shape> Group<T> of(T one) { return new Group<>(List.of(one)); }
    }

    enum Fixed implements Shape, IntBinaryOperator {
        PLUS { public int applyAsInt(int a, int b) { return a + b; } @Override public String toString() { return "+" + super.toString(); } },
        TIMES { public int applyAsInt(int a, int b) { return a * b; } };

        static final Fixed DEFAULT = TIMES;
        static Fixed valueOf(int index) { return values()[index]; }
    }

    enum Level {
        LOW(null), HIGH(LOW);

        private final Level below;
        private final String[] values = {"v"};

        Level(Level below) { this.below = below; }
        Level getBelow() { return below; }
        String[] getValues() { return values; }
    }

    enum Empty {}

    record Nothing() {}

    record Exact(int value) {
        Exact(int value) { this.value = Math.abs(value); }
        @Override public boolean equals(Object other) { return other instanceof Exact(int held) && held % 10 == value % 10; }
        @Override public int hashCode() { return value % 10; }
        public Exact clone() { return new Exact(value); }
    }

    static String describe(Shape shape) {
        return switch (shape) {
            case Circle(String name, double radius) -> name + radius;
            case Group<?> group -> group.getTitle();
            case Fixed fixed -> fixed.name();
        };
    }

    public static void main(String[] args) {
        System.out.println(describe(new Circle(-2)) + " " + describe(Group.of(Circle.UNIT)) + " " + describe(Fixed.PLUS));
        Object unit = Circle.UNIT;
        System.out.println(Circle.UNIT.equals(new Circle(3)) + " " + unit.equals(new Circle(3)) + " " + Circle.UNIT.getRadius() + " " + Circle.UNIT.getWeight());
        IntBinaryOperator operator = Fixed.DEFAULT;
        System.out.println(operator.applyAsInt(2, 3) + " " + Fixed.valueOf(0) + " " + Fixed.values().length + " " + Fixed.PLUS.getDeclaringClass().getSimpleName());
        Map<Level, Integer> counts = new EnumMap<>(Level.class);
        counts.put(Level.HIGH, 1);
        counts.put(Level.LOW, 2);
        System.out.println(counts + " " + Level.HIGH.getBelow() + " " + Level.LOW.getBelow() + " " + Level.LOW.getValues()[0] + " " + EnumSet.allOf(Level.class));
        System.out.println(Empty.values().length + " " + new Nothing() + " " + new HashSet<>(List.of(new Exact(-1), new Exact(11).clone())).size());
    }
}
