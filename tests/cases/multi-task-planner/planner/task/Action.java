package planner.task;

@FunctionalInterface
public interface Action {
    Action NOTHING = task -> {};

    void perform(Task task);

    default Action andThen(Action next) {
        return task -> {
            perform(task);
            next.perform(task);
        };
    }
}
