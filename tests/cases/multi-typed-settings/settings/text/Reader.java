package settings.text;

import java.io.*;
import java.util.*;

public class Reader implements Iterator<Map.Entry<String, String>>, Closeable {
    private final BufferedReader source;
    private String pending;
    private int line;

    public Reader(java.io.Reader source) { this.source = new BufferedReader(source); }

    public int getLine() { return line; }

    @Override
    public boolean hasNext() {
        try {
            while (pending == null || pending.startsWith("#")) {
                if ((pending = source.readLine()) == null) return false;
                line++;
            }
            return true;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public Map.Entry<String, String> next() {
        if (!hasNext()) throw new NoSuchElementException();
        String[] parts = pending.split("\\s*=\\s*", 2);
        pending = null;
        return Map.entry(parts[0], parts.length > 1 ? parts[1] : "");
    }

    @Override public void close() throws IOException { source.close(); }
}
