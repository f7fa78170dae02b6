import java.util.Locale;

public class Main {
    static int calls;

    static int next() {
        return ++calls;
    }

    public static void main(String[] args) {
        for (double value : new double[] {0.125, 1.005, 2.5, 1.15 * 3, -0.001, 1234567.895}) {
            System.out.println(String.format("%.2f|%8.1f|%-6.0f|%,.2f", value, value, value, value));
            System.out.println(String.format("%010.3f|%+.1e|%g", value, value, value));
        }
        int debt = -42;
        System.out.println(String.format("%05d %,d %+d %x %02X {%s}", debt, debt * 100000, debt, debt, (byte) debt, debt < 0));
        System.out.println(String.format("%2$d before %1$d", next(), next()));
        System.out.println(String.format(Locale.GERMANY, "%,.2f", 1234.5));
        System.out.println("%-6s|%6s|%.2s|%c|100%%".formatted("ab", 1.0, "xyz", 'q'));
        try {
            System.out.println(String.format("%d", 1.5));
        } catch (IllegalArgumentException e) {
            System.out.println("wrong type");
        }
    }
}
