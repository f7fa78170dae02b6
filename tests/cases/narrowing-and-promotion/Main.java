public class Main {
    static final int SHIFT = 33;
    static final long BIG = 1L << 40;
    static final byte FLAG = (byte) 0x80;

    static String kind(int n) { return "int"; }
    static String kind(long n) { return "long"; }
    static String kind(Object o) { return "object"; }
    static String kind(char c) { return "char"; }

    public static void main(String[] args) {
        byte b = 127;
        b++;
        short s = (short) 40000;
        s >>>= 4;
        char c = 'a';
        c *= 1.1;
        long wide = 1 << SHIFT;
        int cut = (int) BIG + (int) 3.99e12 + (int) Double.NaN;
        System.out.println(b + " " + s + " " + c + " " + wide + " " + cut + " " + FLAG + " " + (FLAG & 0xF0));
        System.out.println(-7 / 2 + " " + -7 % 2 + " " + (-7 >> 1) + " " + (-7 >>> 28) + " " + (1 << wide) + " " + 010);
        System.out.println((byte) 300.5 + " " + (int) (char) -1 + " " + (long) -0.9f + " " + (b >>> 1) + " " + (char) (c + 1));
        System.out.println('a' + 'b' + "c" + 'd' + 1 + 2);
        System.out.println(kind(b) + kind(c) + kind(1f) + kind(Integer.valueOf(1)) + kind(wide) + kind(true ? c : 0));
        int min = Integer.MIN_VALUE;
        System.out.println(min / -1 + " " + -min + " " + (min - 1) + " " + Math.abs(min));
        System.out.println(5 / 2.0 + " " + 1 / 3f + " " + (0.1f + 0.2f) + " " + 7 % -3.5 + " " + 1.0 / 0);
        try {
            System.out.println(1 / 0);
        } catch (ArithmeticException e) {
            System.out.println("no quotient");
        }
    }
}
