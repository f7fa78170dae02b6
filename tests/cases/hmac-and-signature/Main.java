import java.nio.charset.StandardCharsets;
import java.security.*;
import java.util.HexFormat;
import java.util.List;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

public class Main {
    static byte[] tag(String text) {
        try {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec("secret".getBytes(StandardCharsets.UTF_8), "HmacSHA256"));
            return mac.doFinal(text.getBytes(StandardCharsets.UTF_8));
        } catch (NoSuchAlgorithmException | InvalidKeyException e) {
            throw new IllegalStateException(e);
        }
    }

    public static void main(String[] args) throws Exception {
        System.out.println(HexFormat.of().formatHex(tag("order=7")));
        System.out.println(MessageDigest.isEqual(tag("a"), tag("a")) + " " + MessageDigest.isEqual(tag("a"), tag("b")));
        for (String kind : List.of("RSA", "EC")) {
            KeyPairGenerator generator = KeyPairGenerator.getInstance(kind);
            generator.initialize(kind.equals("RSA") ? 1024 : 256, new SecureRandom());
            KeyPair pair = generator.generateKeyPair();
            Signature signature = Signature.getInstance(kind.equals("RSA") ? "SHA256withRSA" : "SHA256withECDSA");
            signature.initSign(pair.getPrivate());
            signature.update(tag("a"));
            byte[] signed = signature.sign();
            for (String text : List.of("a", "b")) {
                signature.initVerify(pair.getPublic());
                signature.update(tag(text));
                System.out.println(kind + " " + signature.verify(signed));
            }
        }
        int die = new SecureRandom().nextInt(6);
        System.out.println(die >= 0 && die < 6);
        String unknown = "SHA-" + args.length;
        try {
            MessageDigest.getInstance(unknown);
        } catch (NoSuchAlgorithmException e) {
            System.out.println(e.getMessage());
        }
    }
}
