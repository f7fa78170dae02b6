package planner;

import java.util.*;
import java.util.stream.Collectors;
import planner.task.Task;
import planner.util.Math;
import planner.util.Queue;

public class Planner implements Runnable {
    private final List<Task> tasks;

    public Planner(List<Task> tasks) { this.tasks = tasks; }

    @Override
    public void run() {
        Set<Task> done = new HashSet<>();
        Queue<Task> waiting = new Queue<>(tasks);
        for (int idle = 0; !waiting.isEmpty(); ) {
            Task task = waiting.take();
            if (done.containsAll(task.getNeeds())) {
                task.run();
                done.add(task);
                idle = 0;
            } else if (++idle > tasks.size()) {
                throw new IllegalStateException("cycle at " + task.getName());
            } else {
                waiting.put(task);
            }
        }
    }

    public int criticalPath() { return Math.max(tasks.stream().mapToInt(this::finish).toArray()); }

    private int finish(Task task) {
        int start = 0;
        for (Task need : task.getNeeds()) start = java.lang.Math.max(start, finish(need));
        return start + task.getTime();
    }

    public Map<Task.Type, Integer> timeByType() {
        return tasks.stream().collect(Collectors.groupingBy(Task::getType, TreeMap::new, Collectors.summingInt(Task::getTime)));
    }
}
