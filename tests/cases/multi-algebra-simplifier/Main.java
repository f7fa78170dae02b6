import java.util.*;

/** Differentiates and simplifies expressions, with sealed types and record patterns. */
public class Main {
    sealed interface Expr permits Num, Var, Add, Mul, Neg, Pow {
        default Expr plus(Expr other) { return new Add(this, other); }
        default Expr times(Expr other) { return new Mul(this, other); }
        static Expr of(int value) { return value == 0 ? Num.ZERO : new Num(value); }
    }

    record Num(int value) implements Expr {
        static final Num ZERO = new Num(0);
        static final Num ONE = new Num(1);
    }

    record Var(String name) implements Expr {
        Var {
            if (name.isBlank()) throw new IllegalArgumentException("a variable needs a name");
            name = name.strip();
        }
    }

    record Add(Expr left, Expr right) implements Expr {}
    record Mul(Expr left, Expr right) implements Expr {}
    record Neg(Expr operand) implements Expr {}

    record Pow(Expr base, int exponent) implements Expr {
        Pow(Expr base) { this(base, 2); }
    }

    static Expr derive(Expr e, String x) {
        return switch (e) {
            case Num n -> Num.ZERO;
            case Var(String name) when name.equals(x) -> Num.ONE;
            case Var v -> Num.ZERO;
            case Add(var l, var r) -> derive(l, x).plus(derive(r, x));
            case Mul(Expr l, Expr r) -> derive(l, x).times(r).plus(l.times(derive(r, x)));
            case Neg(Expr operand) -> new Neg(derive(operand, x));
            case Pow(Expr base, int n) -> Expr.of(n).times(new Pow(base, n - 1)).times(derive(base, x));
        };
    }

    static Expr simplify(Expr e) {
        Expr inner = switch (e) {
            case Add a -> new Add(simplify(a.left()), simplify(a.right()));
            case Mul m -> new Mul(simplify(m.left()), simplify(m.right()));
            case Neg n -> new Neg(simplify(n.operand()));
            case Pow p -> {
                Expr base = simplify(p.base());
                if (p.exponent() == 0) yield Num.ONE;
                yield p.exponent() == 1 ? base : new Pow(base, p.exponent());
            }
            default -> e;
        };
        return switch (inner) {
            case Add(Num(int a), Num(int b)) -> Expr.of(a + b);
            case Add(Num(int a), Expr r) when a == 0 -> r;
            case Add(Expr l, Num n) when n.equals(Num.ZERO) -> l;
            case Add(Expr l, Expr r) when l.equals(r) -> Expr.of(2).times(l);
            case Mul(Num(int a), Num(int b)) -> Expr.of(a * b);
            case Mul(Num(int a), _) when a == 0 -> Num.ZERO;
            case Mul(_, Num(int b)) when b == 0 -> Num.ZERO;
            case Mul(Num(int a), var r) when a == 1 -> r;
            case Mul(var l, Num(int b)) when b == 1 -> l;
            case Neg(Neg(var twice)) -> twice;
            default -> inner;
        };
    }

    static String show(Expr e) {
        if (e instanceof Num(int value)) return Integer.toString(value);
        if (e instanceof Var v) return v.name();
        if (e instanceof Neg n && !(n.operand() instanceof Num)) return "-(" + show(n.operand()) + ")";
        if (e instanceof Neg n) return "-" + show(n.operand());
        if (e instanceof Pow p) return show(p.base()) + "^" + p.exponent();
        if (!(e instanceof Add sum)) {
            Mul product = (Mul) e;
            return show(product.left()) + "*" + show(product.right());
        }
        return "(" + show(sum.left()) + " + " + show(sum.right()) + ")";
    }

    static long evaluate(Expr e, Map<String, Integer> env) {
        switch (e) {
            case Num n: return n.value();
            case Var v: return env.getOrDefault(v.name(), 0);
            case Add a: return evaluate(a.left(), env) + evaluate(a.right(), env);
            case Mul m: return evaluate(m.left(), env) * evaluate(m.right(), env);
            case Neg n: return -evaluate(n.operand(), env);
            case Pow p: return (long) Math.pow(evaluate(p.base(), env), p.exponent());
        }
    }

    public static void main(String[] args) {
        Var x = new Var(" x "), y = new Var("y");
        List<Expr> samples = List.of(
                x.times(x),
                new Pow(x, 3).plus(Expr.of(4).times(x)), // a cubic
                new Neg(new Neg(x.times(y))),
                new Pow(x.plus(y)));
        for (Expr sample : samples) {
            Expr slope = simplify(derive(sample, "x"));
            System.out.println(show(sample) + "  ->  " + show(slope) + " = " + evaluate(slope, Map.of("x", 3, "y", 5)));
        }
        System.out.println(samples.get(0));
        try {
            new Var(" ");
        } catch (IllegalArgumentException e) {
            System.out.println(e.getMessage());
        }
    }
}
