import java.util.*;
import java.util.function.*;

/** A discrete-event simulation of a car wash, with beans and interface properties. */
public class Main {
    interface Timed {
        long getTime();
        default boolean isDue(long now) { return getTime() <= now; }
    }

    interface Counter {
        int getCount();
        void setCount(int count);
    }

    static class Gauge {
        private int count;
        private int peak;

        public int getCount() { return count; }

        public void setCount(int count) {
            this.count = count;
            peak = Math.max(peak, count);
        }

        public int getPeak() { return peak; }
    }

    static class Lane extends Gauge implements Counter {
        private String lane;
        private boolean open = true;

        String getLane() { return lane; }

        Lane setLane(String lane) {
            this.lane = lane;
            return this;
        }

        boolean isOpen() { return open; }
        void open() { open = true; }
        void close() { open = false; }
        @Override public void setCount(int count) { super.setCount(Math.max(0, count)); }
    }

    static class Event implements Timed {
        private final long time;
        private final int sequence;
        private final Runnable event;

        Event(long time, int sequence, Runnable event) {
            this.time = time;
            this.sequence = sequence;
            this.event = event;
        }

        @Override public long getTime() { return time; }
        int getSequence() { return sequence; }
        Runnable getEvent() { return event; }
    }

    static class Clock implements Timed {
        private final PriorityQueue<Event> events =
                new PriorityQueue<>(Comparator.comparingLong(Event::getTime).thenComparingInt(Event::getSequence));
        private long time;
        private int issued;

        @Override public long getTime() { return time; }
        int getNextSequence() { return issued++; }
        void after(long delay, Runnable action) { events.add(new Event(time + delay, getNextSequence(), action)); }

        void runUntil(long end) {
            while (!events.isEmpty() && events.peek().isDue(end)) {
                Event event = events.remove();
                time = event.getTime();
                event.getEvent().run();
            }
        }
    }

    private final Clock clock = new Clock();
    private final Lane lane = new Lane().setLane("north");
    private final Random random = new Random(7);
    private int washed;

    private static void bump(Counter counter, int by) { counter.setCount(counter.getCount() + by); }

    private void arrive() {
        bump(lane, 1);
        if (lane.isOpen()) wash();
        clock.after(1 + random.nextInt(6), this::arrive);
    }

    private void wash() {
        lane.close();
        bump(lane, -1);
        clock.after(5, () -> {
            washed++;
            if (lane.getCount() > 0) wash();
            else lane.open();
        });
    }

    public static void main(String[] args) {
        Main world = new Main();
        world.arrive();
        IntSupplier waiting = world.lane::getCount;
        for (int end = 20; end <= 80; end += 20) {
            world.clock.runUntil(end);
            System.out.println(world.clock.getTime() + ": " + world.washed + " washed, " + waiting.getAsInt() + " waiting");
        }
        ObjIntConsumer<Gauge> set = Gauge::setCount;
        set.accept(world.lane, -4);
        System.out.println(world.lane.getLane() + " " + world.lane.getCount() + " " + world.lane.getPeak());
    }
}
