import java.util.*;

public class Main {
    static final char EOF = Reader.END;

    static String kind(int code) {
        switch (code) {
            case EOF: return "end";
            case Reader.WIDTH: return "width";
            default: return "other";
        }
    }

    static int guarded(int divisor) {
        int result = 0;
        try {
            result = 10 / divisor;
        } finally {
            if (divisor == 0) return -1;
        }
        return result;
    }

    static <A extends Appendable> A greet(A out) throws Exception {
        out.append("hi");
        return out;
    }

    public static void main(String[] args) throws Exception {
        System.out.println(kind(65535) + kind(8) + kind(1) + guarded(0) + guarded(5));
        System.out.println(greet(new StringBuilder("oh ")).length());
        Object day = java.time.DayOfWeek.MONDAY;
        System.out.println(day instanceof Enum<?> constant ? constant.name() : "none");
    }
}
