package codec.io;

import java.io.*;

public class UpperCaseWriter extends Writer {
    private final Writer target;

    public UpperCaseWriter(Writer target) { this.target = target; }

    @Override
    public void write(char[] chars, int offset, int length) throws IOException {
        for (int i = 0; i < length; i++) target.write(Character.toUpperCase(chars[offset + i]));
    }

    @Override public void flush() throws IOException { target.flush(); }
    @Override public void close() throws IOException { target.write("."); }
}
