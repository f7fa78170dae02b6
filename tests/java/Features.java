import static java.util.stream.Collectors.*;

import java.io.*;
import java.nio.file.*;
import java.time.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;
import java.util.stream.*;

/** Model-written: language features in combination, for comparison with javac. */
public class Features<K extends Comparable<? super K>> extends AbstractMap<K, String> {
    sealed interface Shape permits Circle, Group {}

    record Circle(double radius, String label) implements Shape {}

    record Group<T extends Shape>(List<T> parts) implements Shape {}

    enum Unit implements Supplier<Duration> {
        DAY(d -> d.plusDays(1)) {
            @Override
            public Duration get() {
                return step.apply(Duration.ofDays(name().length()));
            }
        };

        final UnaryOperator<Duration> step;

        Unit(UnaryOperator<Duration> step) {
            this.step = step;
        }
    }

    static final int PAD = 32;
    private final NavigableMap<K, List<String>> rows = new TreeMap<>(Comparator.reverseOrder());

    @Override
    public Set<Entry<K, String>> entrySet() {
        return rows.entrySet().stream()
                .flatMap(row -> row.getValue().stream().map(cell -> Map.entry(row.getKey(), cell.strip())))
                .filter(entry -> entry.getKey().compareTo(rows.firstKey()) > 0 && !containsValue("é😀"))
                .collect(toCollection(LinkedHashSet::new));
    }

    static String describe(Shape shape) {
        return switch (shape) {
            case Circle(var radius, var label) when Math.abs(radius) > 1 -> label.repeat((int) Math.round(radius));
            case Circle circle -> String.valueOf(circle.radius());
            case Group<?>(var parts) -> parts.stream().map(Features::describe).collect(joining(", "));
        };
    }

    static <T, R extends CharSequence & Comparable<R>> int widest(T[] items, Function<? super T, ? extends R> show) {
        var best = Arrays.stream(items).map(show).max(Comparator.naturalOrder()).orElseThrow();
        return best.length() + best.compareTo(best);
    }

    static void streams(List<Circle> circles, Path folder, ExecutorService pool, char c) throws Exception {
        circles.stream()
                .collect(groupingBy(circle -> circle.label().charAt(0), TreeMap::new,
                        collectingAndThen(mapping(Circle::label, toList()), labels -> labels.getFirst().trim())))
                .forEach((initial, label) -> System.out.println(label.indexOf(initial)));
        circles.stream().collect(partitioningBy(circle -> true, summarizingDouble(Circle::radius))).get(true).getMax();
        circles.sort(Comparator.comparing(Circle::label, String::compareToIgnoreCase)
                .thenComparingDouble(circle -> Math.signum(circle.radius())));
        try (var lines = Files.lines(folder.resolve("a")); var out = new PrintWriter(new StringWriter(), true)) {
            lines.map(String::toCharArray).forEach(out::println);
        } catch (NoSuchFileException | AccessDeniedException e) {
            System.err.println(e.getFile());
        }
        var count = new AtomicReference<>(new int[] {1});
        pool.submit(() -> count.get()[0]++).get().byteValue();
        pool.submit(() -> count.set(null));
        Stream.iterate(LocalDate.now(), day -> day.isLeapYear(), day -> day.plusDays(1)).mapToLong(LocalDate::toEpochDay);
        Stream.of("a").reduce(new StringBuilder(), StringBuilder::append, StringBuilder::append).setLength(0);
        Stream.of(1).collect(ArrayList::new, ArrayList::add, ArrayList::addAll).trimToSize();
        new StringBuilder().append(c > 0 ? c : PAD).append(c > 0 ? c : 1L).append((byte) 1).append(-c).append(c += 1);
        Map<String, Set<Integer>> index = new ConcurrentHashMap<>();
        index.computeIfAbsent("a", key -> new HashSet<>(key.length())).add(Objects.requireNonNullElse(1, 2).hashCode());
        System.out.println(Optional.of(c).orElse('a'));
        System.out.println(Objects.requireNonNull(new char[0]));
        System.out.println(Math.max(Collections.max(List.of(1)), Objects.requireNonNull(2)));
        CompletableFuture.supplyAsync(Instant::now)
                .thenCombine(CompletableFuture.completedFuture(ZoneId.of("Z")), Instant::atZone)
                .handle((time, error) -> error == null ? time.toLocalDate() : LocalDate.MIN)
                .thenAccept(date -> System.out.println(date.getYear()));
    }
}
