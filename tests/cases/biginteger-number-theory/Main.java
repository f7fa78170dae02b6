import java.math.BigInteger;

public class Main {
    public static void main(String[] args) {
        BigInteger p = BigInteger.ONE.shiftLeft(61).subtract(BigInteger.ONE);
        BigInteger q = BigInteger.TEN.pow(12).nextProbablePrime();
        System.out.println(p.isProbablePrime(30) + " " + q + " " + BigInteger.valueOf(561).isProbablePrime(30));
        BigInteger n = p.multiply(q);
        BigInteger e = BigInteger.valueOf(65537);
        BigInteger d = e.modInverse(p.subtract(BigInteger.ONE).multiply(q.subtract(BigInteger.ONE)));
        BigInteger secret = new BigInteger("ff00ff", 16);
        System.out.println(secret.modPow(e, n).modPow(d, n).toString(16));
        System.out.println(n.sqrt() + " " + n.bitLength() + " " + n.bitCount() + " " + n.testBit(3));
        System.out.println(n.intValue() + " " + n.longValue() + " " + n.doubleValue());
        BigInteger[] parts = n.negate().divideAndRemainder(BigInteger.valueOf(1000));
        System.out.println(parts[0] + " " + parts[1] + " " + n.negate().toString(36));
        try {
            System.out.println(n.longValueExact());
        } catch (ArithmeticException error) {
            System.out.println("does not fit");
        }
    }
}
