package chess;

import chess.piece.Piece;
import java.util.*;
import java.util.stream.IntStream;

public class Board implements Iterable<Square> {
    private final Piece[][] board = new Piece[8][8];

    public void place(String name, Piece piece) {
        Square square = Square.of(name);
        board[square.rank()][square.file()] = piece;
    }

    public Piece get(Square square) { return board[square.rank()][square.file()]; }

    @Override
    public Iterator<Square> iterator() {
        return IntStream.range(0, 64).mapToObj(i -> new Square(i % 8, i / 8)).filter(s -> get(s) != null).iterator();
    }

    public String firstCapture(Color color) {
        String found;
        search: {
            for (Square from : this) {
                if (get(from).getColor() != color) continue;
                for (Square to : get(from).moves(this, from)) {
                    if (get(to) != null) {
                        found = from + "x" + to;
                        break search;
                    }
                }
            }
            found = "none";
        }
        return color + " " + found;
    }

    @Override
    public String toString() {
        StringBuilder out = new StringBuilder();
        for (int rank = 7; rank >= 0; rank--, out.append('\n')) {
            for (Piece piece : board[rank]) out.append(Objects.toString(piece, "."));
        }
        return out.toString();
    }
}
