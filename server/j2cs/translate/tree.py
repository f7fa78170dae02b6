"""The C# syntax tree. Parentheses, variable names and `using` lines are left to the printer."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Final

from msgspec import Struct

(
    ASSIGNMENT,
    CONDITIONAL,
    COALESCING,
    OR,
    AND,
    BIT_OR,
    XOR,
    BIT_AND,
    EQUALITY,
    RELATIONAL,
    SHIFT,
    ADDITIVE,
    MULTIPLICATIVE,
    SWITCH,
    RANGE,
    SIGNED,  # below other prefixes, since `(T)-x` and `- -x` would be misread
    PREFIX,
    NULL_CHAIN,  # `a?.b.c` is not `(a?.b).c`
    PRIMARY,
) = range(1, 20)

BINARY: Final = {
    operator: precedence
    for precedence, operators in {
        COALESCING: "??",
        OR: "||",
        AND: "&&",
        BIT_OR: "|",
        XOR: "^",
        BIT_AND: "&",
        EQUALITY: "== !=",
        RELATIONAL: "< > <= >=",
        SHIFT: "<< >> >>>",
        ADDITIVE: "+ -",
        MULTIPLICATIVE: "* / %",
    }.items()
    for operator in operators.split()
}
SCOPES: Final = frozenset(["block", "lambda", "scope"])


class Variable:
    """A local, a parameter or a label. It is told apart by identity, and `name` is only a wish."""

    __slots__ = ("is_reassigned", "is_temporary", "name")

    def __init__(self, name: str, is_temporary: bool = False, is_reassigned: bool = False) -> None:
        self.name = name
        self.is_temporary = is_temporary
        self.is_reassigned = is_reassigned


class Imported(Struct, frozen=True):
    """A name that needs a `using`. An empty `name` asks for the line alone, as an extension method does."""

    namespace: str
    name: str = ""
    helper: str = ""  # the key of the helper that it needs


class Node(Struct, frozen=True):
    """Printed as its parts in order.

    Kinds that the printer knows: `operand` (parenthesised below its `precedence`), `declare`, `free` (a member's
    unqualified name, which no local may take), `todo`, `block`, `section` (indented statements without braces),
    `statements`, `member` (variables are named afresh), `lines` (of a raw string), the `SCOPES`, and among statements
    `blank`, `comment`, `doc`, `remark` (it ends the line before) and `spare` (comments, unless they found their place).
    """

    kind: str
    parts: "tuple[Part, ...]"
    precedence: int = PRIMARY


class Comment(Struct, frozen=True, eq=False):
    """One from inside an expression. It is told apart by identity."""

    lines: tuple[str, ...]  # each with its `//`
    inline: str = ""  # as `/* … */`, if code follows it on its line
    is_trailing: bool = False  # code precedes it on its line


class Remarked(Node, frozen=True):
    """A node with the comments around it, which only the printer tells from a plain one."""

    before: tuple[Comment, ...] = ()
    after: tuple[Comment, ...] = ()
    starts_row: bool = False  # of a table


Part = str | Node | Variable | Imported


def literal(code: str) -> Node:
    return Node("literal", (code,), SIGNED if code[:1] == "-" else PRIMARY)


def name(variable: Variable) -> Node:
    return Node("name", (variable,))


def declare(variable: Variable) -> Node:
    return Node("declare", (variable,))


def operand(node: Node, least: int) -> Node:
    return node if node.precedence >= least and node.kind != "name" else Node("operand", (node,), least)


def listed(items: Iterable[Part], separator: str = ", ") -> list[Part]:
    parts: list[Part] = []
    for item in items:
        parts += separator, item
    return parts[1:]


def member(target: Node, selected: Part) -> Node:
    return Node("access", (operand(target, PRIMARY), ".", selected))


def generic(base: Part, arguments: Sequence[Node]) -> Node:
    return Node("type", (base, "<", *listed(arguments), ">") if arguments else (base,))


def arguments_of(values: Iterable[Part]) -> Node:
    return Node("arguments", ("(", *listed(values), ")"))


def call(callee: Node, *values: Node) -> Node:
    return Node("call", (operand(callee, PRIMARY), arguments_of(values)))


def new(created: Node, *values: Node) -> Node:
    return Node("new", ("new ", created, arguments_of(values)))


def cast(target: Node, value: Node) -> Node:
    return Node("cast", ("(", target, ")", operand(value, PREFIX)), PREFIX)


def unchecked(value: Node) -> Node:
    return Node("unchecked", ("unchecked(", value, ")"))


def nullable(plain: Node) -> Node:
    return plain if plain.kind == "nullable" else Node("nullable", (plain, "?"))


def prefix(operator: str, value: Node) -> Node:
    kind = "step" if operator in ("++", "--") else "prefix"
    return Node(kind, (operator, operand(value, PREFIX)), SIGNED if operator[0] in "+-" else PREFIX)


def binary(left: Node, operator: str, right: Node) -> Node:
    level = BINARY[operator]
    if operator == "??":
        return Node("binary", (operand(left, level + 1), " ?? ", operand(right, level)), level)
    return Node("binary", (operand(left, level), f" {operator} ", operand(right, level + 1)), level)


def negation(test: Node) -> Node:
    if test.kind == "prefix" and test.parts[0] == "!" and isinstance(inner := test.parts[1], Node):
        return bare(inner)
    if test.kind == "binary" and test.parts[1] in (" == ", " != "):
        return Node("binary", (test.parts[0], " != " if test.parts[1] == " == " else " == ", test.parts[2]), EQUALITY)
    return prefix("!", test)


def conditional(test: Node, first: Node, second: Node) -> Node:
    parts = (operand(test, COALESCING), " ? ", operand(first, COALESCING), " : ", operand(second, CONDITIONAL))
    return Node("conditional", parts, CONDITIONAL)


def assignment(target: Node, value: Node, operator: str = "=") -> Node:
    return Node("assignment", (target, f" {operator} ", value), ASSIGNMENT)


def function(parameters: Sequence[Variable], body: Node) -> Node:
    declared = [declare(parameter) for parameter in parameters]
    head = Node("parameters", tuple(declared) if len(declared) == 1 else ("(", *listed(declared), ")"))
    return Node("lambda", (head, " => ", body), ASSIGNMENT)


def bound(values: Sequence[tuple[Variable, Node]], body: Node) -> Node:
    """`body`, after the values are computed once and in order: `value switch { var name => body }`."""
    subjects, names = [value for _, value in values], [declare(variable) for variable, _ in values]
    subject = operand(subjects[0], RANGE) if len(values) == 1 else arguments_of(subjects)
    arm = Node("scope", ("var ", names[0] if len(values) == 1 else arguments_of(names), " => ", body))
    return Node("switch", (subject, " switch { ", arm, " }"), SWITCH)


def todo(reason: str, marked: Node | None = None) -> Node:
    """Its comment is printed above the statement."""
    return Node("todo", (reason, marked), marked.precedence) if marked else Node("todo", (reason,))


def line(*parts: Part) -> Node:
    return Node("statement", parts)


def local(declared_type: Part, variable: Variable, value: Node | None = None) -> Node:
    return line(declared_type, " ", declare(variable), *((" = ", value) if value else ()), ";")


def statements(body: Iterable[Node]) -> Node:
    return Node("statements", tuple(flattened(body)))


def block(body: Iterable[Node]) -> Node:
    return Node("block", tuple(flattened(body)))


def flattened(body: Iterable[Part]) -> list[Node]:
    found: list[Node] = []
    for statement in body:
        if isinstance(statement, Node):
            found += flattened(statement.parts) if statement.kind == "statements" else (statement,)
    return found


def discarded(value: Node) -> Node:
    """The statement that evaluates an expression for its effect."""
    core = bare(value)
    if core.kind == "statements":
        reasons = [todo(str(value.parts[0]))] if value.kind == "todo" else []
        return statements([*map(line, reasons), core])
    if core.kind in ("call", "new", "assignment", "step", "throw") or (core.kind == "chain" and _ends_in_call(core)):
        return line(value, ";")
    return line("_ = ", value, ";")


def bare(node: Node) -> Node:
    while node.kind in ("operand", "todo") and isinstance(inner := node.parts[-1], Node):
        node = inner
    return node


def words(node: Node) -> list[str]:
    return [part for part in descendants(node) if isinstance(part, str)]


def descendants(node: Node) -> Iterator[Part]:
    pending: list[Part] = [node]
    while pending:
        yield (part := pending.pop())
        if isinstance(part, Node):
            pending += reversed(part.parts)


def declared_in(node: Node) -> list[Variable]:
    declarations = (part for part in descendants(node) if isinstance(part, Node) and part.kind == "declare")
    return [variable for declaration in declarations if isinstance(variable := declaration.parts[0], Variable)]


def substituted(node: Node, values: Mapping[Variable, Node]) -> Node:
    """A copy with those variables replaced, and with new variables for the ones that it declares."""
    fresh = {old: Variable(old.name, old.is_temporary, old.is_reassigned) for old in declared_in(node)}

    def copy(part: Node) -> Node:
        if part.kind == "name" and part.parts[0] in values and isinstance(part.parts[0], Variable):
            return values[part.parts[0]]
        parts = [
            copy(p) if isinstance(p, Node) else fresh.get(p, p) if isinstance(p, Variable) else p for p in part.parts
        ]
        return Node(part.kind, tuple(parts), part.precedence)

    return copy(node)


def _ends_in_call(chain: Node) -> bool:
    last = chain.parts[-1]
    return isinstance(last, Node) and last.kind == "call"
