import java.util.*;
import java.io.*;

public class Main {
    public static void main(String[] args) throws IOException {
        Properties defaults = new Properties();
        defaults.setProperty("port", "80");
        Properties settings = new Properties(defaults);
        settings.load(new StringReader("# servers\nhost = a.example\npath: C:\\\\tmp\\\n    \\\\x\nmy\\ name caf\\u00e9"));
        System.out.println(settings.getProperty("port") + " " + settings.get("port") + " " + settings.getProperty("user", "nobody"));
        System.out.println(new TreeSet<>(settings.stringPropertyNames()));
        ByteArrayOutputStream saved = new ByteArrayOutputStream();
        settings.store(saved, "two\nlines");
        String[] lines = saved.toString().split("\\R");
        lines[2] = "date";
        System.out.println(String.join("\n", lines));
    }
}
