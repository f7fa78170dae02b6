import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public class Main {
    public static void main(String[] args) {
        List<Pattern> rules = List.of(Pattern.compile("\\d++"), Pattern.compile("[a-z]+"), Pattern.compile("\\s+|\\Q*\\E"));
        String input = "12 ab*7";
        int at = 0;
        while (at < input.length()) {
            for (Pattern rule : rules) {
                Matcher matcher = rule.matcher(input).region(at, input.length());
                if (matcher.lookingAt()) {
                    System.out.println(rule.pattern() + " '" + matcher.group() + "' at " + matcher.start());
                    at = matcher.end();
                    break;
                }
            }
        }
        System.out.println(Pattern.compile("a|ab").matcher("ab").matches());
        System.out.println(rules.get(0).matcher(input).replaceAll(match -> "<" + match.group().length() + ">"));
    }
}
