public class Main {
    static int total;

    static synchronized void add(int n) {
        total += n;
    }

    static class Worker extends Thread {
        private final int count;
        long result;

        Worker(String name, int count) {
            super(name);
            this.count = count;
        }

        @Override
        public void run() {
            for (int i = 0; i < count; i++) add(1);
            result = getName().length();
        }
    }

    public static void main(String[] args) throws Exception {
        Worker[] workers = {new Worker("a", 100), new Worker("bb", 200)};
        for (Worker w : workers) w.start();
        for (Thread w : workers) w.join();
        System.out.println(total + " " + workers[1].result + " " + workers[0].isAlive());
        Thread t = new Thread() {
            @Override
            public void run() {
                System.out.println("anonymous");
            }
        };
        t.start();
        t.join();
    }
}
