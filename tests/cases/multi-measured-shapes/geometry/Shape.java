package geometry;

import java.util.Comparator;
import units.Length;

public interface Shape {
    Comparator<Shape> BY_AREA = Comparator.comparingDouble(Shape::getArea);

    double getArea();
    Length getPerimeter();
    Shape scale(double factor);

    default String getName() { return "shape"; }
}
