package bank.model;

/** An amount in cents. */
public final class Money implements Comparable<Money> {
    public static final Money ZERO = new Money(0);

    private final long cents;

    private Money(long cents) { this.cents = cents; }

    public static Money cents(long cents) { return new Money(cents); }

    public long getCents() { return cents; }
    public Money plus(Money other) { return cents(cents + other.cents); }
    public Money negate() { return cents(-cents); }

    @Override public int compareTo(Money other) { return Long.compare(cents, other.cents); }
    @Override public boolean equals(Object o) { return o != null && getClass() == o.getClass() && ((Money) o).cents == cents; }
    @Override public int hashCode() { return Long.hashCode(cents); }

    @Override
    public String toString() {
        return String.format("%s%d.%02d", cents < 0 ? "-" : "", Math.abs(cents) / 100, Math.abs(cents) % 100);
    }
}
