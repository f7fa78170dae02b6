import java.util.InputMismatchException;
import java.util.Scanner;
import java.util.StringTokenizer;

public class Main {
    public static void main(String[] args) {
        try (Scanner in = new Scanner("3\nAda Lovelace\n1.5 x 2,000\n")) {
            System.out.println(in.nextInt());
            System.out.println("[" + in.nextLine() + "] [" + in.nextLine() + "]");
            double sum = 0;
            while (in.hasNext()) {
                try {
                    sum += in.nextDouble();
                } catch (InputMismatchException e) {
                    System.out.println("skipped " + in.next());
                }
            }
            System.out.println(sum + " " + in.hasNextLine());
        }
        Scanner cells = new Scanner("a,,b").useDelimiter(",");
        while (cells.hasNext()) {
            System.out.println("<" + cells.next() + ">");
        }
        StringTokenizer tokens = new StringTokenizer("2*(3+ 4)", "*+() ", true);
        System.out.println(tokens.countTokens());
        while (tokens.hasMoreTokens()) {
            System.out.print(tokens.nextToken() + "|");
        }
        System.out.println();
    }
}
