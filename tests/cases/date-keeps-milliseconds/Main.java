import java.sql.Timestamp;
import java.time.*;
import java.util.Date;

public class Main {
    public static void main(String[] args) {
        Date now = new Date();
        System.out.println(now.equals(new Date(now.getTime())));
        Instant precise = Instant.parse("2024-05-06T07:08:09.123456Z");
        System.out.println(Date.from(precise).toInstant());
        System.out.println(Timestamp.from(precise).getNanos());
        System.out.println(Timestamp.valueOf("2024-05-06 07:08:09") + " " + java.sql.Date.valueOf("2024-5-6"));
        System.out.println(Timestamp.valueOf(LocalDateTime.of(2024, 5, 6, 7, 8)).toLocalDateTime());
    }
}
