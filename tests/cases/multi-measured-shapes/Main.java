import geometry.*;
import geometry.solid.Point;
import java.util.*;
import units.Length;

import static geometry.Shapes.*;

public class Main {
    public static void main(String[] args) {
        geometry.Point origin = new geometry.Point(0, 0);
        List<Shape> shapes = new ArrayList<>(List.of(circle(origin, 1.5), square(origin, 2), polygon(0, 0, 4, 0, 0, 3)));
        shapes.add(square(origin, 1).scale(3).scale(0.5));
        shapes.sort(Shape.BY_AREA);
        for (Shape shape : shapes) {
            System.out.printf("%s %.2f %s%n", shape.getName(), shape.getArea(), shape.getPerimeter().in(Length.Unit.FOOT));
        }
        Point top = new Point(1, 2, 2);
        geometry.Point flat = top;
        System.out.println(top.distance(new Point(0, 0, 0)) + " " + flat.distance(new Point(1, 0, 9)) + " " + flat + " " + top.negate().z);
        Length total = shapes.stream().map(Shape::getPerimeter).reduce(Length::plus).orElseThrow();
        System.out.println(total.intValue() + " " + total.compareTo(new Length(30)) + " " + describe(total) + " " + describe(7L));
    }

    static String describe(Number number) { return number.longValue() % 2 == 0 ? "even" : "odd"; }
}
