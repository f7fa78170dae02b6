import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Base64;
import java.util.HexFormat;

public class Main {
    public static void main(String[] args) throws Exception {
        HexFormat hex = HexFormat.ofDelimiter(" ");
        for (String name : new String[] {"SJIS", "EUC_JP", "UTF-16", "ISO8859_1", "Cp1252", "US-ASCII"}) {
            Charset charset = Charset.forName(name);
            System.out.println(charset + ": " + hex.formatHex("aあ€😀".getBytes(charset)));
        }
        System.out.println(new String(new byte[] {-1, -2, 'h', 0, 'i', 0}, StandardCharsets.UTF_16));
        System.out.println((int) new String(new byte[] {-23}, StandardCharsets.US_ASCII).charAt(0));
        System.out.println(Charset.forName("utf8") == StandardCharsets.UTF_8);
        System.out.println(hex.formatHex("éā".getBytes(StandardCharsets.ISO_8859_1)));
        System.out.println(Normalizer.normalize("Crème brûlée", Normalizer.Form.NFD).replaceAll("\\p{M}", ""));
        Base64.Encoder encoder = Base64.getUrlEncoder().withoutPadding();
        String token = encoder.encodeToString("???>".getBytes("UTF-8"));
        System.out.println(token + " " + new String(Base64.getUrlDecoder().decode(token), StandardCharsets.UTF_8));
        System.out.println(Base64.getEncoder().encodeToString("hi".getBytes()));
    }
}
