import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;

public class Main {
    public static void main(String[] args) throws Exception {
        byte[] bom = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF, 'a'};
        System.out.println(new String(bom, StandardCharsets.UTF_8).length() + " " + new BufferedReader(new InputStreamReader(new ByteArrayInputStream(bom), "UTF-8")).readLine().length());
        System.out.println((int) new String(new byte[] {(byte) 0xC3}, StandardCharsets.UTF_8).charAt(0) + " " + Arrays.toString("\uD800".getBytes(StandardCharsets.UTF_8)));
        System.out.println(Arrays.toString("Ā".getBytes(StandardCharsets.ISO_8859_1)) + Charset.forName("windows-1252").name() + StandardCharsets.UTF_8.encode("é").remaining());
        System.out.println(Base64.getMimeEncoder().encodeToString(new byte[60]).length());
        try {
            Base64.getDecoder().decode("YQ ==");
        } catch (IllegalArgumentException e) {
            System.out.println("bad");
        }
        ByteArrayOutputStream captured = new ByteArrayOutputStream();
        PrintStream ps = new PrintStream(captured, true, StandardCharsets.UTF_8);
        ps.print(1.0f);
        ps.println('c');
        System.out.print(captured);
    }
}
