import java.util.Arrays;
import java.util.Collections;

public class Main {
    public static void main(String[] args) throws Exception {
        int[][] g = new int[2][3];
        for (int[] row : g) { Arrays.setAll(row, i -> i * i); }
        System.arraycopy(g[0], 0, g[0], 1, 2);
        int[][] copy = Arrays.stream(g).map(int[]::clone).toArray(int[][]::new);
        System.out.println(Arrays.deepToString(g) + Arrays.deepEquals(g, copy) + Arrays.mismatch(g[0], g[1]) + Arrays.stream(g).flatMapToInt(Arrays::stream).sum());
        Integer[] boxed = {2, 3, 1};
        Arrays.sort(boxed, Collections.reverseOrder());
        System.out.println(Arrays.asList(boxed));
    }
}
