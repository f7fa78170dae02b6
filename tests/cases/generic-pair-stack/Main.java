import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;

public class Main {
    static class Pair<A, B> {
        final A first;
        final B second;

        Pair(A first, B second) {
            this.first = first;
            this.second = second;
        }

        @Override
        public boolean equals(Object o) {
            if (!(o instanceof Pair)) return false;
            Pair<?, ?> p = (Pair<?, ?>) o;
            return Objects.equals(first, p.first) && Objects.equals(second, p.second);
        }

        @Override
        public int hashCode() {
            return Objects.hash(first, second);
        }

        @Override
        public String toString() {
            return "(" + first + ", " + second + ")";
        }
    }

    public static void main(String[] args) {
        Set<Pair<String, Double>> set = new LinkedHashSet<>();
        set.add(new Pair<>("a", 1.0));
        set.add(new Pair<>("a", 1.0));
        System.out.println(set + " " + new Pair<>(1, true).hashCode());
    }
}
