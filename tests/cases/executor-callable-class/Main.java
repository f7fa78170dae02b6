import java.util.*;
import java.util.concurrent.*;

public class Main {
    static class Square implements Callable<Integer> {
        private final int side;

        Square(int side) {
            this.side = side;
        }

        @Override
        public Integer call() {
            return side * side;
        }
    }

    static final ThreadLocal<StringBuilder> LOG = ThreadLocal.withInitial(() -> new StringBuilder("log:"));

    public static void main(String[] args) throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(2, new ThreadFactory() {
            @Override
            public Thread newThread(Runnable work) {
                return new Thread(work, "squarer");
            }
        });
        List<Callable<Integer>> jobs = new ArrayList<>();
        for (int side = 1; side <= 3; side++) jobs.add(new Square(side));
        for (Future<Integer> square : pool.invokeAll(jobs)) LOG.get().append(' ').append(square.get());
        System.out.println(LOG.get() + " " + pool.submit(() -> Thread.currentThread().getName()).get());
        pool.shutdown();
    }
}
