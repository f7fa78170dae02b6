public class Main {
    public static void main(String[] args) {
        System.out.println(Math.floorMod(-7, 3) + " " + Math.floorDiv(-7, 2) + " " + -7 % 3 + " " + -7.5 % 2);
        try {
            Math.addExact(Integer.MAX_VALUE, 1);
        } catch (ArithmeticException e) {
            System.out.println("overflow: " + e.getMessage());
        }
        try {
            int zero = 0;
            System.out.println(1 / zero);
        } catch (ArithmeticException e) {
            System.out.println(e.getMessage());
        }
        System.out.println(1.0 / 0 + " " + 0.0 / 0 + " " + -0.0 + " " + Math.signum(-2.5) + " " + Math.rint(2.5) + " " + Math.ceil(-0.5));
        System.out.println(Math.cbrt(27) + " " + Math.log10(1000) + " " + Math.toDegrees(Math.PI) + " " + Math.max(1, 2L) + " " + Math.clamp(15, 0, 10));
        System.out.println(Math.round(3.14159 * 100) / 100.0);
    }
}
