import java.time.*;
import java.util.*;
import java.util.stream.*;

public class Main {
    static boolean isWeekend(LocalDate date) {
        return switch (date.getDayOfWeek()) {
            case SATURDAY, SUNDAY -> true;
            default -> false;
        };
    }

    public static void main(String[] args) {
        LocalDate first = LocalDate.of(2024, 9, 1);
        List<LocalDate> days = first.datesUntil(first.plusDays(9)).collect(Collectors.toList());
        System.out.println(days.stream().filter(Main::isWeekend).toList());
        Map<DayOfWeek, Integer> counts = new TreeMap<>();
        Map<DayOfWeek, Integer> last = new EnumMap<>(DayOfWeek.class);
        for (LocalDate day : days) {
            counts.merge(day.getDayOfWeek(), 1, Integer::sum);
            last.put(day.getDayOfWeek(), day.getDayOfMonth());
        }
        System.out.println(counts);
        System.out.println(last);
        System.out.println(EnumSet.of(DayOfWeek.SUNDAY, DayOfWeek.MONDAY));
        System.out.println(days.stream().map(LocalDate::getDayOfWeek).distinct().sorted().toList());
        System.out.println(Arrays.toString(DayOfWeek.values()) + " " + DayOfWeek.SUNDAY.plus(2));
    }
}
