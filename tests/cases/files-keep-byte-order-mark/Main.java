import java.io.*;
import java.nio.charset.*;
import java.nio.file.*;
import java.util.List;
import java.util.stream.Stream;

public class Main {
    public static void main(String[] args) throws Exception {
        Path file = Files.createTempFile("text", ".csv");
        Files.write(file, new byte[] {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF, 'i', 'd', '\r', '\n', '1'});
        System.out.println((int) Files.readString(file).charAt(0) + " " + Files.readAllLines(file).get(0).length());
        Files.write(file, List.of("caf\u00e9", "tea"), StandardCharsets.ISO_8859_1);
        try {
            Files.readString(file);
        } catch (MalformedInputException e) {
            System.out.println("not UTF-8");
        }
        try (BufferedReader reader = new BufferedReader(new FileReader(file.toFile()))) {
            String line;
            while ((line = reader.readLine()) != null) {
                System.out.println(line.length() + " " + (int) line.charAt(line.length() - 1));
            }
        }
        try (BufferedWriter writer = Files.newBufferedWriter(file, StandardCharsets.UTF_8)) {
            writer.write("a");
            writer.newLine();
            writer.append('b').append("c");
        }
        try (Stream<String> lines = Files.lines(file)) {
            System.out.println(lines.map(String::toUpperCase).toList() + " " + Files.size(file));
        }
        Files.delete(file);
    }
}
