package planner.task;

import java.util.*;

public class Task implements Runnable {
    public enum Type { CPU, IO }

    private final String name;
    private final Type type;
    private final int time;
    private final Action action;
    private final List<Task> needs = new ArrayList<>();

    public Task(String name, Type type, int time, Action action) {
        this.name = Objects.requireNonNull(name);
        this.type = type;
        this.time = time;
        this.action = action;
    }

    public String getName() { return name; }
    public Type getType() { return type; }
    public int getTime() { return time; }
    public List<Task> getNeeds() { return needs; }
    public void after(Task... others) { needs.addAll(Arrays.asList(others)); }

    @Override
    public void run() { action.perform(this); }
}
