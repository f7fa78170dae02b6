import java.util.Arrays;

public class Main {
    static class AppException extends RuntimeException {
        final int code;

        AppException(int code, Throwable cause) {
            super("code " + code, cause);
            this.code = code;
        }
    }

    static int parse(String s) {
        try {
            return Integer.parseInt(s.trim());
        } catch (NumberFormatException | NullPointerException e) {
            throw new AppException(400, e);
        }
    }

    public static void main(String[] args) {
        for (String s : Arrays.asList(" 4", "x", null)) {
            try {
                System.out.println(parse(s));
            } catch (AppException e) {
                System.out.println(e.code + e.getMessage() + (e.getCause() instanceof NumberFormatException) + e.getCause().getClass().getSimpleName());
            }
        }
        try {
            Long.parseLong("x");
        } catch (IllegalArgumentException e) {
            System.out.println(e instanceof NumberFormatException);
        }
        try {
            try {
                Integer.parseInt("1.5");
            } catch (IllegalArgumentException e) {
                System.out.println(e.getMessage());
                throw e;
            }
        } catch (Exception e) {
            System.out.println(e instanceof IllegalArgumentException);
            System.out.println(e);
        }
        try {
            System.out.println(5 % Integer.parseInt("0"));
        } catch (Exception e) {
            System.out.println("Error: " + e.getMessage());
        }
    }
}
