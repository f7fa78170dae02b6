import java.text.DecimalFormat;
import java.text.MessageFormat;
import java.text.NumberFormat;
import java.text.ParseException;
import java.util.Locale;

public class Main {
    public static void main(String[] args) {
        DecimalFormat money = new DecimalFormat("#,##0.00;(#,##0.00)");
        DecimalFormat brief = new DecimalFormat("#.##");
        for (double value : new double[] {0.125, 0.375, 1.005, -1234.5, 0}) {
            System.out.println(money.format(value) + " " + brief.format(value));
        }
        System.out.println(NumberFormat.getCurrencyInstance(Locale.US).format(-1999.995));
        NumberFormat percent = NumberFormat.getPercentInstance(Locale.US);
        percent.setMinimumFractionDigits(1);
        System.out.println(percent.format(0.4567));
        for (String text : new String[] {"1.234,5 kg", "12", "kg"}) {
            try {
                System.out.println(NumberFormat.getInstance(Locale.GERMANY).parse(text));
            } catch (ParseException e) {
                System.out.println(e.getMessage());
            }
        }
        System.out.println(MessageFormat.format("It''s {0} in '{'{1}'}', isn't it {0}", 2024, "town"));
    }
}
