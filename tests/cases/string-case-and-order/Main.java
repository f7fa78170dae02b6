import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

public class Main {
    public static void main(String[] args) {
        System.out.println("Straße ﬁn".toUpperCase());
        System.out.println("TITLE".toLowerCase(Locale.ROOT) + " " + "TITLE".toLowerCase(Locale.forLanguageTag("tr")));
        System.out.println("app".compareTo("apple") + " " + "".compareTo("abc") + " " + "b".compareTo("B"));
        List<String> names = new ArrayList<>(List.of("user_id", "UserName", "user1", "USERS"));
        names.sort(String.CASE_INSENSITIVE_ORDER);
        System.out.println(String.join(", ", names));
        System.out.println("Content-Type".regionMatches(true, 8, "TYPE", 0, 4));
        System.out.println("strasse".equalsIgnoreCase("STRAßE"));
    }
}
