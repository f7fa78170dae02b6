import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

public class Main {
    record Reading(String name, double value) {}

    public static void main(String[] args) {
        List<Double> values = new ArrayList<>(List.of(1.5, Double.NaN, 0.0, -0.0, Double.NEGATIVE_INFINITY));
        Collections.sort(values);
        System.out.println(values);
        System.out.println(Double.compare(0.0, -0.0) + " " + Double.compare(Double.NaN, 1e300));
        System.out.println(Double.valueOf(0.0).equals(-0.0) + " " + Objects.equals(Double.NaN, Double.NaN));
        System.out.println(new Reading("a", 0.0).equals(new Reading("a", -0.0)));
        System.out.println(Double.MIN_VALUE + " " + Float.MIN_VALUE + " " + (Double.MIN_VALUE > 0));
        System.out.println(Long.toHexString(Double.doubleToLongBits(Double.NaN)) + " " + Float.floatToIntBits(1f));
        System.out.println(Math.signum(-2.5) + " " + Math.signum(Double.NaN) + " " + Math.rint(2.5) + " " + Math.ceil(-0.5));
        System.out.println(Math.round(Double.NaN) + " " + Math.round(1e30) + " " + Math.round(-1.5f));
        System.out.println(1.1f + " " + (double) 1.1f + " " + 1e10f + " " + 100f / 3);
        System.out.println(Math.toDegrees(Math.PI / 2) + " " + Math.toRadians(180) + " " + Math.ulp(1.0));
    }
}
