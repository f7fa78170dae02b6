import java.util.concurrent.*;
import java.util.concurrent.atomic.AtomicInteger;

public class Main {
    public static void main(String[] args) throws Exception {
        ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
        AtomicInteger ticks = new AtomicInteger();
        CountDownLatch three = new CountDownLatch(3);
        ScheduledFuture<?> ticker = timer.scheduleAtFixedRate(() -> {
            ticks.incrementAndGet();
            three.countDown();
        }, 0, 2, TimeUnit.MILLISECONDS);
        System.out.println(three.await(30, TimeUnit.SECONDS) + " " + (ticks.get() >= 3));
        timer.schedule(() -> System.out.println("never"), 1, TimeUnit.HOURS).cancel(false);
        ScheduledFuture<String> last = timer.schedule(() -> "still runs", 20, TimeUnit.MILLISECONDS);
        timer.shutdown();
        System.out.println(last.get());
        System.out.println(timer.awaitTermination(30, TimeUnit.SECONDS) + " " + ticker.isCancelled());
        long millis = 3_725_999;
        System.out.println(TimeUnit.MILLISECONDS.toMinutes(millis) + " " + TimeUnit.HOURS.toSeconds(2) + " " + TimeUnit.DAYS.toNanos(millis));
    }
}
