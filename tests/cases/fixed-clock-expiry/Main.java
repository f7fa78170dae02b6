import java.time.*;
import java.time.temporal.ChronoUnit;

public class Main {
    record Token(String name, Instant expires) {
        boolean isValid(Clock clock) {
            return clock.instant().isBefore(expires);
        }
    }

    public static void main(String[] args) {
        Clock clock = Clock.fixed(Instant.parse("2024-01-31T23:30:00Z"), ZoneId.of("Asia/Tokyo"));
        Token token = new Token("a", Instant.now(clock).plus(2, ChronoUnit.HOURS));
        System.out.println(token + " " + token.isValid(clock));
        System.out.println(token.isValid(Clock.offset(clock, Duration.ofDays(1))));
        System.out.println(LocalDate.now(clock) + " " + Year.now(clock).isLeap());
        System.out.println(ChronoUnit.MINUTES.between(clock.instant(), token.expires()));
    }
}
