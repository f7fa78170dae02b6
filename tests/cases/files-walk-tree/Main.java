import java.io.File;
import java.nio.file.*;
import java.util.Comparator;
import java.util.stream.Stream;

public class Main {
    public static void main(String[] args) throws Exception {
        Path root = Files.createTempDirectory("tree");
        Files.createDirectories(root.resolve("src/main"));
        Files.writeString(root.resolve("src/main/A.java"), "class A {}");
        Files.writeString(root.resolve("src/.hidden"), "");
        Files.writeString(root.resolve("README.md"), "hello");
        try (Stream<Path> paths = Files.walk(root)) {
            paths.map(root::relativize).sorted().forEach(path -> System.out.println("[" + path + "]"));
        }
        System.out.println(Files.walk(root, 1).count() + " " + Files.walk(root).filter(Files::isRegularFile).count());
        PathMatcher sources = FileSystems.getDefault().getPathMatcher("glob:**/*.{java,kt}");
        System.out.println(Files.walk(root).filter(sources::matches).map(Path::getFileName).toList());
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(root, "*.md")) {
            for (Path entry : entries) {
                System.out.println(entry.getFileName());
            }
        }
        Files.walk(root).sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        System.out.println(Files.exists(root));
    }
}
