import java.lang.ref.WeakReference;
import java.util.logging.Level;
import java.util.logging.Logger;

public class Main {
    private static final Logger SHOP = Logger.getLogger("shop");
    private static final Logger ORDERS = Logger.getLogger("shop.orders");

    static String costly(String text) {
        System.out.println("built " + text);
        return text;
    }

    public static void main(String[] args) {
        SHOP.setUseParentHandlers(false);
        ORDERS.fine(() -> costly("hidden"));
        ORDERS.info(() -> costly("shown"));
        SHOP.setLevel(Level.FINE);
        ORDERS.fine(() -> costly("inherited"));
        ORDERS.log(Level.WARNING, "{0} left", 3);
        System.out.println(ORDERS.getLevel() + " " + ORDERS.isLoggable(Level.FINER) + " " + Level.parse("900"));
        WeakReference<Logger> reference = new WeakReference<>(ORDERS);
        System.out.println(reference.get() == Logger.getLogger("shop.orders"));
        reference.clear();
        System.out.println(reference.get() == null);
    }
}
