package bank.service;

import bank.model.Account;
import bank.model.Money;
import java.util.*;

public class Bank {
    public interface Listener {
        void moved(Account account, Money amount);
    }

    private final Map<String, Account> accounts = new LinkedHashMap<>();
    private final List<Listener> listeners = new ArrayList<>();
    private final Object lock = new Object();

    public void addListener(Listener listener) { listeners.add(listener); }
    public Collection<Account> getAccounts() { return accounts.values(); }

    public <A extends Account> A open(A account) {
        accounts.put(account.getNumber(), account);
        return account;
    }

    /**
     * Moves money between two accounts.
     *
     * @throws InsufficientFundsException if {@link Account#getAvailable()} is less than {@code amount}
     */
    public void transfer(String from, String to, Money amount) throws InsufficientFundsException {
        Account source = accounts.get(from), target = accounts.get(to);
        synchronized (lock) {
            if (source.getAvailable().compareTo(amount) < 0) {
                throw new InsufficientFundsException(from, amount.plus(source.getAvailable().negate()));
            }
            source.withdraw(amount);
            target.deposit(amount);
        }
        for (Listener listener : listeners) {
            listener.moved(source, amount.negate());
            listener.moved(target, amount);
        }
    }

    public void endOfYear() { accounts.values().forEach(Account::endOfYear); }
    public Money total() { return accounts.values().stream().map(Account::getBalance).reduce(Money.ZERO, Money::plus); }
}
