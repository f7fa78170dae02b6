package graph;

import java.util.*;

/** An immutable path, which shares its beginning with others. */
public final class Path<V> implements Iterable<V> {
    private final Path<V> previous;
    private final V end;
    private final double cost;

    private Path(Path<V> previous, V end, double cost) {
        this.previous = previous;
        this.end = end;
        this.cost = cost;
    }

    public static <V> Path<V> from(V start) { return new Path<>(null, start, 0); }

    public Path<V> along(Graph<V>.Edge edge) { return new Path<>(this, edge.to, cost + edge.cost); }
    public V getEnd() { return end; }
    public double getCost() { return cost; }

    @Override
    public Iterator<V> iterator() {
        Deque<V> vertices = new ArrayDeque<>();
        for (Path<V> path = this; path != null; path = path.previous) vertices.addFirst(path.end);
        return vertices.iterator();
    }

    @Override public String toString() { return previous == null ? end.toString() : previous + ">" + end; }
}
