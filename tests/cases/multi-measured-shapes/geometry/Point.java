package geometry;

public class Point {
    public final double x, y;

    public Point(double x, double y) {
        this.x = x;
        this.y = y;
    }

    public double distance(Point other) { return Math.hypot(x - other.x, y - other.y); }
    public Point negate() { return new Point(-x, -y); }

    @Override public String toString() { return x + "," + y; }
}
