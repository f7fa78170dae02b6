import org.apache.logging.log4j.core.LogEvent;
import org.apache.logging.log4j.core.appender.AbstractAppender;
import org.apache.logging.log4j.core.config.Configurator;

/** Driver, with each log record among a row's notes. The logger named quiet takes only warnings and worse. */
public class LogDriver {
    static void record(Object level, String message, Throwable error) {
        Driver.note(level + " " + message + (error == null ? "" : " with " + error.getMessage()));
    }

    public static void main(String[] args) throws Exception {
        // SLF4J and Commons Logging write through Log4j 1.
        org.apache.log4j.Logger.getRootLogger().setLevel(org.apache.log4j.Level.ALL);
        org.apache.log4j.Logger.getLogger("quiet").setLevel(org.apache.log4j.Level.WARN);
        org.apache.log4j.Logger.getRootLogger().addAppender(new org.apache.log4j.varia.NullAppender() {
            public void doAppend(org.apache.log4j.spi.LoggingEvent event) {
                var error = event.getThrowableInformation();
                record(event.getLevel(), event.getRenderedMessage(), error == null ? null : error.getThrowable());
            }
        });

        var root = (org.apache.logging.log4j.core.Logger) org.apache.logging.log4j.LogManager.getRootLogger();
        root.getAppenders().values().forEach(root::removeAppender);
        var appender = new AbstractAppender("notes", null, null, false, null) {
            public void append(LogEvent event) {
                record(event.getLevel(), event.getMessage().getFormattedMessage(), event.getThrown());
            }
        };
        appender.start();
        root.addAppender(appender);
        Configurator.setRootLevel(org.apache.logging.log4j.Level.ALL);
        Configurator.setLevel("quiet", org.apache.logging.log4j.Level.WARN);
        Driver.main(args);
    }
}
