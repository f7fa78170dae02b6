package log;

public enum Level { DEBUG, INFO, WARN }
