import java.util.concurrent.*;

public class Main {
    public static void main(String[] args) throws Exception {
        ExecutorService pool = Executors.newSingleThreadExecutor();
        for (int i = 0; i < 3; i++) {
            int job = i;
            pool.execute(() -> System.out.println("job " + job + " on " + Thread.currentThread().getName()));
        }
        Future<Integer> failing = pool.submit(() -> Integer.parseInt("x"));
        try {
            failing.get();
        } catch (ExecutionException e) {
            System.out.println("cause " + (e.getCause() instanceof NumberFormatException));
        }
        CountDownLatch started = new CountDownLatch(1);
        Future<?> slow = pool.submit(() -> {
            started.countDown();
            started.countDown();
            try {
                TimeUnit.MINUTES.sleep(1);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        });
        started.await();
        try {
            slow.get(10, TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            System.out.println("too slow, " + slow.cancel(true) + " " + slow.cancel(true));
        }
        try {
            slow.get();
        } catch (CancellationException e) {
            System.out.println("cancelled");
        }
        System.out.println("interrupted " + pool.submit(() -> Thread.interrupted()).get());
        pool.shutdown();
        try {
            pool.submit(() -> System.out.println("late"));
        } catch (RejectedExecutionException e) {
            System.out.println("rejected");
        }
        System.out.println(pool.awaitTermination(Long.MAX_VALUE, TimeUnit.NANOSECONDS));
    }
}
