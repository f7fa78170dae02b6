package graph;

import java.util.*;

public class Graph<V> {
    public class Edge {
        public final V to;
        public final double cost;

        private Edge(V to, double cost) {
            this.to = to;
            this.cost = cost;
        }

        public boolean isDeadEnd() { return edgesOf(to).isEmpty(); }
    }

    private final Map<V, List<Edge>> edges = new HashMap<>();

    public Graph<V> connect(V from, V to, double cost) {
        edges.computeIfAbsent(from, key -> new ArrayList<>()).add(new Edge(to, cost));
        return this;
    }

    public List<Edge> edgesOf(V vertex) { return edges.getOrDefault(vertex, Collections.emptyList()); }
}
