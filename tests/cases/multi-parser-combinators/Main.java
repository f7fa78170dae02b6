import java.util.*;
import java.util.function.*;

/** A calculator from parser combinators: a generic functional interface with default and static methods. */
public class Main {
    sealed interface Result<T> {
        record Ok<T>(T value, int next) implements Result<T> {}
        record Failure<T>(String expected, int at) implements Result<T> {}
    }

    @FunctionalInterface
    interface Parser<T> {
        Result<T> parse(String text, int at);

        default <U> Parser<U> flatMap(Function<T, Parser<U>> next) {
            return (text, at) -> switch (parse(text, at)) {
                case Result.Ok<T> ok -> next.apply(ok.value()).parse(text, ok.next());
                case Result.Failure<T>(String expected, int where) -> new Result.Failure<>(expected, where);
            };
        }

        default <U> Parser<U> map(Function<T, U> mapper) { return flatMap(value -> constant(mapper.apply(value))); }

        default Parser<T> or(Parser<T> other) {
            return (text, at) -> {
                Result<T> first = this.parse(text, at);
                return first instanceof Result.Ok ? first : other.parse(text, at);
            };
        }

        default Parser<List<T>> many() {
            return (text, at) -> {
                List<T> values = new ArrayList<>();
                while (parse(text, at) instanceof Result.Ok<T> ok) {
                    values.add(ok.value());
                    at = ok.next();
                }
                return new Result.Ok<>(values, at);
            };
        }

        static <T> Parser<T> constant(T value) { return (text, at) -> new Result.Ok<>(value, at); }
        static <T> Parser<T> lazy(Supplier<Parser<T>> source) { return (text, at) -> source.get().parse(text, at); }

        static Parser<Character> oneOf(String characters) {
            return (text, at) -> at < text.length() && characters.indexOf(text.charAt(at)) >= 0
                    ? new Result.Ok<>(text.charAt(at), at + 1)
                    : new Result.Failure<>(characters, at);
        }
    }

    static final class Calculator {
        private record Step(char operator, long operand) {
            long applyTo(long left) {
                return switch (operator) {
                    case '+' -> left + operand;
                    case '-' -> left - operand;
                    case '*' -> left * operand;
                    default -> left / operand;
                };
            }
        }

        private final Parser<Long> digit = Parser.oneOf("0123456789").map(c -> (long) (c - '0'));
        private final Parser<Long> number =
                digit.flatMap(first -> digit.many().map(rest -> rest.stream().reduce(first, (a, b) -> a * 10 + b)));
        private final Parser<Long> group = Parser.oneOf("(")
                .flatMap(open -> Parser.lazy(this::sum))
                .flatMap(value -> Parser.oneOf(")").map(close -> value));

        Parser<Long> sum() { return chain(chain(number.or(group), "*/"), "+-"); }

        private static Parser<Long> chain(Parser<Long> operand, String operators) {
            Parser<Step> step = Parser.oneOf(operators).flatMap(op -> operand.map(value -> new Step(op, value)));
            return operand.flatMap(first -> step.many().map(steps -> {
                long result = first;
                for (Step each : steps) result = each.applyTo(result);
                return result;
            }));
        }
    }

    public static void main(String[] args) {
        Parser<Long> parser = new Calculator().sum();
        for (String text : List.of("1+2*3", "(10-4)*(3+4)/2", "2*(3", "x")) {
            System.out.println(text + " => " + parser.parse(text, 0));
        }
    }
}
