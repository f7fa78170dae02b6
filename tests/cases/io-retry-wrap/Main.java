import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

public class Main {
    static String load(int attempt) throws IOException {
        if (attempt < 2) throw new IOException("try " + attempt);
        return Files.readString(Path.of("nowhere.txt"));
    }

    static void log(IOException e) {
        System.out.println(e instanceof NoSuchFileException ? "absent" : e.getMessage());
    }

    static void guarded() throws IOException {
        try {
            load(0);
        } catch (RuntimeException e) {
            System.out.println("wrong");
        }
    }

    public static void main(String[] args) throws Exception {
        IOException last = null;
        for (int i = 0; i < 3; i++) {
            try {
                load(i);
            } catch (IOException e) {
                last = e;
                log(e);
            }
        }
        try {
            guarded();
        } catch (IOException e) {
            System.out.println(new UncheckedIOException(e).getCause().getMessage() + (last != null));
        }
    }
}
