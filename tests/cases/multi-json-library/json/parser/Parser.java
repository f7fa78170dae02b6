package json.parser;

import java.util.*;
import json.Json;
import json.JsonException;

public final class Parser {
    private static final char END = '\0';
    private final String text;
    private int position;

    public Parser(String text) { this.text = text; }

    public Json parse() {
        switch (peek()) {
            case '[': {
                List<Json> items = new ArrayList<>();
                sequence(']', () -> items.add(parse()));
                return new Json.Array(items);
            }
            case '{': {
                Map<String, Json> members = new LinkedHashMap<>();
                sequence('}', () -> {
                    String key = string();
                    expect(':');
                    members.put(key, parse());
                });
                return new Json.Object(members);
            }
            case '"':
                return new Json.Text(string());
            case 't': case 'f': case 'n':
                for (Json.Literal literal : Json.Literal.values()) {
                    if (text.startsWith(literal.name().toLowerCase(), position)) {
                        position += literal.name().length();
                        return literal;
                    }
                }
                // fall through
            default:
                int start = position;
                while (position < text.length() && "-.0123456789".indexOf(text.charAt(position)) >= 0) position++;
                if (start == position) throw new JsonException(position, "expected a value");
                return new Json.Number(Double.parseDouble(text.substring(start, position)));
        }
    }

    private void sequence(char close, Runnable element) {
        do {
            position++;
            element.run();
        } while (peek() == ',');
        expect(close);
    }

    private String string() {
        expect('"');
        StringBuilder string = new StringBuilder();
        for (char c; (c = text.charAt(position++)) != '"'; ) string.append(c == '\\' ? text.charAt(position++) : c);
        return string.toString();
    }

    private void expect(char expected) {
        if (peek() != expected) throw new JsonException(position, "expected %c but found %s", expected, peek());
        position++;
    }

    private char peek() {
        for (; position < text.length(); position++) if (text.charAt(position) > ' ') return text.charAt(position);
        return END;
    }
}
