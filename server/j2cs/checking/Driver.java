import java.io.*;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;

/** Runs the rows of plan.txt, each `check exclusion index...`, and writes one line a row to results.txt. */
public class Driver {
    static final StringBuilder NOTES = new StringBuilder();
    static volatile long started = System.nanoTime();
    static boolean hasScratch;

    static void note(String text) {
        NOTES.append(text).append(" | ");
    }

    static Path scratch() throws IOException {
        Path folder = Path.of("scratch");
        if (!hasScratch && Files.exists(folder)) {
            try (var paths = Files.walk(folder)) {
                paths.sorted(Comparator.reverseOrder()).forEach(path -> path.toFile().delete());
            }
        }
        hasScratch = true;
        Files.createDirectories(folder);
        return folder;
    }

    public static void main(String[] args) throws Exception {
        Map<String, Method> methods = new HashMap<>();
        for (Method method : Class.forName("Checks").getDeclaredMethods()) methods.put(method.getName(), method);
        Thread.ofPlatform().daemon().start(() -> {
            while (System.nanoTime() - started < Long.parseLong(args[0]) * 1_000_000_000L) {
                java.util.concurrent.locks.LockSupport.parkNanos(200_000_000L);
            }
            Runtime.getRuntime().halt(3);
        });
        System.setErr(new PrintStream(OutputStream.nullOutputStream()));
        try (var results = new PrintStream(new FileOutputStream("results.txt"), false, StandardCharsets.US_ASCII)) {
            for (String row : Files.readAllLines(Path.of("plan.txt"))) {
                started = System.nanoTime();
                results.print(escaped(run(methods, row.split(" "))) + "\n");
            }
        }
        Runtime.getRuntime().halt(0);
    }

    static String run(Map<String, Method> methods, String[] row) throws Exception {
        Object[] indexes = Arrays.stream(row).skip(2).map(Integer::valueOf).toArray();
        var printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
        Thread.interrupted();
        try {
            hasScratch = false;
            if (!row[1].equals("-") && (Boolean) methods.get(row[1]).invoke(null, indexes)) return "?";
            NOTES.setLength(0);
            hasScratch = false;
            methods.get(row[0]).invoke(null, indexes);
            return NOTES.length() > 100_000 ? "?" : "=" + NOTES + printed.toString(StandardCharsets.UTF_8);
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof VirtualMachineError) return "?";
            var names = new StringJoiner(" ", "!", "");
            for (Class<?> c = e.getCause().getClass(); c != Object.class; c = c.getSuperclass()) names.add(c.getName());
            return names.toString().replace('$', '.');
        }
    }

    static String escaped(String text) {
        var result = new StringBuilder();
        for (char c : text.toCharArray()) {
            if (c < ' ' || c > '~') result.append("\\u").append(HexFormat.of().toHexDigits(c));
            else result.append(c);
        }
        return result.toString();
    }
}
