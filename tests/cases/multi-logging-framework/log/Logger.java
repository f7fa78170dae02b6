package log;

import java.util.*;
import java.util.function.Supplier;
import log.sink.Sink;

public final class Logger {
    private static final Map<String, Logger> LOGGERS = new HashMap<>();

    private final String name;
    private final Logger parent;
    private final List<Sink> sinks = new ArrayList<>();
    private Level level; // null to follow the parent

    private Logger(String name) {
        this.name = name;
        int dot = name.lastIndexOf('.');
        parent = dot < 0 ? null : get(name.substring(0, dot));
    }

    public static synchronized Logger get(String name) {
        Logger logger = LOGGERS.get(name);
        if (logger == null) LOGGERS.put(name, logger = new Logger(name));
        return logger;
    }

    public String getName() { return name; }
    public Logger getParent() { return parent; }
    public Level getLevel() { return level != null ? level : parent != null ? parent.getLevel() : Level.WARN; }
    public void setLevel(Level level) { this.level = level; }
    public void attach(Sink... more) { Collections.addAll(sinks, more); }

    public void log(Level level, Supplier<String> message) {
        if (level.compareTo(getLevel()) < 0) return;
        Record record = new Record(name, level, message.get());
        for (Logger logger = this; logger != null; logger = logger.parent) logger.sinks.forEach(sink -> sink.accept(record));
    }

    public void log(Level level, String pattern, Object... params) {
        log(level, () -> {
            String text = pattern;
            for (Object param : params) text = text.replaceFirst("\\{}", String.valueOf(param));
            return text;
        });
    }
}
