import java.util.*;

public class Main {
    static String text(Calendar calendar) {
        return calendar.get(Calendar.YEAR) + "-" + (calendar.get(Calendar.MONTH) + 1) + "-" + calendar.get(Calendar.DATE);
    }

    public static void main(String[] args) {
        Calendar calendar = Calendar.getInstance(TimeZone.getTimeZone("UTC"), Locale.US);
        calendar.clear();
        calendar.set(2023, Calendar.JANUARY, 31);
        Calendar copy = (Calendar) calendar.clone();
        calendar.set(Calendar.MONTH, Calendar.FEBRUARY);
        System.out.println(text(calendar));
        copy.add(Calendar.MONTH, 1);
        System.out.println(text(copy) + " " + copy.getActualMaximum(Calendar.DAY_OF_MONTH) + " " + copy.before(calendar));
        calendar.set(Calendar.DAY_OF_WEEK, Calendar.MONDAY);
        switch (calendar.get(Calendar.DAY_OF_WEEK)) {
            case Calendar.MONDAY:
                System.out.println("Monday " + text(calendar));
                break;
            default:
                System.out.println("another day");
        }
        System.out.println(calendar.getTime().getTime());
    }
}
