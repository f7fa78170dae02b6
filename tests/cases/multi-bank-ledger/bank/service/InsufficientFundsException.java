package bank.service;

import bank.model.Money;

public class InsufficientFundsException extends Exception {
    private final transient Money shortfall;

    InsufficientFundsException(String number, Money shortfall) {
        super("not enough in " + number);
        this.shortfall = shortfall;
    }

    public Money getShortfall() { return shortfall; }
}
