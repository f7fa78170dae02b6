import java.util.*;

public class Main {
    static class AppException extends Exception {
        final int code;

        AppException(String message, int code, Throwable cause) {
            super(message, cause);
            this.code = code;
        }
    }

    static class Door implements AutoCloseable {
        private final String name;

        Door(String name) {
            this.name = name;
            System.out.println("open " + name);
        }

        @Override
        public void close() {
            System.out.println("close " + name);
        }
    }

    static void attempt(int what) throws AppException {
        switch (what) {
            case 0 -> Integer.parseInt("x");
            case 1 -> System.out.println(new int[1][what]);
            case 2 -> List.of(1).get(what);
            case 3 -> throw new IllegalArgumentException("plain");
            case 4 -> System.out.println((String) (Object) what);
            case 5 -> "abc".substring(what);
            case 6 -> throw new AppException("own", 7, new IllegalStateException("inner"));
            default -> System.out.println(new int[2][0].length / (what - 7));
        }
    }

    public static void main(String[] args) {
        for (int what : new int[] {0, 2, 3, 4, 5, 6, 7}) {
            try (Door front = new Door("front"); Door back = new Door("back")) {
                attempt(what);
            } catch (NumberFormatException e) {
                System.out.println("number");
            } catch (IllegalArgumentException e) {
                System.out.println("argument " + e.getMessage());
            } catch (IndexOutOfBoundsException | ClassCastException e) {
                System.out.println("index or cast");
            } catch (RuntimeException e) {
                System.out.println("runtime");
            } catch (AppException e) {
                System.out.println(e.getMessage() + e.code + e.getCause().getMessage());
            }
        }
    }
}
