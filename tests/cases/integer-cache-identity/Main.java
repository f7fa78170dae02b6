public class Main {
    public static void main(String[] args) {
        Integer a = 127, b = 127, c = 1000, d = 1000;
        System.out.println((a == b) + " " + (c == d) + " " + c.equals(d));
        Long big = 5L;
        System.out.println(big.equals(5) + " " + big.equals(5L));
        String x = new String("hi");
        System.out.println((x == "hi") + " " + x.equals("hi") + " " + (x.intern() == "hi"));
    }
}
