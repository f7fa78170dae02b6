import java.util.*;

/** Self-typed builders, covariant copies and a visitor over a tree of widgets. */
public class Main {
    interface Visitor<R> {
        R visit(Label label);
        R visit(Panel panel);
    }

    abstract static class Widget {
        final String id;
        final int margin;

        abstract static class Builder<B extends Builder<B>> {
            private String id = "?";
            private int margin;

            B id(String id) {
                this.id = id;
                return self();
            }

            B margin(int margin) {
                this.margin = margin;
                return self();
            }

            protected abstract B self();
            abstract Widget build();
        }

        Widget(Builder<?> builder) {
            id = builder.id;
            margin = builder.margin;
        }

        abstract Widget copy(String suffix);
        abstract <R> R accept(Visitor<R> visitor);
    }

    static class Label extends Widget {
        final String text;

        static class Builder extends Widget.Builder<Builder> {
            private final String text;

            Builder(String text) { this.text = text; }
            @Override protected Builder self() { return this; }
            @Override Label build() { return new Label(this); }
        }

        private Label(Builder builder) {
            super(builder);
            text = builder.text;
        }

        @Override Label copy(String suffix) { return new Builder(text).id(id + suffix).margin(margin).build(); }
        @Override <R> R accept(Visitor<R> visitor) { return visitor.visit(this); }
    }

    static class Panel extends Widget {
        final List<Widget> children;

        static class Builder extends Widget.Builder<Builder> {
            private final List<Widget> children = new ArrayList<>();

            Builder add(Widget first, Widget... rest) {
                children.add(first);
                Collections.addAll(children, rest);
                return this;
            }

            @Override protected Builder self() { return this; }
            @Override Panel build() { return new Panel(this); }
        }

        private Panel(Builder builder) {
            super(builder);
            children = List.copyOf(builder.children);
        }

        @Override
        Panel copy(String suffix) {
            Builder builder = new Builder().id(id + suffix).margin(margin);
            for (Widget child : children) builder.add(child.copy(suffix));
            return builder.build();
        }

        @Override <R> R accept(Visitor<R> visitor) { return visitor.visit(this); }
    }

    static class Width implements Visitor<Integer> {
        @Override public Integer visit(Label label) { return label.text.length() + 2 * label.margin; }

        @Override
        public Integer visit(Panel panel) {
            int sum = 2 * panel.margin;
            for (Widget child : panel.children) sum += child.accept(this);
            return sum;
        }
    }

    public static void main(String[] args) {
        Label ok = new Label.Builder("OK").margin(1).id("ok").build();
        Panel buttons = new Panel.Builder().id("buttons").add(ok, ok.copy("2")).margin(2).build();
        Panel root = new Panel.Builder().add(new Label.Builder("Title").build(), buttons.copy("'")).id("root").build();
        System.out.println(root.accept(new Width()) + " " + buttons.copy("x").children.size() + " " + ok.copy("!").text);

        StringBuilder out = new StringBuilder();
        root.accept(new Visitor<Void>() {
            private int depth;

            @Override
            public Void visit(Label label) {
                line(label.id + " \"" + label.text + "\"");
                return null;
            }

            @Override
            public Void visit(Panel panel) {
                line(panel.id + ":");
                depth++;
                panel.children.forEach(child -> child.accept(this));
                depth--;
                return null;
            }

            private void line(String text) { out.append("  ".repeat(depth)).append(text).append('\n'); }
        });
        System.out.print(out);
    }
}
