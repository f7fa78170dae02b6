package chess.piece;

import chess.Color;

public abstract class Slider extends Piece {
    private final int[][] steps;

    private Slider(Color color, int x, int y) {
        super(color);
        steps = new int[][] {{x, y}, {-y, x}, {-x, -y}, {y, -x}};
    }

    @Override public int[][] getSteps() { return steps; }
    @Override int getReach() { return 7; }

    public static class Rook extends Slider {
        public Rook(Color color) { super(color, 1, 0); }
        @Override public char getLetter() { return 'R'; }
    }

    public static class Bishop extends Slider {
        public Bishop(Color color) { super(color, 1, 1); }
        @Override public char getLetter() { return 'B'; }
    }
}
