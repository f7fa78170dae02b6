public class Main {
    static String parsed(String text) {
        try {
            return "ok " + Integer.parseInt(text);
        } catch (NumberFormatException e) {
            return "rejected";
        }
    }

    public static void main(String[] args) {
        int least = Integer.MIN_VALUE + args.length;
        System.out.println(Math.abs(least) + " " + Math.abs(Long.MIN_VALUE) + " " + Math.abs(-4));
        System.out.println(Math.floorMod(-7, 3) + " " + Math.floorDiv(-7, 2) + " " + Math.floorMod(7, -3) + " " + Math.ceilDiv(7, 2));
        try {
            System.out.println(Math.addExact(Integer.MAX_VALUE, 1));
        } catch (ArithmeticException e) {
            System.out.println("overflow");
        }
        try {
            System.out.println(Math.toIntExact(1L << 40));
        } catch (ArithmeticException e) {
            System.out.println("too large");
        }
        for (String text : new String[] {"+5", " 5", "2147483648", "", null, "1,000"}) {
            System.out.println(parsed(text));
        }
        System.out.println(Integer.toUnsignedString(-1) + " " + Integer.divideUnsigned(-2, 3) + " " + Long.toHexString(-255));
        System.out.println(Integer.bitCount(-8) + " " + Integer.highestOneBit(100) + " " + Integer.reverse(1) + " " + Long.numberOfTrailingZeros(0));
        System.out.println(Integer.decode("0x1F") + Integer.decode("010") + " " + Byte.parseByte("-5") + " " + Byte.toUnsignedInt((byte) -5));
        Long wide = 1L;
        System.out.println(wide.equals(1) + " " + wide.equals(1L));
    }
}
