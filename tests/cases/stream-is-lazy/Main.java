import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

public class Main {
    public static void main(String[] args) {
        List<Integer> squares = Stream.iterate(1, n -> n + 1)
                .peek(n -> System.out.println("saw " + n))
                .filter(n -> n % 2 == 0)
                .map(n -> n * n)
                .limit(2)
                .toList();
        System.out.println(squares);
        System.out.println(List.of("a", "b", "c").stream().peek(System.out::println).skip(2).findFirst().get());
        Stream.iterate(new int[] {0, 1}, f -> new int[] {f[1], f[0] + f[1]}).limit(6).forEach(f -> System.out.print(f[0] + " "));
        System.out.println();
        String[] parts = Stream.of("a b", "c").flatMap(line -> Arrays.stream(line.split(" "))).toArray(String[]::new);
        System.out.println(Arrays.toString(parts));
        System.out.println(DoubleStream.generate(() -> 0.1).limit(10).sum());
        System.out.println(IntStream.of(4, 8, 15).summaryStatistics());
        System.out.println("hello".chars().filter(c -> c != 'l').mapToObj(c -> (char) c)
                .collect(StringBuilder::new, StringBuilder::append, StringBuilder::append).toString());
    }
}
