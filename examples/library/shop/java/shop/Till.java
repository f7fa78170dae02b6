package shop;

import com.acme.audit.Journal;

public class Till {
    private final Journal journal = new Journal();

    public void open() { journal.note("open"); }

    public void sell(String product) { if (product != null) journal.note(product); }

    public void refund(String product) { journal.note("refund " + product); }

    public void cashUp(int cents) {
        if (cents > 0) journal.note("cash");
        journal.seal();
    }
}
