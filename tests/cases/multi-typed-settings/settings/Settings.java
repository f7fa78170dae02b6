package settings;

import java.util.*;
import java.util.function.BiConsumer;

public class Settings {
    public static class InvalidException extends Exception {
        InvalidException(String message, Throwable cause) { super(message, cause); }
    }

    private final Map<String, Key<?>> keys = new LinkedHashMap<>();
    private final Map<Key<?>, Object> values = new HashMap<>();
    private final Map<Key<?>, BiConsumer<Object, Object>> watchers = new HashMap<>();

    public Settings(Key<?>... known) {
        for (Key<?> key : known) keys.put(key.name, key);
    }

    @SuppressWarnings("unchecked")
    public <T> T get(Key<T> key) { return (T) values.getOrDefault(key, key.fallback); }

    @SuppressWarnings("unchecked")
    public <T> void watch(Key<T> key, BiConsumer<T, T> watcher) { watchers.put(key, (a, b) -> watcher.accept((T) a, (T) b)); }

    public <T> void set(Key<T> key, T value) {
        if (watchers.containsKey(key)) watchers.get(key).accept(get(key), value);
        values.put(key, value);
    }

    public void assign(Map.Entry<String, String> entry) throws InvalidException {
        Key<?> key = keys.get(entry.getKey());
        if (key == null) throw new InvalidException("unknown " + entry.getKey(), null);
        try {
            parseInto(key, entry.getValue());
        } catch (IllegalArgumentException e) {
            throw new InvalidException("bad " + key.name, e);
        }
    }

    private <T> void parseInto(Key<T> key, String text) { set(key, key.parse(text)); }

    @Override
    public String toString() { return keys.values().stream().map(key -> key.name + "=" + get(key)).toList().toString(); }
}
