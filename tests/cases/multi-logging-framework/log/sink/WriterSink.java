package log.sink;

import java.io.*;
import log.Formatter;
import log.Record;

public class WriterSink implements Sink {
    private final Writer writer;
    private final Formatter formatter;

    public WriterSink(Writer writer, Formatter formatter) {
        this.writer = writer;
        this.formatter = formatter;
    }

    @Override public void accept(Record record) { write(formatter.apply(record)); }
    @Override public void close() { write("-- closed"); }

    private void write(String line) {
        try {
            writer.append(line).append('\n');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
