package planner.system;

import java.util.HashMap;
import java.util.Map;

public class Environment {
    private final Map<String, String> values = new HashMap<>();
    private final Console console;

    public Environment(Console console) { this.console = console; }

    public String get(String key) { return values.getOrDefault(key, "unset"); }

    public void set(String key, String value) {
        console.write(key + " was " + values.put(key, value));
    }
}
