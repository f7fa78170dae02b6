import java.io.*;
import java.util.*;

/** A pool of connections with transactions, closed by try-with-resources. */
public class Main {
    static final List<String> TRACE = new ArrayList<>();

    static class PoolException extends RuntimeException {
        enum Reason { EXHAUSTED, CLOSED }

        final Reason reason;

        PoolException(Reason reason) { this(reason, null); }

        PoolException(Reason reason, Throwable cause) {
            super("pool " + reason.name().toLowerCase(), cause);
            this.reason = reason;
        }
    }

    static class QueryException extends Exception {
        private final String query;

        QueryException(String query) { this.query = query; }

        @Override
        public String getMessage() { return "bad query: " + query; }
    }

    @FunctionalInterface
    interface Work<T, X extends Exception> {
        T run(Pool.Connection connection) throws X;
    }

    static class Pool implements Closeable {
        private final Deque<Connection> idle = new ArrayDeque<>();
        private boolean closed;
        private int nextId = 1;

        Pool(int size) {
            while (size-- > 0) idle.add(new Connection());
        }

        class Connection implements AutoCloseable {
            final int id = nextId++;

            int execute(String query) throws QueryException, IOException {
                if (query.startsWith("DROP")) throw new QueryException(query);
                if (query.isEmpty()) throw new IOException("line dropped");
                TRACE.add(id + ":" + query);
                return query.length();
            }

            class Transaction implements AutoCloseable {
                private boolean committed;

                void commit() { committed = true; }

                @Override
                public void close() { TRACE.add(id + (committed ? ":commit" : ":rollback") + "/" + idle.size()); }
            }

            @Override
            public void close() { idle.addLast(this); }
        }

        synchronized Connection take() {
            if (closed) throw new PoolException(PoolException.Reason.CLOSED);
            Connection connection = idle.pollFirst();
            if (connection == null) throw new PoolException(PoolException.Reason.EXHAUSTED);
            return connection;
        }

        <T, X extends Exception> T inTransaction(Work<T, X> work) throws X {
            try (Connection connection = take(); Connection.Transaction transaction = connection.new Transaction()) {
                T result = work.run(connection);
                transaction.commit();
                return result;
            }
        }

        @Override
        public void close() {
            closed = true;
            TRACE.add("closed");
        }
    }

    static String attempt(Pool pool, String query) {
        String outcome;
        try (var connection = pool.take()) {
            outcome = "rows " + connection.execute(query);
        } catch (QueryException | IOException e) {
            outcome = e.getMessage();
        } finally {
            TRACE.add("tried");
        }
        return outcome;
    }

    public static void main(String[] args) throws Exception {
        Pool pool = new Pool(2);
        try (pool) {
            for (String query : new String[] {"SELECT 1", "DROP x", ""}) System.out.println(attempt(pool, query));
            int total = pool.inTransaction(c -> c.execute("INSERT") + pool.inTransaction(d -> d.execute("UPDATE t")));
            System.out.println(total);
            try {
                pool.inTransaction(a -> pool.inTransaction(b -> pool.inTransaction(c -> "deep")));
            } catch (PoolException e) {
                System.out.println(e.getMessage() + " " + e.reason + " " + (e.getCause() == null));
            }
        }
        try {
            pool.take();
        } catch (PoolException e) {
            System.out.println(e.getMessage());
        }
        System.out.println(String.join(" ", TRACE));
    }
}
