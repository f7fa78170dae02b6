import java.util.*;

/** Parses a tiny markup language and renders it through template methods. */
public class Main {
    static final String SOURCE = """
            # Shopping
            Things to *buy* <today>, \
            and "soon".

            - milk\s
            - *fresh* bread
            ---
            # Done
            """;

    interface Named {
        default String name() { return "anonymous"; }
    }

    interface Versioned {
        int MAJOR = 2;

        default String name() { return prefix() + MAJOR; }
        private String prefix() { return "v"; }
    }

    enum Kind { HEADING, ITEM, RULE, TEXT }

    static class Block {
        final Kind kind;
        final String text;

        Block(Kind kind) { this(kind, ""); }

        Block(Kind kind, String text) {
            this.kind = kind;
            this.text = text;
        }

        static Block parse(String line) {
            final Block block;
            switch (line.charAt(0)) {
                case '#':
                    block = new Block(Kind.HEADING, line.substring(2));
                    break;
                case '-':
                    if (line.equals("---")) {
                        block = new Block(Kind.RULE);
                        break;
                    }
                    String text = line.substring(2);
                    block = new Block(Kind.ITEM, text);
                    break;
                default:
                    text = line.trim();
                    block = new Block(Kind.TEXT, text);
            }
            return block;
        }
    }

    abstract static class Renderer implements Named {
        protected final StringBuilder out = new StringBuilder();

        final String render(List<Block> blocks) {
            out.setLength(0);
            for (Block block : blocks) {
                switch (block.kind) {
                    case HEADING -> heading(inline(block.text));
                    case ITEM -> item(inline(block.text));
                    case RULE -> rule();
                    default -> out.append(inline(block.text));
                }
                out.append('\n');
            }
            return out.toString();
        }

        protected abstract void heading(String text);
        protected void item(String text) { out.append(" * ").append(text).append('|'); }
        void rule() { out.append("-".repeat(10)); }
        protected CharSequence escape(char c) { return String.valueOf(c); }
        protected String emphasis(boolean opens) { return ""; }

        private String inline(String text) {
            StringBuilder result = new StringBuilder();
            boolean open = false;
            for (char c : text.toCharArray()) result.append(c == '*' ? emphasis(open = !open) : escape(c));
            return result.toString();
        }
    }

    static class Plain extends Renderer {
        @Override protected void heading(String text) { out.append(text.toUpperCase(Locale.ROOT)); }
    }

    static class Html extends Renderer implements Versioned {
        @Override public String name() { return super.name() + "/" + Versioned.super.name(); }
        @Override public void heading(String text) { tag("h1", text); }
        @Override protected void item(String text) { tag("li", text); }
        @Override protected void rule() { out.append("<hr>"); }
        @Override protected String emphasis(boolean opens) { return opens ? "<em>" : "</em>"; }

        @Override
        protected String escape(char c) {
            return switch (c) {
                case '<' -> "&lt;";
                case '>' -> "&gt;";
                case '"', '\'' -> "&#" + (int) c + ";";
                default -> super.escape(c).toString();
            };
        }

        private void tag(String name, String text) { out.append("<%s>%s</%1$s>".formatted(name, text)); }
    }

    public static void main(String[] args) {
        List<Block> blocks = SOURCE.lines().filter(line -> !line.isEmpty()).map(Block::parse).toList();
        Renderer numbered = new Plain() {
            int number;

            @Override protected void item(String text) { super.item(++number + ". " + text); }
            @Override public String name() { return "numbered"; }
        };
        for (Renderer renderer : new Renderer[] {new Plain(), new Html(), numbered}) {
            System.out.println("== " + renderer.name());
            System.out.print(renderer.render(blocks));
        }
    }
}
