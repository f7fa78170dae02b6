public class Main {
    public static void main(String[] args) {
        double huge = 1e20, nan = Double.NaN;
        System.out.println((int) huge + " " + (long) -huge + " " + (int) nan + " " + (short) huge + " " + (byte) 300.7 + " " + (int) (char) -1);
        System.out.println((int) 3.99 + " " + (int) -3.99 + " " + (int) 1e10);
        long ms = 24 * 60 * 60 * 1000 * 1000;
        System.out.println(ms);
        System.out.println(Math.abs(Integer.MIN_VALUE));
        int min = Integer.MIN_VALUE, minusOne = -1;
        System.out.println(min / minusOne + " " + min % minusOne);
        int i = 10;
        i *= 1.55;
        System.out.println(i);
    }
}
