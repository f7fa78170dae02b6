import java.util.List;
import java.util.ArrayList;
import java.util.stream.Stream;

public class Main {
    public static void main(String[] args) throws Exception {
        List<Integer> seen = new ArrayList<>();
        System.out.println(List.of(1, 2, 3, 4).stream().map(x -> { seen.add(x); return x * 2; }).skip(2).toList());
        System.out.println(seen);
        System.out.println(Stream.of("a", "b").peek(System.out::println).skip(1).findFirst().get());
        System.out.println("abc".chars().collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append));
    }
}
