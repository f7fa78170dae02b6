import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

public class Main {
    private static final Pattern SETTING = Pattern.compile("^(\\w+)=(.*?)(#.*)?$", Pattern.MULTILINE);

    public static void main(String[] args) {
        Matcher setting = SETTING.matcher("a=1\r\nb=2#note\r\n");
        while (setting.find()) {
            System.out.println(setting.group(1) + " [" + setting.group(2) + "] " + setting.group(3) + " " + setting.start(3));
        }
        System.out.println("café caf".replaceAll("\\bcaf\\b", "X"));
        System.out.println("a😀b".replaceAll("[^a-z]", "_") + " " + "😀".matches("."));
        System.out.println("aaa".matches("a*+a") + " " + "ÉI".matches("(?i)éi") + " " + "I".matches("(?i)i"));
        System.out.println("education".replaceAll("[a-z&&[^aeiou]]", "-") + "a-b!".replaceAll("\\p{Punct}", ""));
        System.out.println("cost 5".replaceAll("(\\d)", "\\$$10"));
        System.out.println(String.join("/", "1.5|2".split(Pattern.quote("|"))) + " " + String.join("/", "camelCaseName".split("(?=[A-Z])")));
        System.out.println("x".replaceAll("x", Matcher.quoteReplacement("$1\\")));
        try {
            Pattern.compile("a{");
        } catch (PatternSyntaxException e) {
            System.out.println(e.getDescription());
        }
    }
}
