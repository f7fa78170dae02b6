import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;

public class Main {
    static final Lock lock = new ReentrantLock();
    static final Condition ready = lock.newCondition();
    static final ReadWriteLock table = new ReentrantReadWriteLock();
    static boolean isOpen;
    static int guarded;

    public static void main(String[] args) throws InterruptedException {
        AtomicInteger hits = new AtomicInteger();
        AtomicLong highest = new AtomicLong();
        List<Thread> threads = new ArrayList<>();
        for (int t = 1; t <= 4; t++) {
            int id = t;
            threads.add(new Thread(() -> {
                lock.lock();
                try {
                    while (!isOpen) ready.awaitUninterruptibly();
                } finally {
                    lock.unlock();
                }
                for (int i = 0; i < 1000; i++) {
                    hits.incrementAndGet();
                    highest.accumulateAndGet(id * i, Math::max);
                    table.writeLock().lock();
                    guarded++;
                    table.writeLock().unlock();
                }
            }));
        }
        threads.forEach(Thread::start);
        lock.lock();
        isOpen = true;
        ready.signalAll();
        lock.unlock();
        for (Thread thread : threads) thread.join();
        System.out.println(hits + " " + highest.get() + " " + guarded);
        System.out.println(hits.getAndIncrement() + " " + hits.compareAndSet(4000, 0) + " " + hits.updateAndGet(n -> n / 2));
        AtomicReference<String> state = new AtomicReference<>();
        System.out.println(state.get() + " " + state.compareAndSet(null, "open") + " " + state.getAndSet("shut"));
        System.out.println(List.of(hits, new AtomicInteger(1)));
    }
}
