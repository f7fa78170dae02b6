package json;

import java.util.*;
import java.util.stream.Collectors;

/// A JSON value. Write it with [#write()].
public sealed interface Json {
    enum Literal implements Json { TRUE, FALSE, NULL }

    record Text(String value) implements Json {}
    record Number(double value) implements Json {}
    record Array(List<Json> items) implements Json {}
    record Object(Map<String, Json> members) implements Json {}

    /// Follows a path of keys.
    ///
    /// @param path the keys, *outermost* first
    /// @return nothing, if one is missing
    default Optional<Json> at(String... path) {
        if (path.length == 0) return Optional.of(this);
        if (!(this instanceof Object(var members)) || !members.containsKey(path[0])) return Optional.empty();
        return members.get(path[0]).at(Arrays.copyOfRange(path, 1, path.length));
    }

    default String type() { return this instanceof Literal ? "literal" : getClass().getSimpleName().toLowerCase(); }

    default String write() {
        return switch (this) {
            case Literal.NULL -> "null";
            case Literal literal -> String.valueOf(literal == Literal.TRUE);
            case Text(String value) -> quote(value);
            case Number(double value) when value == Math.rint(value) -> Long.toString((long) value);
            case Number number -> Double.toString(number.value());
            case Array array -> array.items().stream().map(Json::write).collect(Collectors.joining(",", "[", "]"));
            case Object object -> {
                StringJoiner joiner = new StringJoiner(",", "{", "}");
                for (var member : object.members().entrySet()) joiner.add(quote(member.getKey()) + ":" + member.getValue().write());
                yield joiner.toString();
            }
        };
    }

    private static String quote(String text) { return '"' + text.replace("\"", "\\\"") + '"'; }
}
