import java.util.List;
import java.util.Optional;

public class Main {
    static String fallback(String why) {
        System.out.println("computing for " + why);
        return "fallback";
    }

    static Optional<Integer> parse(String text) {
        try {
            return Optional.of(Integer.parseInt(text));
        } catch (NumberFormatException e) {
            return Optional.empty();
        }
    }

    public static void main(String[] args) {
        Optional<String> name = Optional.of("ada");
        System.out.println(name.orElse(fallback("orElse")));
        System.out.println(name.orElseGet(() -> fallback("orElseGet")));
        System.out.println(name + " " + name.filter(String::isEmpty) + " " + parse("0"));
        System.out.println(name.map(n -> n.isEmpty() ? n : null).isPresent());
        System.out.println(name.flatMap(Main::parse).or(() -> parse("7")).map(n -> n * 1.5).orElse(0.0));
        parse("x").ifPresentOrElse(n -> System.out.println(n), () -> System.out.println("not a number"));
        System.out.println(List.of("1", "b", "3").stream().map(Main::parse).flatMap(Optional::stream).toList());
        System.out.println(List.of("1", "b").stream().map(Main::parse).filter(Optional::isPresent).map(Optional::get).toList());
        try {
            parse("").orElseThrow(() -> new IllegalArgumentException("empty"));
        } catch (IllegalArgumentException e) {
            System.out.println(e.getMessage());
        }
    }
}
