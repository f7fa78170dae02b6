package graph.search;

import graph.Path;
import java.util.*;

public class Cheapest<V> extends Search<V> {
    @Override
    protected Queue<Path<V>> newFrontier() {
        return new PriorityQueue<>(Comparator.<Path<V>>comparingDouble(Path::getCost).thenComparing(Path::toString));
    }

    @Override public String toString() { return "cheapest"; }
}
