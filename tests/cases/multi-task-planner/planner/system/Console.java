package planner.system;

public class Console {
    private final StringBuilder buffer = new StringBuilder();

    public void write(String line) { buffer.append("> ").append(line).append(System.lineSeparator()); }

    public void flush() {
        System.out.print(buffer);
        buffer.setLength(0);
    }
}
