import java.util.*;
import java.util.concurrent.*;

/** Printers on threads that share a queue of jobs. */
public class Main {
    static class Job implements Comparable<Job> {
        static final Job STOP = new Job("stop", 0);
        final String name;
        final int pages;

        Job(String name, int pages) {
            this.name = name;
            this.pages = pages;
        }

        @Override public int compareTo(Job other) { return name.compareTo(other.name); }
    }

    static class Spool<T> {
        private final LinkedList<T> items = new LinkedList<>();
        private final int limit;

        Spool(int limit) { this.limit = limit; }

        synchronized void put(T item) throws InterruptedException {
            while (items.size() == limit) wait();
            items.addLast(item);
            notifyAll();
        }

        T take() throws InterruptedException {
            synchronized (this) {
                while (items.isEmpty()) this.wait();
                notifyAll();
                return items.removeFirst();
            }
        }
    }

    static class Meter {
        private static long pages;
        private static volatile boolean jammed;

        static synchronized void add(int count) { pages += count; }

        static long read() {
            synchronized (Meter.class) {
                return pages;
            }
        }
    }

    static class Printer implements Runnable {
        private final Spool<Job> spool;
        private final SortedSet<Job> done;

        Printer(Spool<Job> spool, SortedSet<Job> done) {
            this.spool = spool;
            this.done = done;
        }

        @Override
        public void run() {
            try {
                for (Job job; (job = spool.take()) != Job.STOP; ) {
                    if (job.pages > 20) Meter.jammed = true;
                    Meter.add(job.pages);
                    synchronized (done) {
                        done.add(job);
                    }
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    }

    record Invoice(SortedSet<Job> jobs, int centsPerPage) implements Callable<String> {
        @Override
        public String call() { return jobs.first().name + ".." + jobs.last().name + " " + Meter.read() * centsPerPage; }
    }

    public static void main(String[] args) throws Exception {
        Spool<Job> spool = new Spool<>(2);
        SortedSet<Job> done = new TreeSet<>();
        Thread[] printers = new Thread[3];
        for (int i = 0; i < printers.length; i++) (printers[i] = new Thread(new Printer(spool, done), "printer-" + i)).start();
        for (int i = 1; i <= 24; i++) spool.put(new Job(String.format("job%02d", i), i));
        for (Thread ignored : printers) spool.put(Job.STOP);
        for (Thread printer : printers) printer.join();
        System.out.println(done.size() + " jobs, " + Meter.read() + " pages, jammed " + Meter.jammed);

        try (ExecutorService office = Executors.newSingleThreadExecutor()) {
            System.out.println(office.submit(new Invoice(done, 4)).get());
        }
    }
}
