package chess.piece;

import chess.Color;

public final class Knight extends Piece {
    private static final int[][] STEPS = {
        {1, 2}, {2, 1}, {2, -1}, {1, -2}, // to the right
        {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2},
    };

    public Knight(Color color) { super(color); }

    @Override public char getLetter() { return 'N'; }
    @Override protected int[][] getSteps() { return STEPS; }
}
