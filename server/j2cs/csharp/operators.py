"""Literals, operators and the other expressions whose type follows from their operands."""

from functools import cache

from tree_sitter import Node

from j2cs.catalog.declarations import TypeRef
from j2cs.catalog.dotnet import NULLABLE, OPERATOR_SYMBOLS, POINTER
from j2cs.csharp.binder import RULES, Binder, Rule, rule
from j2cs.csharp.conversions import NUMERIC, YES
from j2cs.csharp.inference import Inference, Pending, Value
from j2cs.csharp.nodes import children_of_type, raw
from j2cs.csharp.overloads import Argument
from j2cs.csharp.symbols import OPERATOR
from j2cs.csharp.types import (
    ANY_ENUM,
    ANYTHING,
    BOOL,
    CHAR,
    INT,
    INTERPOLATED,
    KEYWORDS,
    LONG,
    NULL,
    READ_ONLY_SPAN,
    SOME_CONSTANT,
    STRING,
    UNKNOWN,
    Constant,
    natural,
    without_nullable,
)
from j2cs.syntax.parsing import operands

_COMPARISONS = {"==", "!=", "<", ">", "<=", ">=", "&&", "||"}
_PROMOTIONS = [
    KEYWORDS[name] for name in ("int", "uint", "nint", "nuint", "long", "ulong", "float", "double", "decimal")
]
_LIMITS = {"sbyte": 2**7, "byte": 2**8, "short": 2**15, "ushort": 2**16, "uint": 2**32, "ulong": 2**64, "nuint": 2**32}
_REAL_SUFFIXES = {b"f": KEYWORDS["float"], b"m": KEYWORDS["decimal"]}
_FIXED_TYPES = {
    "boolean_literal": BOOL,
    "character_literal": CHAR,
    "null_literal": NULL,
    "comment": UNKNOWN,
    "modifier": UNKNOWN,
}
_WRAPPER_TYPES = {
    "typeof_expression": TypeRef("System.Type"),
    "sizeof_expression": INT,
    "range_expression": TypeRef("System.Range"),
    "throw_expression": ANYTHING,
}


class Branches(Pending):
    """A conditional or switch expression that has no type of its own."""

    def __init__(self, binder: Binder, values: list[Value]) -> None:
        self._binder = binder
        self._values = values

    def finish(self, target: TypeRef) -> TypeRef:
        for value in self._values:
            self._binder.finish(value, target)
        return target

    def converts_to(self, target: TypeRef) -> int:
        return min(self._binder.overloads.converts(value, target) for value in self._values)

    def infer(self, parameter: TypeRef, inference: Inference) -> None:
        inference.add(UNKNOWN, parameter)


def either(binder: Binder, values: list[Value]) -> Value:
    """The value of an expression that takes one of several branches."""
    common = binder.conversions.common(value for value in values if isinstance(value, TypeRef))
    if common == UNKNOWN and any(isinstance(value, Pending) for value in values):
        return Branches(binder, values)
    for value in values:
        binder.finish(value, common)
    return common


def _always(type_: TypeRef) -> Rule:
    return lambda binder, node: type_


RULES.update({kind: _always(type_) for kind, type_ in _FIXED_TYPES.items()})


@rule(*_WRAPPER_TYPES)
def _wrapper(binder: Binder, node: Node) -> Value:
    if written := node.child_by_field_name("type"):
        binder.type(written)
    else:
        binder.walk(node.named_children)
    return _WRAPPER_TYPES[node.type]


@rule("string_literal", "verbatim_string_literal", "raw_string_literal")
def _string(binder: Binder, node: Node) -> Value:
    return TypeRef(READ_ONLY_SPAN, (KEYWORDS["byte"],)) if raw(node).endswith(b"8") else STRING


@rule("interpolated_string_expression")
def _interpolated_string(binder: Binder, node: Node) -> Value:
    holes = children_of_type(node, "interpolation")
    for hole in holes:
        binder.walk(hole.named_children)
    return INTERPOLATED if holes else STRING


@rule("integer_literal")
def _integer(binder: Binder, node: Node) -> Value:
    written = raw(node).lower().replace(b"_", b"")
    digits = written.rstrip(b"ul")
    suffix = written[len(digits) :]
    try:
        value = int(digits, 0 if digits[1:2] in (b"x", b"b") else 10)
    except ValueError:  # a node that the parser supplied, or thousands of digits
        return UNKNOWN
    if not suffix and value < 2**31:
        return _small_integer(value.bit_length())
    if b"l" not in suffix and value < 2**32:
        return KEYWORDS["uint"]
    return LONG if b"u" not in suffix and value < 2**63 else KEYWORDS["ulong"]


@cache
def _small_integer(bits: int) -> TypeRef:
    fits = [KEYWORDS[name].name for name, limit in _LIMITS.items() if 2**bits <= limit]
    return Constant(INT.name, fits=frozenset(fits if bits else [*fits, ANY_ENUM]))


@rule("real_literal")
def _real(binder: Binder, node: Node) -> Value:
    return _REAL_SUFFIXES.get(raw(node)[-1:].lower(), KEYWORDS["double"])


@rule("default_expression")
def _default(binder: Binder, node: Node) -> Value:
    written = node.child_by_field_name("type")
    return binder.type(written) if written else ANYTHING


@rule("parenthesized_expression", "checked_expression", "ref_expression")
def _inner(binder: Binder, node: Node) -> Value:
    return binder.value(next(iter(operands(node)), None))


@rule("cast_expression")
def _cast(binder: Binder, node: Node) -> Value:
    target = binder.type(node.child_by_field_name("type"))
    binder.typed(node.child_by_field_name("value"), target)
    return target


@rule("as_expression")
def _as(binder: Binder, node: Node) -> Value:
    binder.typed(node.children[0])
    return binder.type(node.child_by_field_name("right"))


@rule("await_expression")
def _await(binder: Binder, node: Node) -> Value:
    return binder.members.awaited(binder.typed(node.children[-1]))


@rule("conditional_expression")
def _conditional(binder: Binder, node: Node) -> Value:
    values = []
    last: Node | None = node
    while last and last.type == "conditional_expression":
        binder.typed(last.child_by_field_name("condition"))
        values.append(binder.value(last.child_by_field_name("consequence")))
        last = last.child_by_field_name("alternative")
    return either(binder, [*values, binder.value(last)])


@rule("postfix_unary_expression")
def _postfix(binder: Binder, node: Node) -> Value:
    return binder.value(node.children[0])


@rule("prefix_unary_expression")
def _prefix(binder: Binder, node: Node) -> Value:
    children = node.children
    operator, operand = children[0].type, binder.typed(children[-1])
    if operator == "^":
        return TypeRef("System.Index")
    if operator == "&":
        return TypeRef(POINTER, (operand,))
    if operator == "*":
        return operand.args[0] if operand.name == POINTER else UNKNOWN
    if operator in ("-", "+", "~") and operand.name in NUMERIC:
        return LONG if operator == "-" and operand == KEYWORDS["uint"] else _promoted(binder, operand, operand)
    return BOOL if operator == "!" and operand == UNKNOWN else operand


@rule("assignment_expression")
def _assignment(binder: Binder, node: Node) -> Value:
    children = node.children
    left = binder.value(children[0])
    if isinstance(left, Pending):  # it declares variables, or is a member that is not known
        return left.finish(binder.typed(children[-1]))
    binder.typed(children[-1], left)
    return without_nullable(natural(left)) if children[1].type == "??=" else natural(left)


@rule("binary_expression")
def _binary(binder: Binder, node: Node) -> Value:
    """A loop follows the left operands, because generated code has thousands of them."""
    steps = []
    while node.type == "binary_expression":
        children = node.children
        operator = children[1] if len(children) == 3 else node.child_by_field_name("operator") or node
        steps.append((operator.type, children[-1]))
        node = children[0]
    left = _operand(binder, node, UNKNOWN)
    for symbol, right_node in reversed(steps):
        right = _operand(binder, right_node, left if symbol in ("??", "==", "!=", "+", "-") else UNKNOWN)
        left = BOOL if symbol in _COMPARISONS else _binary_result(binder, symbol, left, right)
    return left


def _operand(binder: Binder, node: Node, target: TypeRef) -> TypeRef:
    """A literal stays one, since it takes the other operand's type if it can."""
    value = binder.value(node)
    return value.finish(target) if isinstance(value, Pending) else value


def _binary_result(binder: Binder, symbol: str, left: TypeRef, right: TypeRef) -> TypeRef:
    if symbol == "??":
        return binder.conversions.common([without_nullable(left), right]) if left != UNKNOWN else UNKNOWN
    if symbol == "+" and STRING.name in (left.name, right.name):
        return INTERPOLATED if left is right is INTERPOLATED else STRING
    if NULLABLE in (left.name, right.name):
        return binder.symbols.nullable(_binary_result(binder, symbol, without_nullable(left), without_nullable(right)))
    if left.name in NUMERIC and symbol in ("<<", ">>", ">>>"):
        return _promoted(binder, left, left)
    if left.name in NUMERIC and right.name in NUMERIC:
        return _promoted(binder, left, right)
    for operand in (left, right):
        if operand == BOOL or operand.name == POINTER or binder.symbols.kind(operand) in ("enum", "delegate"):
            return UNKNOWN if symbol == "-" and left == right and not binder.members.invoke(left) else operand
    declared = [
        each for owner in dict.fromkeys((left, right)) for each in binder.members.named(natural(owner), OPERATOR)
    ]
    operators = tuple(each for each in declared if OPERATOR_SYMBOLS.get(each.member.name, each.member.name) == symbol)
    if not operators or UNKNOWN in (left, right):
        return UNKNOWN
    choice = binder.overloads.choose(operators, (Argument(left), Argument(right)))
    return choice.result if choice else UNKNOWN


def _promoted(binder: Binder, left: TypeRef, right: TypeRef) -> TypeRef:
    if isinstance(left, Constant) and isinstance(right, Constant):
        return SOME_CONSTANT
    if (known := binder.promotions.get((left, right))) is None:
        implicit = binder.conversions.implicit
        fitting = (each for each in _PROMOTIONS if implicit(left, each) == implicit(right, each) == YES)
        known = binder.promotions[left, right] = next(fitting, UNKNOWN)
    return known
