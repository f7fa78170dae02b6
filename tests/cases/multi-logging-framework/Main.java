import static log.Level.*;

import java.io.StringWriter;
import log.*;
import log.sink.*;

public class Main {
    private static final Logger LOG = Logger.get("app.db");

    public static void main(String[] args) throws Exception {
        StringWriter file = new StringWriter();
        MemorySink memory = new MemorySink(2);
        try (Sink text = new WriterSink(file, Formatter.SHORT.prefixed("> "))) {
            Logger.get("app").attach(text, memory);
            Logger.get("app").setLevel(INFO);
            LOG.log(DEBUG, () -> "never built " + 1 / args.length);
            LOG.log(INFO, "connected to {} in {} ms", "main", 12);
            LOG.log(WARN, "no arguments {}");
            LOG.setLevel(DEBUG);
            LOG.log(DEBUG, () -> "now built");
            LOG.log(WARN, "array {} {}", (Object[]) new String[] {"a", "b"});
            LOG.log(WARN, "nothing {}", (Object) null);
        }
        System.out.print(file);
        for (log.Record record : memory) System.out.println(record.level() + " " + record.message());
        System.out.println(LOG.getParent().getName() + " " + LOG.getParent().getLevel() + " " + (LOG == Logger.get("app.db")));
    }
}
