import codec.Checksum;
import codec.io.*;
import java.io.*;
import java.nio.charset.StandardCharsets;

public class Main {
    public static void main(String[] args) throws IOException {
        byte[] plain = "aaaaaabccc\u00e9\u00e9      end".getBytes(StandardCharsets.UTF_8);
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        CountingOutputStream counter = new CountingOutputStream(packed, Checksum.adler());
        try (OutputStream out = new RunLengthOutputStream(counter)) {
            out.write(plain, 0, 4);
            out.write(plain[4]);
            out.write(java.util.Arrays.copyOfRange(plain, 5, plain.length));
        }
        System.out.printf("%d -> %d, sum %08x%n", plain.length, counter.getCount(), counter.getChecksum().value());

        try (Reader reader = new InputStreamReader(
                new RunLengthInputStream(new ByteArrayInputStream(packed.toByteArray())), StandardCharsets.UTF_8)) {
            StringWriter text = new StringWriter();
            try (Writer loud = new UpperCaseWriter(text)) {
                int c;
                while ((c = reader.read()) != -1) loud.write(c);
                loud.write(" and more");
            }
            System.out.println(text);
        }
        try (InputStream in = new RunLengthInputStream(new ByteArrayInputStream(new byte[] {3, -1, 2}))) {
            System.out.println(in.read() + " " + in.read(new byte[2]));
            in.read();
        } catch (EOFException e) {
            System.out.println(e.getMessage());
        }
    }
}
