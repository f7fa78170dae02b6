import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.stream.Stream;

public class Main {
    static Optional<Integer> parse(String s) {
        try {
            return Optional.of(Integer.parseInt(s));
        } catch (NumberFormatException e) {
            return Optional.empty();
        }
    }

    public static void main(String[] args) {
        System.out.println(parse("4") + " " + parse("x"));
        parse("0").ifPresentOrElse(n -> System.out.println("got " + n), () -> System.out.println("none"));
        System.out.println(parse("x").or(() -> parse("9")).flatMap(n -> parse(n + "1")).orElseGet(() -> -1));
        System.out.println(Stream.of("1", "b", "3").map(Main::parse).flatMap(Optional::stream).toList());
        System.out.println(Stream.of("1", "b").map(Main::parse).filter(Optional::isPresent).map(Optional::get).count());
        try {
            parse("").orElseThrow(() -> new IllegalArgumentException("empty"));
        } catch (IllegalArgumentException e) {
            System.out.println(e.getMessage());
        }
        try {
            parse("").get();
        } catch (NoSuchElementException e) {
            System.out.println(e.getMessage());
        }
    }
}
