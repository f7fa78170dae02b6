import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;

class Account {
    public static final int MAX_WITHDRAWAL = 500;
    private final String owner;
    private int balance = 20;

    public Account(String owner) {
        this.owner = owner;
    }

    private int withdraw(int amount) {
        if (amount > balance) {
            throw new IllegalStateException(owner + " is short");
        }
        return balance -= amount;
    }
}

record Point(int x, String label) {}

public class Main {
    public static void main(String[] args) throws Exception {
        Class<?> type = Class.forName("Account");
        Constructor<?> constructor = type.getConstructor(String.class);
        Object account = constructor.newInstance("guest");
        for (Field field : type.getDeclaredFields()) {
            field.setAccessible(true);
            System.out.println(Modifier.toString(field.getModifiers()) + " " + field.getType().getSimpleName() + " "
                    + field.getName() + " = " + field.get(account) + " " + Modifier.isStatic(field.getModifiers()));
        }
        System.out.println(Account.class.getField("MAX_WITHDRAWAL").getLong(null));
        Field balance = Account.class.getDeclaredField("balance");
        balance.setAccessible(true);
        balance.setInt(account, 70);
        Method withdraw = type.getDeclaredMethod("withdraw", int.class);
        withdraw.setAccessible(true);
        System.out.println(withdraw.getName() + " " + withdraw.invoke(account, 30));
        try {
            withdraw.invoke(account, 99);
        } catch (InvocationTargetException e) {
            System.out.println(e.getCause().getMessage());
        }
        try {
            type.getMethod("withdraw", int.class);
        } catch (NoSuchMethodException e) {
            System.out.println("not public: " + e.getMessage());
        }
        for (RecordComponent component : Point.class.getRecordComponents()) {
            System.out.println(component.getName() + "=" + component.getAccessor().invoke(new Point(3, "peak")));
        }
    }
}
