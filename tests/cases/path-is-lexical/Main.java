import java.nio.file.Path;

public class Main {
    public static void main(String[] args) throws Exception {
        System.out.println(Path.of("a//b/") + " " + Path.of("a/../../b/./c").normalize() + " " + Path.of("a").getParent() + " " + Path.of("a", "/b") + Path.of("abc/d").startsWith("ab") + Path.of("a/b").endsWith("b"));
        System.out.println(Path.of("/").getFileName());
    }
}
