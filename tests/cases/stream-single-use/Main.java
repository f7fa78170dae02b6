import java.util.Comparator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

public class Main {
    public static void main(String[] args) {
        Stream<String> s = Stream.of("a", "b");
        System.out.println(s.count());
        try {
            s.count();
        } catch (IllegalStateException e) {
            System.out.println("used");
        }
        try {
            Stream.of("a", "a").collect(Collectors.toMap(k -> k, k -> 1));
        } catch (IllegalStateException e) {
            System.out.println("duplicate");
        }
        System.out.println(Stream.of("aa", "bb", "c").max(Comparator.comparingInt(String::length)).get());
        System.out.println(Stream.of(2, 4).collect(Collectors.partitioningBy(n -> n % 2 == 0, Collectors.counting())));
    }
}
