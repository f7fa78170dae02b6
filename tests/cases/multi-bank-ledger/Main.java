import bank.model.*;
import bank.service.Bank;
import bank.service.InsufficientFundsException;

import static bank.model.Money.cents;

public class Main {
    public static void main(String[] args) {
        Bank bank = new Bank();
        bank.addListener((account, amount) -> System.out.println(account.getNumber() + " " + amount));
        Account checking = bank.open(new Account("C-1", "Ann"));
        SavingsAccount savings = bank.open(new SavingsAccount("S-1", "Ann", 250));
        checking.deposit(cents(120_00));
        try {
            bank.transfer("C-1", "S-1", cents(100_00));
            bank.transfer("S-1", "C-1", cents(95_00));
        } catch (InsufficientFundsException e) {
            System.out.println(e.getMessage() + ", short by " + e.getShortfall());
        }
        savings.setRate(savings.getRate() + 50);
        bank.endOfYear();
        for (Account account : bank.getAccounts()) {
            System.out.println(account);
            for (Account.Entry entry : account.getEntries()) System.out.println("  " + entry.kind() + " " + entry.amount());
        }
        System.out.println(bank.total().equals(cents(123_00)) + " " + Money.ZERO.compareTo(bank.total()));
    }
}
