package codec.io;

import java.io.*;

/** Writes each run as its length and then its byte. */
public class RunLengthOutputStream extends OutputStream {
    private final OutputStream target;
    private int last = -1, run;

    public RunLengthOutputStream(OutputStream target) { this.target = target; }

    @Override
    public void write(int b) throws IOException {
        b &= 0xFF;
        if (b != last || run == 255) flush();
        last = b;
        run++;
    }

    @Override
    public void flush() throws IOException {
        if (run > 0) target.write(new byte[] {(byte) run, (byte) last});
        run = 0;
    }

    @Override
    public void close() throws IOException {
        flush();
        target.close();
    }
}
