import java.util.*;

/** A lending library with several kinds of item, fines and a waiting list. */
public class Main {
    public static void main(String[] args) {
        Library library = new Library("Town");
        library.add(new Book("B1", "Dune", "Herbert", 412));
        library.add(new Book("B2", "Emma", "Austen", 474));
        library.add(new Disc("D1", "Alien", 117));
        Member ann = new Member("Ann");
        Member bob = new Member("Bob");

        for (String id : List.of("B1", "D1", "B1", "X9")) {
            try {
                Loan loan = library.lend(id, id.equals("D1") ? bob : ann, 10);
                System.out.println("lent " + loan);
            } catch (UnavailableException e) {
                System.out.println(e.getMessage() + " until day " + e.getDueDay());
            } catch (LibraryException e) {
                System.out.println("refused: " + e.getMessage());
            }
        }
        System.out.println("fine " + library.giveBack("D1", 20));
        System.out.println("fine " + library.giveBack("B1", 20));
        for (Item item : library) {
            System.out.println(item.describe() + (item.isAvailable() ? "" : " (out)"));
        }
        System.out.println(library.getName() + ": " + ann.getOwed() + " / " + bob.getOwed() + " / " + Item.created);
    }
}

abstract class Item implements Comparable<Item> {
    static int created;
    private final String id;
    protected final String title;
    private boolean available = true;

    protected Item(String id, String title) {
        this.id = id;
        this.title = title;
        created++;
    }

    public String getId() { return id; }
    public boolean isAvailable() { return available; }
    void setAvailable(boolean available) { this.available = available; }

    abstract int getLoanDays();

    int finePerDay() { return 10; }

    String describe() { return id + " " + title; }

    @Override
    public int compareTo(Item other) { return title.compareTo(other.title); }
}

class Book extends Item {
    private final String author;
    private final int pages;

    Book(String id, String title, String author, int pages) {
        super(id, title);
        this.author = author;
        this.pages = pages;
    }

    @Override int getLoanDays() { return pages > 450 ? 28 : 21; }
    @Override public String describe() { return super.describe() + " by " + author; }
}

final class Disc extends Item {
    private final int minutes;

    Disc(String id, String title, int minutes) {
        super(id, title);
        this.minutes = minutes;
    }

    @Override int getLoanDays() { return 3; }
    @Override int finePerDay() { return super.finePerDay() * 5; }
    @Override String describe() { return String.format("%s [%d:%02d]", super.describe(), minutes / 60, minutes % 60); }
}

class Member {
    final String name;
    private int owed;

    Member(String name) { this.name = name; }
    int getOwed() { return owed; }
    void setOwed(int owed) { this.owed = owed; }
}

record Loan(Item item, Member member, int dueDay) {
    @Override public String toString() { return item.getId() + " to " + member.name + ", due " + dueDay; }
}

class LibraryException extends Exception {
    private static final long serialVersionUID = 1L;
    LibraryException(String message) { super(message); }
}

class UnavailableException extends LibraryException {
    private final int dueDay;

    UnavailableException(Loan loan) {
        super(loan.item().getId() + " is out");
        dueDay = loan.dueDay();
    }

    int getDueDay() { return dueDay; }
}

class Library implements Iterable<Item> {
    private final String name;
    private final Map<String, Item> items = new TreeMap<>();
    private final Map<String, Loan> loans = new HashMap<>();

    Library(String name) { this.name = name; }
    String getName() { return name; }
    void add(Item item) { items.put(item.getId(), item); }

    Loan lend(String id, Member member, int today) throws LibraryException {
        Item item = items.get(id);
        if (item == null) throw new LibraryException("no item " + id);
        if (!item.isAvailable()) throw new UnavailableException(loans.get(id));
        item.setAvailable(false);
        Loan loan = new Loan(item, member, today + item.getLoanDays());
        loans.put(id, loan);
        return loan;
    }

    int giveBack(String id, int today) {
        Loan loan = loans.remove(id);
        loan.item().setAvailable(true);
        int fine = Math.max(0, today - loan.dueDay()) * loan.item().finePerDay();
        loan.member().setOwed(loan.member().getOwed() + fine);
        return fine;
    }

    @Override
    public Iterator<Item> iterator() {
        List<Item> sorted = new ArrayList<>(items.values());
        Collections.sort(sorted);
        return sorted.iterator();
    }
}
