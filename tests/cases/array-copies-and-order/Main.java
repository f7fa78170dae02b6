import java.util.*;

public class Main {
    public static void main(String[] args) {
        int[] numbers = {5, 3, 9, 1};
        System.out.println(Arrays.toString(Arrays.copyOfRange(numbers, 2, 6)));
        Arrays.sort(numbers, 0, 3);
        Arrays.fill(numbers, 1, 2, -4);
        System.out.println(Arrays.toString(numbers) + " " + Arrays.hashCode(numbers));
        byte[] bytes = {1, -2, 127};
        Arrays.sort(bytes);
        double[] reals = {Double.NaN, 0.0, -0.0, 1};
        Arrays.sort(reals);
        System.out.println(Arrays.toString(bytes) + " " + Arrays.toString(reals));
        Integer[] boxed = {1, 3, 2};
        Arrays.sort(boxed, Collections.reverseOrder());
        List<Integer> list = new ArrayList<>(Arrays.asList(boxed));
        list.remove(1);
        list.remove(Integer.valueOf(1));
        System.out.println(list + " " + Arrays.deepToString(new int[][] {{1}, {2, 3}}));
    }
}
