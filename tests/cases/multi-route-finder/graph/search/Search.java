package graph.search;

import graph.*;
import java.util.*;

public abstract class Search<V> {
    private static int runs;

    public static int getRuns() { return runs; }

    protected abstract Queue<Path<V>> newFrontier();

    /** @return the path, or {@code null} if there is none */
    public Path<V> find(Graph<V> graph, V start, V goal) {
        runs++;
        Set<V> seen = new HashSet<>();
        Queue<Path<V>> frontier = newFrontier();
        frontier.add(Path.from(start));
        Path<V> path;
        while ((path = frontier.poll()) != null && !path.getEnd().equals(goal)) {
            if (!seen.add(path.getEnd())) continue;
            for (var edge : graph.edgesOf(path.getEnd())) frontier.add(path.along(edge));
        }
        return path;
    }

    public static class BreadthFirst<V> extends Search<V> {
        @Override protected Deque<Path<V>> newFrontier() { return new ArrayDeque<>(); }
        @Override public String toString() { return "fewest hops"; }
    }
}
