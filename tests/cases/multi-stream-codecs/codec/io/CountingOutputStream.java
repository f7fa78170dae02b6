package codec.io;

import codec.Checksum;
import java.io.*;

public class CountingOutputStream extends FilterOutputStream {
    private final Checksum checksum;
    private long count;

    public CountingOutputStream(OutputStream out, Checksum checksum) {
        super(out);
        this.checksum = checksum;
    }

    @Override
    public void write(int b) throws IOException {
        out.write(b);
        checksum.update(b);
        count++;
    }

    public long getCount() { return count; }
    public Checksum getChecksum() { return checksum; }
}
