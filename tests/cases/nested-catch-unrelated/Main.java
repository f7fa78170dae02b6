import java.util.ArrayList;
import java.util.List;

public class Main {
    static void read(List<String> items, int index) {
        try {
            try {
                System.out.println(Integer.parseInt(items.get(index)));
            } catch (IllegalArgumentException e) {
                System.out.println("bad argument");
            }
        } catch (IndexOutOfBoundsException e) {
            System.out.println("bad index");
        } catch (NumberFormatException e) {
            System.out.println("never");
        }
    }

    public static void main(String[] args) {
        List<String> items = new ArrayList<>(List.of("1", "x"));
        for (int index = 0; index < 3; index++) {
            read(items, index);
        }
    }
}
