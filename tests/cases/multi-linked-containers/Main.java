import java.util.*;
import java.util.function.*;

/** Home-made generic containers with inner node and iterator classes. */
public class Main {
    static class Chain<E> implements Iterable<E> {
        private static class Node<E> {
            E item;
            Node<E> next, previous;

            Node(Node<E> previous, E item, Node<E> next) {
                this.previous = previous;
                this.item = item;
                this.next = next;
            }
        }

        private final Node<E> head = new Node<>(null, null, null);
        private int size;
        private int modCount;

        Chain() { head.next = head.previous = head; }

        @SafeVarargs
        static <T> Chain<T> of(T... items) {
            Chain<T> chain = new Chain<>();
            for (T item : items) chain.add(item);
            return chain;
        }

        int size() { return size; }

        void add(E item) {
            head.previous = head.previous.next = new Node<>(head.previous, item, head);
            size++;
            modCount++;
        }

        void addAll(Iterable<? extends E> items) { items.forEach(this::add); }

        <R> Chain<R> map(Function<? super E, ? extends R> mapper) {
            Chain<R> result = new Chain<>();
            for (E item : this) result.add(mapper.apply(item));
            return result;
        }

        @Override
        public Iterator<E> iterator() { return new Cursor(); }

        private class Cursor implements Iterator<E> {
            private Node<E> current = head;
            private int expected = modCount;

            @Override
            public boolean hasNext() { return current.next != head; }

            @Override
            public E next() {
                if (expected != modCount) throw new ConcurrentModificationException("changed");
                if (!hasNext()) throw new NoSuchElementException();
                current = current.next;
                return current.item;
            }

            @Override
            public void remove() {
                current.previous.next = current.next;
                current.next.previous = current.previous;
                Chain.this.size--;
                expected = ++modCount;
            }
        }

        @Override
        public String toString() {
            StringJoiner joiner = new StringJoiner(" <-> ", "[", "]");
            for (E item : this) joiner.add(String.valueOf(item));
            return joiner.toString();
        }
    }

    static class Heap<T extends Comparable<? super T>> {
        private Object[] items = new Object[2];
        private int count;

        @SuppressWarnings("unchecked")
        private T at(int index) { return (T) items[index]; }

        boolean isEmpty() { return count == 0; }

        void push(T item) {
            if (count == items.length) items = Arrays.copyOf(items, count * 2);
            int i = count++;
            for (; i > 0 && at((i - 1) / 2).compareTo(item) > 0; i = (i - 1) / 2) items[i] = items[(i - 1) / 2];
            items[i] = item;
        }

        T pop() {
            T top = at(0), last = at(--count);
            int i = 0, child;
            while ((child = 2 * i + 1) < count) {
                if (child + 1 < count && at(child + 1).compareTo(at(child)) < 0) child++;
                if (last.compareTo(at(child)) <= 0) break;
                items[i] = items[child];
                i = child;
            }
            items[i] = last;
            return top;
        }

        void drainTo(Collection<? super T> sink) {
            while (!isEmpty()) sink.add(pop());
        }
    }

    public static void main(String[] args) {
        Chain<String> words = Chain.of("pear", "fig", "apple");
        words.addAll(List.of("kiwi", "banana"));
        System.out.println(words + " " + words.map(String::length));
        for (Iterator<String> it = words.iterator(); it.hasNext(); ) {
            if (it.next().length() == 4) it.remove();
        }
        System.out.println(words + " " + words.size());
        try {
            for (String word : words) words.add(word);
        } catch (ConcurrentModificationException e) {
            System.out.println(e.getMessage());
        }
        Heap<Integer> heap = new Heap<>();
        for (int n : new int[] {5, 3, 9, 1, 7, 3}) heap.push(n);
        List<Integer> sorted = new ArrayList<>();
        heap.drainTo(sorted);
        Heap<String> names = new Heap<>();
        words.forEach(names::push);
        List<Object> everything = new ArrayList<>(sorted);
        names.drainTo(everything);
        System.out.println(everything);
    }
}
