import java.io.*;

public class Main {
    static void fail() {
        try {
            throw new IOException("disk full");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static void main(String[] args) throws Exception {
        StringWriter text = new StringWriter();
        try (PrintWriter out = new PrintWriter(text)) {
            out.println(1.0);
            out.print(true);
            out.write(33);
            out.printf("%5.2f|%s%n", 2.5, null);
            out.println(new char[] {'o', 'k'});
        }
        System.out.print(text);
        BufferedReader reader = new BufferedReader(new StringReader("a\nb"));
        System.out.println(reader.readLine());
        reader.close();
        try {
            reader.readLine();
        } catch (IOException e) {
            System.out.println("closed");
        }
        try {
            fail();
        } catch (UncheckedIOException e) {
            IOException cause = e.getCause();
            System.out.println(e.getMessage() + " / " + cause.getMessage());
        }
        InputStream in = new BufferedInputStream(new ByteArrayInputStream("0123456789".getBytes()));
        in.mark(4);
        System.out.println(in.skip(3) + " " + (char) in.read());
        in.reset();
        byte[] chunk = new byte[4];
        int count;
        while ((count = in.read(chunk)) != -1) {
            System.out.println(new String(chunk, 0, count));
        }
        PrintWriter console = new PrintWriter(System.out, true);
        console.println("done");
    }
}
