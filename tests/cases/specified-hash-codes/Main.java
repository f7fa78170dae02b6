import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

public class Main {
    static final class Account {
        private final String owner;
        private final long number;
        private final List<String> tags;

        Account(String owner, long number, List<String> tags) {
            this.owner = owner;
            this.number = number;
            this.tags = Objects.requireNonNull(tags, "tags");
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Account that && number == that.number && Objects.equals(owner, that.owner) && Objects.equals(tags, that.tags);
        }

        @Override
        public int hashCode() {
            return Objects.hash(owner, number, tags);
        }
    }

    public static void main(String[] args) {
        Account first = new Account("ada", -5_000_000_000L, List.of("a", "b"));
        System.out.println(first.hashCode() + " " + first.equals(new Account("ada", -5_000_000_000L, Arrays.asList("a", "b"))));
        System.out.println(new Account(null, 1, List.of()).hashCode());
        Object[] values = {true, 'x', 2.5, 2.5f, (byte) -1, (short) -2, "key", Set.of(1, 2), Map.of("a", 1), BigInteger.TEN.pow(30).negate()};
        for (Object value : values) {
            System.out.println(value.hashCode());
        }
        System.out.println(Objects.hashCode(null) + " " + Boolean.hashCode(false) + " " + Double.hashCode(-0.0) + " " + Long.hashCode(-1L));
    }
}
