import java.time.*;
import java.time.temporal.ChronoUnit;

public class Main {
    public static void main(String[] args) {
        ZoneId paris = ZoneId.of("Europe/Paris");
        ZonedDateTime saturday = ZonedDateTime.of(2024, 3, 30, 12, 0, 0, 0, paris);
        System.out.println(saturday.plusDays(1));
        System.out.println(saturday.plusHours(24));
        System.out.println(ChronoUnit.HOURS.between(saturday, saturday.plusDays(1)));
        System.out.println(LocalDateTime.of(2024, 3, 31, 2, 30).atZone(paris));
        System.out.println(LocalDateTime.of(2024, 10, 27, 2, 30).atZone(paris).getOffset());
        ZonedDateTime universal = saturday.withZoneSameInstant(ZoneOffset.UTC);
        System.out.println(universal + " " + universal.equals(saturday) + " " + universal.isEqual(saturday));
        System.out.println(LocalDate.of(2024, 1, 2).atStartOfDay(ZoneOffset.UTC).toInstant().toEpochMilli());
        System.out.println(LocalDateTime.ofInstant(Instant.EPOCH, ZoneOffset.UTC));
        System.out.println(saturday.withHour(0).withMinute(5).truncatedTo(ChronoUnit.HOURS).toInstant());
    }
}
