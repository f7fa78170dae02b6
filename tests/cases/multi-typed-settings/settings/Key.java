package settings;

import java.util.function.Function;

public abstract class Key<T> {
    final String name;
    final T fallback;

    Key(String name, T fallback) {
        this.name = name;
        this.fallback = fallback;
    }

    abstract T parse(String text);

    public static <T> Key<T> of(String name, Function<String, ? extends T> parser, T fallback) {
        return new Key<>(name, fallback) {
            @Override T parse(String text) { return parser.apply(text); }
        };
    }

    public static <E extends Enum<E>> Key<E> ofEnum(String name, Class<E> type, E fallback) {
        return of(name, text -> Enum.valueOf(type, text.toUpperCase()), fallback);
    }
}
