package bank.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

public class Account {
    public enum Kind { DEPOSIT, WITHDRAWAL, INTEREST }

    public record Entry(Kind kind, Money amount) {}

    private final String number;
    private final String owner;
    private final List<Entry> entries = new ArrayList<>();
    protected Money balance = Money.ZERO;

    public Account(String number, String owner) {
        this.number = number;
        this.owner = owner;
    }

    /** @return the number that the bank knows it by */
    public String getNumber() { return number; }
    public Money getBalance() { return balance; }
    public Money getAvailable() { return balance; }
    public List<Entry> getEntries() { return Collections.unmodifiableList(entries); }

    public void deposit(Money amount) { post(Kind.DEPOSIT, amount); }
    public void withdraw(Money amount) { post(Kind.WITHDRAWAL, amount.negate()); }
    public void endOfYear() {}

    protected final void post(Kind kind, Money amount) {
        entries.add(new Entry(kind, amount));
        balance = balance.plus(amount);
    }

    @Override
    public String toString() { return getClass().getSimpleName() + " " + number + " (" + owner + ") " + balance; }
}
