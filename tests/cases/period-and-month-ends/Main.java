import java.time.*;
import java.time.temporal.*;

public class Main {
    public static void main(String[] args) {
        LocalDate born = LocalDate.of(2000, Month.FEBRUARY, 29);
        LocalDate today = LocalDate.parse("2023-02-28");
        Period age = Period.between(born, today);
        System.out.println(age + " " + age.getYears() + " " + ChronoUnit.MONTHS.between(born, today));
        System.out.println(born.plusYears(1) + " " + born.plus(Period.ofMonths(13)));
        System.out.println(today.with(TemporalAdjusters.next(DayOfWeek.FRIDAY)));
        System.out.println(today.plusDays(1).with(TemporalAdjusters.lastDayOfMonth()));
        YearMonth month = YearMonth.from(born);
        System.out.println(month + " " + month.lengthOfMonth() + " " + month.plusMonths(11).getMonth());
        try {
            System.out.println(today.withDayOfMonth(30));
        } catch (DateTimeException e) {
            System.out.println("no such day");
        }
    }
}
