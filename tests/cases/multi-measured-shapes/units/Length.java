package units;

public final class Length extends Number implements Comparable<Length> {
    public enum Unit {
        METRE("m", 1), FOOT("ft", 0.3048);

        final String symbol;
        final double metres;

        Unit(String symbol, double metres) {
            this.symbol = symbol;
            this.metres = metres;
        }
    }

    private final double length;

    public Length(double metres) { length = metres; }

    public Length plus(Length other) { return new Length(length + other.length); }
    public String in(Unit unit) { return Math.round(length / unit.metres) + unit.symbol; }

    @Override public int intValue() { return (int) length; }
    @Override public long longValue() { return (long) length; }
    @Override public float floatValue() { return (float) length; }
    @Override public double doubleValue() { return length; }
    @Override public int compareTo(Length other) { return Double.compare(length, other.length); }
}
