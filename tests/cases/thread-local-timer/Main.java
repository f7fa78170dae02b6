import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.CountDownLatch;

public class Main {
    static final ThreadLocal<Integer> DEPTH = new ThreadLocal<Integer>() {
        @Override
        protected Integer initialValue() {
            return 5;
        }
    };

    public static void main(String[] args) throws Exception {
        DEPTH.set(DEPTH.get() + 1);
        Thread t = new Thread(() -> System.out.println(Thread.currentThread().getName() + DEPTH.get()), "other");
        t.start();
        t.join();
        System.out.println(DEPTH.get());
        CountDownLatch done = new CountDownLatch(1);
        Timer timer = new Timer();
        timer.schedule(new TimerTask() {
            @Override
            public void run() {
                System.out.println("tick");
                done.countDown();
            }
        }, 10);
        done.await();
        timer.cancel();
    }
}
