package log;

public record Record(String logger, Level level, String message) {}
