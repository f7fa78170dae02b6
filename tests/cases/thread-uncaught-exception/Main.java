public class Main {
    public static void main(String[] args) throws InterruptedException {
        Thread failing = new Thread(() -> {
            throw new IllegalStateException("broken");
        });
        failing.setUncaughtExceptionHandler((thread, e) -> System.out.println(thread.getName() + ": " + e.getMessage()));
        failing.start();
        failing.join();

        Thread sleeper = new Thread(() -> {
            try {
                Thread.sleep(60_000);
            } catch (InterruptedException e) {
                System.out.println("woken " + Thread.currentThread().isInterrupted());
                Thread.currentThread().interrupt();
            }
            System.out.println("flag " + Thread.currentThread().isInterrupted());
        }, "sleeper");
        sleeper.start();
        sleeper.interrupt();
        sleeper.join();
        System.out.println(Thread.currentThread().getName() + " goes on, " + sleeper.isAlive());

        ThreadLocal<Integer> depth = ThreadLocal.withInitial(() -> 10);
        depth.set(depth.get() + 1);
        Thread other = new Thread(() -> System.out.println("other " + depth.get()));
        other.start();
        other.join();
        System.out.println(depth.get());
        depth.remove();
        System.out.println(depth.get());
    }
}
