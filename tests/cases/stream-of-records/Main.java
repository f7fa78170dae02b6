import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class Main {
    enum Team { RED, BLUE }

    record Player(String name, Team team, int age, double score, List<String> tags) {}

    static <T, R> List<R> mapAll(Collection<? extends T> items, Function<? super T, ? extends R> mapper) {
        return items.stream().map(mapper).collect(Collectors.toList());
    }

    static <T extends Comparable<T>> List<T> top(List<T> items, int count) {
        return items.stream().sorted(Comparator.reverseOrder()).limit(count).collect(Collectors.toList());
    }

    public static void main(String[] args) {
        List<Player> players = List.of(
                new Player("Ana", Team.RED, 31, 7.5, List.of("fast", "tall")),
                new Player("bo", Team.BLUE, 24, 9.25, List.of("fast")),
                new Player("Cy", Team.RED, 24, 6.0, List.of()));
        Map<Team, Double> average = players.stream().collect(Collectors.groupingBy(
                Player::team, () -> new EnumMap<>(Team.class), Collectors.averagingDouble(Player::score)));
        System.out.println(average);
        Map<Integer, Optional<Player>> best = players.stream().collect(Collectors.groupingBy(
                Player::age, TreeMap::new, Collectors.maxBy(Comparator.comparingDouble(Player::score))));
        best.forEach((age, player) -> System.out.println(age + " " + player.map(Player::name).orElse("nobody")));
        Map<Team, String> names = players.stream().collect(Collectors.groupingBy(
                Player::team, TreeMap::new, Collectors.mapping(Player::name, Collectors.joining("/"))));
        System.out.println(names);
        System.out.println(players.stream().flatMap(p -> p.tags().stream()).distinct().sorted().toList());
        System.out.println(players.stream().sorted(Comparator.comparing(Player::team).thenComparing(Player::age))
                .map(Player::name).toList());
        System.out.println(players.stream().sorted(Comparator.comparing(Player::name, String.CASE_INSENSITIVE_ORDER.reversed()))
                .map(Player::name).toList());
        System.out.println(players.stream().mapToDouble(Player::score).summaryStatistics());
        System.out.println(players.stream().min(Comparator.comparingInt(Player::age)).map(Player::age).orElse(-1));
        Predicate<Player> isYoung = p -> p.age() < 30;
        System.out.println(players.stream().filter(isYoung.negate().or(p -> p.score() > 9)).count());
        Function<Integer, Integer> twice = n -> n * 2;
        System.out.println(mapAll(players, twice.andThen(n -> n + 1).compose(Player::age)));
        System.out.println(top(List.of("b", "C", "a"), 2) + " " + top(List.of(3, 9, 4), 1));
        System.out.println(players.stream().collect(Collectors.teeing(
                Collectors.counting(), Collectors.summingInt(Player::age), (count, sum) -> sum / count)).toString());
        System.out.println(IntStream.range(0, 3).boxed()
                .flatMap(i -> IntStream.range(i, 3).mapToObj(j -> i + "" + j)).collect(Collectors.joining(" ")));
    }
}
