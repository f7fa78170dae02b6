import java.util.ArrayList;
import java.util.Optional;

public class Main {
    static void attempt(String name, Runnable r) {
        try {
            r.run();
            System.out.println(name + " ok");
        } catch (RuntimeException e) {
            System.out.println(name + " " + e.getClass().getSimpleName());
        }
    }

    public static void main(String[] args) {
        attempt("array", () -> { int[] a = new int[1]; a[1] = 0; });
        attempt("list", () -> new ArrayList<String>().get(0));
        attempt("parse", () -> Integer.parseInt("99999999999"));
        attempt("optional", () -> Optional.empty().get());
        attempt("substring", () -> "abc".substring(2, 1));
        attempt("null", () -> Optional.of(System.getProperty("nope")));
    }
}
