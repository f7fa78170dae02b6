package log.sink;

import java.util.ArrayDeque;
import log.Record;

public class MemorySink extends ArrayDeque<Record> implements Sink {
    private final int limit;

    public MemorySink(int limit) { this.limit = limit; }

    @Override
    public void accept(Record record) {
        if (size() == limit) removeFirst();
        addLast(record);
    }
}
