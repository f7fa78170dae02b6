import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

class Greeter {
    public List<String> names;
    public String title;

    public Greeter() {}

    String greet() {
        return "hello";
    }
}

public class Main {
    private static final Map<Class<?>, Object> services = new HashMap<>();

    static <T> T service(Class<T> type) throws ReflectiveOperationException {
        if (!services.containsKey(type)) {
            services.put(type, type.getDeclaredConstructor().newInstance());
        }
        return type.cast(services.get(type));
    }

    @SuppressWarnings("unchecked")
    static <T> T[] filled(Class<T> type, T value, int count) {
        T[] items = (T[]) Array.newInstance(type, count);
        Arrays.fill(items, value);
        return items;
    }

    public static void main(String[] args) throws Exception {
        System.out.println(service(Greeter.class).greet() + " " + (service(Greeter.class) == service(Greeter.class)));
        System.out.println(Arrays.toString(filled(String.class, "ab", 3)));
        for (Field field : Greeter.class.getDeclaredFields()) {
            Type type = field.getGenericType();
            if (type instanceof ParameterizedType generic) {
                System.out.println(type.getTypeName() + " of " + generic.getActualTypeArguments()[0].getTypeName());
            } else if (type instanceof Class<?> plain) {
                System.out.println(plain.getName());
            }
        }
    }
}
