import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.TreeSet;

public class Main {
    public static void main(String[] args) {
        List<BigDecimal> prices = new ArrayList<>(List.of(new BigDecimal("19.99"), new BigDecimal("5.00"), BigDecimal.valueOf(5)));
        BigDecimal total = prices.stream().reduce(BigDecimal.ZERO, BigDecimal::add);
        BigDecimal tax = total.multiply(new BigDecimal("0.075")).setScale(2, RoundingMode.HALF_UP);
        System.out.println("total " + total + ", tax " + tax);
        System.out.println(String.format("%,.1f", total.movePointRight(3)));
        System.out.println(total.divide(BigDecimal.valueOf(3), 4, RoundingMode.HALF_EVEN));
        System.out.println(BigDecimal.ONE.divide(new BigDecimal(7), new MathContext(5)));
        try {
            System.out.println(BigDecimal.ONE.divide(new BigDecimal(3)));
        } catch (ArithmeticException e) {
            System.out.println(e.getMessage());
        }
        System.out.println(prices.get(1).equals(prices.get(2)) + " " + prices.get(1).compareTo(prices.get(2)));
        System.out.println(new HashSet<>(prices).size() + " " + new TreeSet<>(prices).size());
        Collections.sort(prices);
        System.out.println(prices);
        System.out.println(new BigDecimal("600.0").stripTrailingZeros() + " " + new BigDecimal("600.0").stripTrailingZeros().toPlainString());
        System.out.println(new BigDecimal(0.1) + " " + BigDecimal.valueOf(0.1));
        for (RoundingMode mode : List.of(RoundingMode.UP, RoundingMode.HALF_DOWN, RoundingMode.FLOOR)) {
            System.out.println(mode + " " + new BigDecimal("-2.5").setScale(0, mode));
        }
    }
}
