import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.util.Base64;
import javax.crypto.AEADBadTagException;
import javax.crypto.Cipher;
import javax.crypto.SecretKey;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.SecretKeySpec;

public class Main {
    public static void main(String[] args) throws GeneralSecurityException {
        PBEKeySpec password = new PBEKeySpec("open sesame".toCharArray(), new byte[] {1, 2, 3, -4}, 1000, 256);
        byte[] derived = SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256").generateSecret(password).getEncoded();
        SecretKey key = new SecretKeySpec(derived, "AES");
        byte[] message = "meet at noon".getBytes(StandardCharsets.UTF_8);

        Cipher plain = Cipher.getInstance("AES");
        plain.init(Cipher.ENCRYPT_MODE, key);
        System.out.println(Base64.getEncoder().encodeToString(plain.doFinal(message)));

        GCMParameterSpec nonce = new GCMParameterSpec(128, new byte[12]);
        Cipher gcm = Cipher.getInstance("AES/GCM/NoPadding");
        gcm.init(Cipher.ENCRYPT_MODE, key, nonce);
        gcm.updateAAD(new byte[] {7});
        gcm.update(new byte[0]);
        byte[] sealed = gcm.doFinal(message);
        System.out.println(Base64.getEncoder().encodeToString(sealed));
        gcm.init(Cipher.DECRYPT_MODE, key, nonce);
        gcm.updateAAD(new byte[] {7});
        System.out.println(new String(gcm.doFinal(sealed), StandardCharsets.UTF_8));
        try {
            gcm.doFinal(sealed);
        } catch (AEADBadTagException e) {
            System.out.println("tampered");
        }
    }
}
