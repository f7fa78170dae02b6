package planner.util;

import java.util.ArrayDeque;
import java.util.Collection;

public class Queue<T> {
    private final java.util.Queue<T> items;

    public Queue(Collection<? extends T> initial) { items = new ArrayDeque<>(initial); }

    public boolean isEmpty() { return items.isEmpty(); }
    public void put(T item) { items.offer(item); }
    public T take() { return items.remove(); }
}
