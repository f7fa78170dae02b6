package json;

public class JsonException extends IllegalArgumentException {
    private final int position;

    public JsonException(int position, String format, Object... arguments) {
        super(String.format(format, arguments));
        this.position = position;
    }

    public int getPosition() { return position; }
}
