import java.util.StringJoiner;

public class Main {
    static String missing() {
        return null;
    }

    static void greet(Appendable out, CharSequence name) throws Exception {
        out.append("Hello, ").append(name).append('!');
    }

    public static void main(String[] args) throws Exception {
        StringBuilder line = new StringBuilder();
        line.append(1.0).append(' ').append(true).append(' ').append(missing()).append(' ').append(-7L).append('a' + 1);
        System.out.println(line);
        System.out.println(line.delete(8, 100).replace(0, 3, "one").insert(0, 2.5f));
        System.out.println(new StringBuilder("x").equals(new StringBuilder("x")));
        line.setLength(0);
        greet(line, new StringBuffer("Ada"));
        System.out.println(line + " " + line.indexOf("Ada"));
        StringJoiner joiner = new StringJoiner(", ", "{", "}").setEmptyValue("nothing");
        System.out.println(joiner);
        System.out.println(joiner.add("a").add(missing()));
    }
}
