import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** Prints the most frequent words of a text file. */
public class WordCount {
    public static void main(String[] args) throws IOException {
        Map<String, Integer> counts = new HashMap<>();
        for (String line : Files.readAllLines(Path.of(args[0]))) {
            for (String word : line.toLowerCase().split("\\W+")) {
                if (!word.isEmpty()) {
                    counts.put(word, counts.getOrDefault(word, 0) + 1);
                }
            }
        }

        StringBuilder table = new StringBuilder();
        counts.entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                .limit(Math.min(counts.size(), 10))
                .forEach(entry -> table.append(String.format("%6d %s%n", entry.getValue(), entry.getKey())));
        System.out.print(table.toString());
    }
}
