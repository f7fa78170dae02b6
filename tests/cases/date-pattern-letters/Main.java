import java.time.*;
import java.time.format.*;
import java.util.Locale;

public class Main {
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("dd/MM/yyyy");

    public static void main(String[] args) {
        LocalDateTime time = LocalDateTime.of(2024, 12, 30, 15, 4, 5, 67_000_000);
        System.out.println(time.format(DateTimeFormatter.ofPattern("yyyy-MM-dd'T'HH:mm:ss.SSS")));
        System.out.println(time.format(DateTimeFormatter.ofPattern("EEEE, MMMM d 'at' h:mm a", Locale.US)));
        System.out.println(time.format(DateTimeFormatter.ofPattern("YYYY-MM-DD", Locale.US)));
        System.out.println(time.format(DateTimeFormatter.ofPattern("d")));
        System.out.println(DAY.format(time) + " " + time.format(DateTimeFormatter.ISO_LOCAL_DATE_TIME));
        System.out.println(LocalDate.parse("31/04/2024", DAY));
        for (String text : new String[] {"1/4/2024", "32/01/2024"}) {
            try {
                System.out.println(LocalDate.parse(text, DAY));
            } catch (DateTimeParseException e) {
                System.out.println("bad " + text);
            }
        }
    }
}
