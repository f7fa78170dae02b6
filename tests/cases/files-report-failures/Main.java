import java.io.IOException;
import java.nio.file.*;

public class Main {
    public static void main(String[] args) throws Exception {
        Path dir = Files.createTempDirectory("faults");
        Path file = Files.writeString(dir.resolve("a.txt"), "one");
        try {
            Files.createFile(file);
        } catch (FileAlreadyExistsException e) {
            System.out.println("exists, and still holds " + Files.readString(file));
        } catch (IOException e) {
            System.out.println("other");
        }
        try {
            Files.delete(dir.resolve("missing"));
        } catch (NoSuchFileException e) {
            System.out.println("nothing to delete");
        }
        try {
            Files.delete(dir);
        } catch (DirectoryNotEmptyException e) {
            System.out.println("not empty");
        }
        try {
            Files.createDirectory(dir.resolve("x/y"));
        } catch (NoSuchFileException e) {
            System.out.println("no parent");
        }
        try {
            Files.writeString(dir.resolve("log"), "x", StandardOpenOption.APPEND);
        } catch (NoSuchFileException e) {
            System.out.println("append does not create");
        }
        try {
            Files.readString(dir);
        } catch (IOException e) {
            System.out.println("a folder has no text");
        }
        Files.writeString(file, "two", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        Files.writeString(file, "X", StandardOpenOption.WRITE);
        System.out.println(Files.readString(file) + " " + Files.size(file));
        Files.delete(file);
        Files.delete(dir);
    }
}
