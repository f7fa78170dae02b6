import java.io.IOException;
import java.util.NoSuchElementException;
import java.util.Objects;

public class Main {
    static class QuotaException extends RuntimeException {
        QuotaException(String message) {
            super(message);
        }
    }

    static void load() {
        try {
            throw new IOException("disk full");
        } catch (IOException e) {
            throw new IllegalStateException(e);
        }
    }

    public static void main(String[] args) {
        try {
            load();
        } catch (IllegalStateException e) {
            System.out.println(e.getMessage());
            System.out.println("cause: " + e.getCause());
            System.out.println(e.getCause().getCause() == null);
        }
        try {
            throw new UnsupportedOperationException();
        } catch (UnsupportedOperationException e) {
            System.out.println(e.getMessage() == null);
            System.out.println("message: " + e.getMessage());
            System.out.println(e);
        }
        try {
            Integer.parseInt("12a");
        } catch (NumberFormatException e) {
            System.out.println(e.getMessage());
        }
        try {
            System.out.println(10 / args.length);
        } catch (ArithmeticException e) {
            System.out.println(e);
        }
        try {
            Objects.requireNonNull(System.getProperty("app.name"), "name is required");
        } catch (IllegalArgumentException e) {
            System.out.println("wrong clause");
        } catch (NullPointerException e) {
            System.out.println(e.getMessage());
        }
        try {
            throw new NoSuchElementException("empty");
        } catch (NoSuchElementException e) {
            System.out.println(e);
        }
        QuotaException quota = new QuotaException("over");
        quota.initCause(new IllegalArgumentException("size"));
        quota.addSuppressed(new IOException("close"));
        System.out.println(quota + " / " + quota.getCause() + " / " + quota.getSuppressed().length);
    }
}
