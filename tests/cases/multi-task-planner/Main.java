import java.util.List;
import planner.Planner;
import planner.system.Console;
import planner.system.Environment;
import planner.task.Action;
import planner.task.Task;

/** The project's names are those of .NET's own types and namespaces. */
public class Main {
    public static void main(String[] args) {
        Console console = new Console();
        Environment environment = new Environment(console);
        Action say = task -> console.write("run " + task.getName());
        Task fetch = new Task("fetch", Task.Type.IO, 4, say);
        Task compile = new Task("compile", Task.Type.CPU, 9, say.andThen(task -> environment.set("built", "yes")));
        Task docs = new Task("docs", Task.Type.CPU, 2, Action.NOTHING);
        Task ship = new Task("ship", Task.Type.IO, 1, task -> console.write("built=" + environment.get("built")));
        compile.after(fetch);
        docs.after(fetch);
        ship.after(compile, docs);

        Planner planner = new Planner(List.of(ship, docs, compile, fetch));
        planner.run();
        System.out.println(planner.criticalPath() + " " + planner.timeByType());
        fetch.after(ship);
        try {
            planner.run();
        } catch (IllegalStateException e) {
            console.write(e.getMessage());
        }
        console.flush();
    }
}
