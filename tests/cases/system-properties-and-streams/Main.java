import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Arrays;

public class Main {
    public static void main(String[] args) {
        System.out.println(System.getProperty("app.mode", "slow") + " " + System.getProperty("app.mode"));
        System.setProperty("app.mode", "fast");
        System.setProperty("app.debug", "TRUE");
        System.out.println(System.getProperty("app.mode") + " " + Boolean.getBoolean("app.debug") + " " + Integer.getInteger("app.size", 8));
        System.out.println(System.clearProperty("app.mode") + " " + Boolean.parseBoolean("yes"));

        PrintStream original = System.out;
        ByteArrayOutputStream captured = new ByteArrayOutputStream();
        System.setOut(new PrintStream(captured));
        System.out.print(2.0);
        System.out.print(new char[] {'o', 'k'});
        System.out.printf("%3d", 7).print(false);
        System.setOut(original);
        System.out.println("[" + captured + "]");

        int[] numbers = {1, 2, 3, 4, 5};
        System.arraycopy(numbers, 0, numbers, 1, 4);
        try {
            System.arraycopy(numbers, 3, numbers, 0, 3);
        } catch (ArrayIndexOutOfBoundsException e) {
            System.out.println("past the end");
        }
        System.out.println(Arrays.toString(numbers));
        long start = System.nanoTime();
        System.out.println(System.nanoTime() - start >= 0);
    }
}
