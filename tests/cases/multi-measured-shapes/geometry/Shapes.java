package geometry;

import static java.lang.Math.PI;
import static java.lang.Math.abs;

import java.util.Arrays;
import units.Length;

public final class Shapes {
    private Shapes() { throw new AssertionError(); }

    public static Shape circle(Point centre, double radius) { return new Circle(centre, radius); }

    public static Polygon square(Point corner, double side) {
        double x = corner.x, y = corner.y;
        return polygon(x, y, x + side, y, x + side, y + side, x, y + side);
    }

    public static Polygon polygon(double... coordinates) {
        Point[] points = new Point[coordinates.length / 2];
        Arrays.setAll(points, i -> new Point(coordinates[2 * i], coordinates[2 * i + 1]));
        return new Polygon(points);
    }

    private record Circle(Point centre, double radius) implements Shape {
        public double getArea() { return PI * radius * radius; }
        public Length getPerimeter() { return new Length(2 * PI * radius); }
        public Circle scale(double factor) { return new Circle(centre, radius * factor); }
    }

    public static class Polygon implements Shape {
        private final Point[] points;

        Polygon(Point[] points) { this.points = points; }

        @Override
        public double getArea() {
            double twice = 0;
            for (int i = 0, j = points.length - 1; i < points.length; j = i++) twice += points[j].x * points[i].y - points[i].x * points[j].y;
            return abs(twice) / 2;
        }

        @Override
        public Length getPerimeter() {
            double sum = 0;
            for (int i = 0; i < points.length; i++) sum += points[i].distance(points[(i + 1) % points.length]);
            return new Length(sum);
        }

        @Override
        public Polygon scale(double factor) {
            return new Polygon(Arrays.stream(points).map(p -> new Point(p.x * factor, p.y * factor)).toArray(Point[]::new));
        }

        @Override public String getName() { return points.length + "-sided " + Shape.super.getName(); }
    }
}
