import java.io.*;
import java.util.List;
import settings.Key;
import settings.Settings;
import settings.text.Reader;

public class Main {
    enum Mode { FAST, SAFE }

    static final Key<Integer> PORT = Key.of("port", Integer::valueOf, 80);
    static final Key<Boolean> DEBUG = Key.of("debug", Boolean::parseBoolean, false);
    static final Key<Mode> MODE = Key.ofEnum("mode", Mode.class, Mode.SAFE);
    static final Key<List<String>> HOSTS = Key.of("hosts", text -> List.of(text.split(",")), List.of());

    public static void main(String[] args) throws IOException {
        Settings settings = new Settings(PORT, DEBUG, MODE, HOSTS);
        settings.watch(PORT, (old, now) -> System.out.println("port " + old + " -> " + now));
        String text = "# a server\nport = 8000\nmode = fast\nhosts = a,b\ndebug\ncolour = red\nport = many\n";
        try (Reader reader = new Reader(new StringReader(text))) {
            while (reader.hasNext()) {
                try {
                    settings.assign(reader.next());
                } catch (Settings.InvalidException e) {
                    System.out.println("line " + reader.getLine() + ": " + e.getMessage() + (e.getCause() != null ? "!" : ""));
                }
            }
        }
        settings.set(PORT, settings.get(PORT) + 1);
        int port = settings.get(PORT);
        if (!settings.get(DEBUG)) System.out.println(port + " " + settings.get(MODE) + " " + settings.get(HOSTS).size());
        System.out.println(settings);
    }
}
