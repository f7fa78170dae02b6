import java.util.Comparator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

public class Main {
    public static void main(String[] args) {
        List<Integer> none = List.of();
        System.out.println(none.stream().findFirst().isPresent());
        System.out.println(List.of(0).stream().findFirst());
        System.out.println(none.stream().max(Comparator.naturalOrder()));
        System.out.println(none.stream().mapToInt(Integer::intValue).average());
        System.out.println(none.stream().collect(Collectors.averagingInt(n -> n)));
        System.out.println(none.stream().mapToInt(n -> n).summaryStatistics().getMax());
        System.out.println(none.stream().collect(Collectors.partitioningBy(n -> n > 0)));
        System.out.println(IntStream.range(5, 2).count() + " " + IntStream.rangeClosed(3, 3).sum());
        Optional<Integer> total = none.stream().reduce(Integer::sum);
        try {
            System.out.println(total.get());
        } catch (NoSuchElementException e) {
            System.out.println("no total");
        }
        System.out.println(List.of("ab", "cd", "e").stream().max(Comparator.comparing(String::length)).orElseThrow());
    }
}
