package log;

import java.util.function.Function;

public interface Formatter extends Function<Record, String> {
    Formatter SHORT = record -> record.level().name().charAt(0) + " " + record.logger() + ": " + record.message();

    default Formatter prefixed(String prefix) { return record -> prefix + apply(record); }
}
