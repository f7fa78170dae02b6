public class Main {
    static String parse(String s) {
        try {
            return String.valueOf(Integer.parseInt(s));
        } catch (NumberFormatException e) {
            return "bad: " + e.getMessage();
        }
    }

    public static void main(String[] args) {
        for (String s : new String[] {"42", "+7", " 42", "4.0", "", "2147483648", "-0", null}) System.out.println(parse(s));
        System.out.println(Integer.decode("0x1F") + " " + Integer.decode("010") + " " + Long.parseLong("-zz", 36) + " " + 010);
    }
}
