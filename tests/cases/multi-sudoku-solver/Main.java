import java.util.*;

/** Solves a sudoku by elimination and search. */
public class Main {
    private static final String PUZZLE = """
            53. .7. ...
            6.. 195 ...
            .98 ... .6.

            8.. .6. ..3
            4.. 8.3 ..1
            7.. .2. ..6

            .6. ... 28.
            ... 419 ..5
            ... .8. .79
            """;

    static final class Grid implements Cloneable {
        static final int SIZE = 9;
        static final int ALL;
        private static final int[][] BOX = new int[SIZE][SIZE];

        static {
            int all = 0;
            for (int r = 0; r < SIZE; r++) {
                all |= 1 << r + 1;
                for (int c = 0; c < SIZE; c++) BOX[r][c] = r / 3 * 3 + c / 3;
            }
            ALL = all;
        }

        private byte[] cells = new byte[SIZE * SIZE];

        static Grid parse(CharSequence text) {
            Grid grid = new Grid();
            for (int i = 0, at = 0; i < text.length(); i++) {
                char ch = text.charAt(i);
                if (Character.isWhitespace(ch)) continue;
                grid.cells[at++] = (byte) (ch == '.' ? 0 : ch - '0');
            }
            return grid;
        }

        int get(int row, int column) { return cells[row * SIZE + column]; }
        void set(int row, int column, int value) { cells[row * SIZE + column] = (byte) value; }

        int candidates(int row, int column) {
            int mask = ALL;
            for (int r = 0; r < SIZE; r++)
                for (int c = 0; c < SIZE; c++)
                    if (r == row || c == column || BOX[r][c] == BOX[row][column]) mask &= ~(1 << get(r, c));
            return mask;
        }

        @Override
        public Grid clone() {
            try {
                Grid copy = (Grid) super.clone();
                copy.cells = cells.clone();
                return copy;
            } catch (CloneNotSupportedException e) {
                throw new AssertionError(e);
            }
        }

        @Override
        public boolean equals(Object o) { return o instanceof Grid other && Arrays.equals(cells, other.cells); }

        @Override
        public int hashCode() { return Arrays.hashCode(cells); }

        @Override
        public String toString() {
            StringBuilder out = new StringBuilder();
            for (int i = 0; i < cells.length; i++) out.append(cells[i]).append(i % SIZE == SIZE - 1 ? '\n' : ' ');
            return out.toString();
        }
    }

    static class Solver {
        long steps;

        Optional<Grid> solve(Grid start) {
            class Choice {
                final int row, column, mask;

                Choice(int row, int column) {
                    this.row = row;
                    this.column = column;
                    mask = start.candidates(row, column);
                    steps++;
                }

                int count() { return Integer.bitCount(mask); }
            }

            Choice best = null;
            search:
            for (int row = 0; row < Grid.SIZE; row++) {
                for (int column = 0; column < Grid.SIZE; column++) {
                    if (start.get(row, column) != 0) continue;
                    Choice choice = new Choice(row, column);
                    if (best == null || choice.count() < best.count()) best = choice;
                    if (best.count() <= 1) break search;
                }
            }
            if (best == null) return Optional.of(start);
            for (int mask = best.mask; mask != 0; mask &= mask - 1) {
                Grid next = start.clone();
                next.set(best.row, best.column, Integer.numberOfTrailingZeros(mask));
                Optional<Grid> solved = solve(next);
                if (solved.isPresent()) return solved;
            }
            return Optional.empty();
        }
    }

    public static void main(String[] args) {
        Grid puzzle = Grid.parse(PUZZLE);
        Solver solver = new Solver();
        Grid solved = solver.solve(puzzle).orElseThrow();
        System.out.print(solved);
        System.out.println(solver.steps + " " + solved.equals(puzzle) + " " + solved.equals(solved.clone()));
        int complete = 0;
        rows:
        for (int row = 0; row < Grid.SIZE; row++) {
            for (int column = 0; column < 2; column++) {
                if (puzzle.get(row, column) == 0) continue rows;
            }
            complete++;
        }
        puzzle.set(0, 2, 1);
        System.out.println(complete + " " + solver.solve(puzzle).map(Grid::toString).orElse("no solution"));
    }
}
