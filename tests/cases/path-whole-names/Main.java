import java.io.File;
import java.nio.file.Path;
import java.nio.file.Paths;

public class Main {
    public static void main(String[] args) throws Exception {
        Path path = Paths.get("logs", "2024", "app.log");
        System.out.println(path.endsWith(".log") + " " + path.endsWith("app.log") + " " + path.startsWith("log"));
        System.out.println(path.getNameCount() + " " + path.getName(1) + " " + path.subpath(0, 2));
        System.out.println(path.getFileName() + " " + path.getParent() + " " + Path.of("alone").getParent());
        System.out.println(path.resolveSibling("old.log") + " " + path.resolve("/etc"));
        System.out.println(Path.of("a/./b/../../../c").normalize());
        System.out.println("[" + path.relativize(path) + "] " + path.relativize(Path.of("logs/x")));
        path.forEach(System.out::println);
        String folder = "data/";
        System.out.println(Path.of(folder).getFileName() + " " + new File(folder).getName());
        System.out.println(new File(folder, "/abs.txt") + " " + Path.of(folder, "/abs.txt"));
        System.out.println(new File("data" + File.separator + "x").getParentFile().getName());
    }
}
