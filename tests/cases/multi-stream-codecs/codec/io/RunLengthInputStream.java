package codec.io;

import java.io.*;

public class RunLengthInputStream extends InputStream {
    private final InputStream in;
    private int value, left;

    public RunLengthInputStream(InputStream in) { this.in = in; }

    @Override
    public int read() throws IOException {
        if (left == 0) {
            int length = in.read();
            if (length < 0) return -1;
            if ((value = in.read()) < 0) throw new EOFException("a run without its byte");
            left = length;
        }
        left--;
        return value;
    }
}
