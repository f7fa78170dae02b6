import java.time.*;
import java.util.*;

public class Main {
    public static void main(String[] args) {
        OffsetDateTime berlin = OffsetDateTime.parse("2024-06-01T12:00+02:00");
        OffsetDateTime london = berlin.withOffsetSameInstant(ZoneOffset.ofHours(1));
        System.out.println(london + " " + london.equals(berlin) + " " + london.isEqual(berlin));
        System.out.println(berlin.toInstant() + " " + berlin.toLocalTime() + " " + berlin.getOffset());
        System.out.println(berlin.withOffsetSameInstant(ZoneOffset.UTC));
        List<OffsetDateTime> times = new ArrayList<>(List.of(berlin, london));
        Collections.sort(times);
        for (OffsetDateTime time : times) {
            System.out.println(time.getHour());
        }
        System.out.println(LocalTime.of(23, 30).plusMinutes(45));
    }
}
