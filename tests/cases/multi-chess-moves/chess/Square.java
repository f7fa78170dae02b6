package chess;

public record Square(int file, int rank) {
    public static Square of(String name) { return new Square(name.charAt(0) - 'a', name.charAt(1) - '1'); }

    public Square plus(int[] step) { return new Square(file + step[0], rank + step[1]); }
    public boolean isOnBoard() { return (file | rank) >>> 3 == 0; }

    @Override public String toString() { return (char) ('a' + file) + "" + (rank + 1); }
}
