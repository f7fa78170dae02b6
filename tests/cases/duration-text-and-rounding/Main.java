import java.time.Duration;
import java.time.LocalTime;
import java.util.List;

public class Main {
    static final Duration LIMIT = Duration.ofMinutes(90);

    public static void main(String[] args) {
        int seconds = 93_784;
        Duration trip = Duration.ofSeconds(seconds).plusMillis(500);
        System.out.println(trip + " " + trip.toHours() + " " + trip.toMinutesPart() + " " + trip.getSeconds());
        System.out.printf("%02d:%02d%n", trip.toHours(), trip.toSecondsPart());
        System.out.println(Duration.ofMillis(-1500).getSeconds());
        System.out.println(Duration.between(LocalTime.of(22, 0), LocalTime.of(6, 30)));
        System.out.println(trip.compareTo(LIMIT) > 0 ? "long" : "short");
        System.out.println(List.of(Duration.parse("PT15M"), LIMIT.dividedBy(4), Duration.ZERO));
    }
}
