package geometry.solid;

public class Point extends geometry.Point {
    public final double z;

    public Point(double x, double y, double z) {
        super(x, y);
        this.z = z;
    }

    public double distance(Point other) { return Math.round(Math.hypot(super.distance(other), z - other.z)); }

    @Override public Point negate() { return new Point(-x, -y, -z); }
    @Override public String toString() { return super.toString() + "," + z; }
}
