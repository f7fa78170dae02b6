import java.util.Locale;

public class Main {
    public static void main(String[] args) {
        String raw = "  Hello, World \t";
        String s = raw.trim();
        System.out.println(s.toUpperCase() + "|" + s.toLowerCase(Locale.ROOT) + "|" + raw.stripLeading() + "|");
        System.out.println("straße".toUpperCase(Locale.ROOT) + " " + "ΟΔΟΣ".toLowerCase(Locale.ROOT) + " " + "İ".toLowerCase(Locale.ROOT).length());
        System.out.println(s.equalsIgnoreCase("HELLO, world") + " " + "apple".compareTo("apricot") + " " + "a".compareToIgnoreCase("C"));
        System.out.println("-".repeat(5) + s.replace('l', 'L').replace("", "."));
        System.out.println("a\nb\r\nc\n".lines().count() + " " + " ".isBlank());
    }
}
