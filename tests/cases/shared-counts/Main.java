import java.util.*;
import java.util.concurrent.*;

public class Main {
    public static void main(String[] args) throws InterruptedException {
        Map<String, Integer> counts = new ConcurrentHashMap<>();
        BlockingQueue<Integer> done = new ArrayBlockingQueue<>(1);
        for (int worker = 0; worker < 4; worker++) {
            new Thread(() -> {
                for (int i = 0; i < 5000; i++) {
                    counts.merge(i % 2 == 0 ? "even" : "odd", 1, Integer::sum);
                }
                try {
                    done.put(1);
                } catch (InterruptedException e) {
                    return;
                }
            }).start();
        }
        int finished = 0;
        while (finished < 4) {
            finished += done.take();
        }
        System.out.println(new TreeMap<>(counts) + " " + done.poll(1, TimeUnit.MILLISECONDS));
    }
}
