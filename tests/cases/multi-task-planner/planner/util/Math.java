package planner.util;

public final class Math {
    private Math() {}

    public static int max(int... values) {
        int best = Integer.MIN_VALUE;
        for (int value : values) best = java.lang.Math.max(best, value);
        return best;
    }
}
