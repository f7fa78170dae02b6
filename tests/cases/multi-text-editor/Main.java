import java.util.*;

/** An editor with undo, from inner, local and anonymous classes. */
public class Main {
    interface Edit {
        void apply();
        void undo();
    }

    static class Editor implements CharSequence {
        private final StringBuilder text = new StringBuilder();
        private final Deque<Edit> history = new ArrayDeque<>();
        private int cursor;

        @Override public int length() { return text.length(); }
        @Override public char charAt(int index) { return text.charAt(index); }
        @Override public CharSequence subSequence(int start, int end) { return text.substring(start, end); }
        @Override public String toString() { return new StringBuilder(text).insert(cursor, '|').toString(); }

        abstract class Change implements Edit {
            final int cursor = Editor.this.cursor;
            private final String before = text.toString();

            @Override
            public void undo() {
                text.replace(0, length(), before);
                Editor.this.cursor = cursor;
            }
        }

        class Insert extends Change {
            private final String addition;

            Insert(String addition) { this.addition = addition; }

            @Override
            public void apply() {
                text.insert(cursor, addition);
                move(addition.length());
            }
        }

        void move(int by) { cursor = Math.max(0, Math.min(length(), cursor + by)); }

        void perform(Edit edit) {
            edit.apply();
            history.push(edit);
        }

        void backspace(int count) {
            perform(new Change() {
                @Override
                public void apply() {
                    text.delete(cursor - count, cursor);
                    move(-count);
                }
            });
        }

        int replaceAll(char from, char to) {
            int[] hits = {0};
            class Replace extends Change {
                @Override
                public void apply() {
                    for (int i = 0; i < length(); i++) {
                        if (charAt(i) != from) continue;
                        text.setCharAt(i, to);
                        hits[0]++;
                    }
                }
            }
            perform(new Replace());
            return hits[0];
        }

        boolean undo() {
            Edit last = history.poll();
            if (last != null) last.undo();
            return last != null;
        }
    }

    static int vowels(CharSequence text) {
        int count = 0;
        for (int i = 0; i < text.length(); i++) count += "aeiou".indexOf(text.charAt(i)) < 0 ? 0 : 1;
        return count;
    }

    public static void main(String[] args) {
        Editor editor = new Editor();
        editor.perform(editor.new Insert("hello world"));
        editor.move(-6);
        editor.backspace(2);
        editor.perform(editor.new Insert("p") {
            @Override
            public void undo() {
                System.out.println("taking back at " + cursor);
                super.undo();
            }
        });
        System.out.println(editor.replaceAll('l', 'L') + " " + vowels(editor) + " " + vowels("audio") + " " + editor.subSequence(0, 3));
        do {
            System.out.println(editor);
        } while (editor.undo());
    }
}
