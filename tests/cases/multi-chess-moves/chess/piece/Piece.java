package chess.piece;

import chess.*;
import java.util.*;

public abstract class Piece {
    private final Color color;

    protected Piece(Color color) { this.color = color; }

    public final Color getColor() { return color; }
    public abstract char getLetter();
    protected abstract int[][] getSteps();
    int getReach() { return 1; }

    public List<Square> moves(Board board, Square from) {
        List<Square> moves = new ArrayList<>();
        steps:
        for (int[] step : getSteps()) {
            Square to = from;
            for (int n = 0; n < getReach() && (to = to.plus(step)).isOnBoard(); n++) {
                Piece other = board.get(to);
                if (other == null || other.color != color) moves.add(to);
                if (other != null) continue steps;
            }
        }
        return moves;
    }

    @Override
    public String toString() { return String.valueOf(color == Color.WHITE ? getLetter() : (char) (getLetter() + 32)); }
}
