import java.util.Arrays;
import java.util.Random;

public class Main {
    static int roll(Random dice) {
        return dice.nextInt(6) + 1;
    }

    public static void main(String[] args) {
        Random random = new Random(2024);
        for (int i = 0; i < 5; i++) {
            System.out.print(roll(random) + " ");
        }
        System.out.println();
        System.out.println(random.nextInt() + " " + random.nextLong() + " " + random.nextBoolean());
        System.out.println(random.nextDouble() + " " + random.nextFloat());
        System.out.println(random.nextInt(10, 20) + " " + random.nextInt(64) + " " + random.nextLong(1000));
        System.out.printf("%.6f %.6f%n", random.nextGaussian(), random.nextGaussian());
        byte[] salt = new byte[5];
        random.nextBytes(salt);
        System.out.println(Arrays.toString(salt));
        System.out.println(random.ints(4, 0, 100).boxed().toList());

        Random replayed = new Random();
        replayed.setSeed(2024);
        System.out.println(roll(replayed));
        try {
            new Random().nextInt(args.length);
        } catch (IllegalArgumentException e) {
            System.out.println(e.getMessage());
        }
    }
}
