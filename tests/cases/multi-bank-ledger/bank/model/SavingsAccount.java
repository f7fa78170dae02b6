package bank.model;

public class SavingsAccount extends Account {
    private static final Money MINIMUM = Money.cents(10_00);
    private int rate; // in hundredths of a per cent

    public SavingsAccount(String number, String owner, int rate) {
        super(number, owner);
        setRate(rate);
    }

    public int getRate() { return rate; }

    public void setRate(int rate) {
        if (rate < 0) throw new IllegalArgumentException("rate " + rate);
        this.rate = rate;
    }

    @Override public Money getAvailable() { return super.getAvailable().plus(MINIMUM.negate()); }
    @Override public void endOfYear() { post(Kind.INTEREST, Money.cents(balance.getCents() * rate / 10_000)); }
}
