import java.io.File;
import java.nio.file.Path;
import java.nio.file.Paths;

public class Main {
    public static void main(String[] args) throws Exception {
        Path p = Paths.get("src", "main", "..", "test", "App.java");
        System.out.println(p.normalize() + " " + p.getFileName() + " " + p.getParent() + " " + p.getNameCount() + " " + p.getName(1));
        System.out.println(Path.of("/a/b").relativize(Path.of("/a/c/d")) + " " + Path.of("a").getParent() + " " + p.endsWith(".java") + " " + p.startsWith("src"));
        System.out.println(p.resolveSibling("B.java") + " " + Path.of("a//b/"));
        for (Path part : Path.of("x/y")) System.out.println(part);
        File f = new File("dir", "report.final.txt");
        System.out.println(f.getName() + " " + f.getParent() + " " + f.exists() + " " + f.length() + " " + f.delete());
    }
}
