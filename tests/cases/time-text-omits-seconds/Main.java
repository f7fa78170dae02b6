import java.time.LocalDate;
import java.time.LocalTime;
import java.time.LocalDateTime;
import java.time.Duration;
import java.time.Instant;

public class Main {
    public static void main(String[] args) throws Exception {
        System.out.println(LocalTime.of(9, 5) + " " + LocalDateTime.of(2024, 1, 2, 3, 4, 0) + " " + Instant.ofEpochSecond(0, 123456000) + " " + LocalTime.of(23, 0).plusHours(2));
        System.out.println(Duration.between(LocalTime.of(10, 0), LocalTime.of(9, 0)));
        System.out.println(LocalDate.of(2024, 1, 1).compareTo(LocalDate.of(2020, 5, 5)));
        System.out.println(LocalDateTime.of(2024, 7, 1, 0, 0).compareTo(LocalDateTime.of(2024, 2, 9, 0, 0)));
        System.out.println(Duration.ofMillis(-1).compareTo(Duration.ofMillis(-900)) + " " + Duration.ofMillis(-1).compareTo(Duration.ZERO));
        System.out.println(Instant.ofEpochMilli(5).compareTo(Instant.ofEpochMilli(7)));
    }
}
