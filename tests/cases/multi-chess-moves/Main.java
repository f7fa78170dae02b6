import chess.Board;
import chess.Color;
import chess.Square;
import chess.piece.*;

public class Main {
    public static void main(String[] args) {
        Board board = new Board();
        board.place("d4", new Slider.Rook(Color.WHITE));
        board.place("b2", new Slider.Bishop(Color.WHITE));
        board.place("f5", new Knight(Color.BLACK));
        board.place("d7", new Piece(Color.BLACK) {
            @Override public char getLetter() { return 'P'; }
            @Override protected int[][] getSteps() { return new int[][] {{0, getColor().direction}}; }
        });
        System.out.print(board);
        for (Square square : board) {
            Piece piece = board.get(square);
            System.out.println(piece + "" + square + " " + piece.moves(board, square));
        }
        System.out.println(board.firstCapture(Color.WHITE) + ", " + board.firstCapture(Color.WHITE.opposite()));
    }
}
