import java.io.*;
import java.nio.file.Files;
import java.util.Arrays;

public class Main {
    static boolean erase(File file) {
        File[] entries = file.listFiles();
        if (entries != null) {
            for (File entry : entries) {
                erase(entry);
            }
        }
        return file.delete();
    }

    public static void main(String[] args) throws Exception {
        File dir = Files.createTempDirectory("legacy").toFile();
        File missing = new File(dir, "missing");
        System.out.println(missing.length() + " " + missing.lastModified() + " " + missing.delete());
        System.out.println(missing.listFiles() == null);
        File deep = new File(dir, "a/b");
        System.out.println(deep.mkdir() + " " + deep.mkdirs() + " " + deep.mkdirs() + " " + deep.exists());
        File note = new File(dir, "note.txt");
        System.out.println(note.createNewFile() + " " + note.createNewFile());
        try (FileWriter writer = new FileWriter(note, true)) {
            writer.write(65);
        }
        FileOutputStream unclosed = new FileOutputStream(note, true);
        unclosed.write('B');
        System.out.println(note.length());
        unclosed.close();
        String[] names = dir.list();
        Arrays.sort(names);
        System.out.println(Arrays.toString(names));
        System.out.println(dir.listFiles((parent, name) -> name.endsWith(".txt")).length + " " + dir.listFiles(File::isDirectory).length);
        try (Reader reader = new FileReader(new File(missing, "x"))) {
            System.out.println(reader.read());
        } catch (FileNotFoundException e) {
            System.out.println("not found");
        }
        System.out.println(dir.delete() + " " + erase(dir));
    }
}
