package log.sink;

import java.util.function.Consumer;
import log.Record;

public interface Sink extends Consumer<Record>, AutoCloseable {
    @Override
    default void close() {}
}
