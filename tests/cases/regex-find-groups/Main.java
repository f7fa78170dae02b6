import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public class Main {
    public static void main(String[] args) {
        Matcher m = Pattern.compile("(\\w+)=(\\d+)?").matcher("a=1 b= c=33");
        while (m.find()) System.out.println(m.group(1) + ":" + m.group(2) + " " + m.start() + "-" + m.end() + " " + m.groupCount());
        System.out.println("2024-03-09".replaceAll("(\\d+)-(\\d+)-(\\d+)", "$3/$2/$1 \\$"));
        Matcher vars = Pattern.compile("\\$\\{(?<key>\\w+)}").matcher("Hi ${who}!");
        StringBuilder sb = new StringBuilder();
        while (vars.find()) vars.appendReplacement(sb, Matcher.quoteReplacement("$" + vars.group("key")));
        vars.appendTail(sb);
        System.out.println(sb);
        System.out.println(Pattern.compile("\\b\\p{Lower}").matcher("one two").replaceAll(r -> r.group().toUpperCase()));
        System.out.println(Pattern.compile("\\d++").matcher("1 22").results().map(MatchResult::group).toList());
        System.out.println("a+b".replaceAll(Pattern.quote("+"), "-") + "hello".replaceAll("[a-z&&[^aeiou]]", "*") + "a\u2028b".matches("a.b"));
    }
}
