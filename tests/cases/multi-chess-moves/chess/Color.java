package chess;

public enum Color {
    WHITE(1), BLACK(-1);

    public final int direction;

    Color(int direction) { this.direction = direction; }

    public Color opposite() { return this == WHITE ? BLACK : WHITE; }
}
