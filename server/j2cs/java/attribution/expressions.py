"""Literals and operators."""

from tree_sitter import Node

from j2cs.catalog.declarations import ARRAY, NAMED, PRIMITIVE, TypeRef
from j2cs.java.attribution.patterns import condition, given, has_patterns, instance_test
from j2cs.java.attribution.values import Branches, Functional, Value
from j2cs.java.attribution.walk import Walk, expression
from j2cs.java.constants import constant_value
from j2cs.java.scopes import Scope
from j2cs.java.types import (
    BOOLEAN,
    BYTE,
    CHAR,
    DOUBLE,
    FLOAT,
    INT,
    LONG,
    NULL,
    SHORT,
    STRING,
    UNKNOWN,
    boxed,
    class_of,
    intersection,
    is_numeric,
    promoted,
    unboxed,
    upper_bound,
)
from j2cs.syntax.parsing import operands, text_of

_INTEGER_LITERALS = (
    "decimal_integer_literal",
    "hex_integer_literal",
    "octal_integer_literal",
    "binary_integer_literal",
)

_LITERALS = {
    "string_literal": STRING,
    "character_literal": CHAR,
    "true": BOOLEAN,
    "false": BOOLEAN,
    "null_literal": NULL,
}
_TESTS = frozenset(["==", "!=", "<", ">", "<=", ">=", "&&", "||"])
_RANGES = {"byte": range(-128, 128), "short": range(-(2**15), 2**15), "char": range(2**16)}


@expression(*_LITERALS)
def literal(walk: Walk, node: Node, scope: Scope) -> TypeRef:
    return _LITERALS[node.type]


@expression(*_INTEGER_LITERALS)
def integer(walk: Walk, node: Node, scope: Scope) -> TypeRef:
    return LONG if text_of(node).endswith(("l", "L")) else INT


@expression("decimal_floating_point_literal", "hex_floating_point_literal")
def floating_point(walk: Walk, node: Node, scope: Scope) -> TypeRef:
    return FLOAT if text_of(node).endswith(("f", "F")) else DOUBLE


@expression("class_literal")
def class_literal(walk: Walk, node: Node, scope: Scope) -> TypeRef:
    return class_of(boxed(walk.read_type(node.child(0), scope)))


@expression("parenthesized_expression")
def parenthesized(walk: Walk, node: Node, scope: Scope) -> Value:
    return walk.value(next(iter(operands(node)), None), scope)


@expression("cast_expression")
def cast(walk: Walk, node: Node, scope: Scope) -> TypeRef:
    target = intersection([walk.read_type(part, scope) for part in node.children_by_field_name("type")])
    value = walk.value(node.child_by_field_name("value"), scope)
    walk.complete(value, target if isinstance(value, Functional) else None)
    return target


@expression("assignment_expression")
def assignment(walk: Walk, node: Node, scope: Scope) -> TypeRef:
    target = walk.type_of(node.child_by_field_name("left"), scope)
    operator = node.child_by_field_name("operator")
    walk.type_of(node.child_by_field_name("right"), scope, target if operator and operator.type == "=" else None)
    return target


@expression("array_access")
def array_access(walk: Walk, node: Node, scope: Scope) -> TypeRef:
    array = upper_bound(walk.type_of(node.child_by_field_name("array"), scope))
    walk.type_of(node.child_by_field_name("index"), scope)
    return array.args[0] if array.kind == ARRAY else UNKNOWN


@expression("update_expression")
def update(walk: Walk, node: Node, scope: Scope) -> TypeRef:
    return walk.type_of(next(iter(operands(node)), None), scope)


@expression("unary_expression")
def unary(walk: Walk, node: Node, scope: Scope) -> TypeRef:
    operand = walk.type_of(node.child_by_field_name("operand"), scope)
    return BOOLEAN if node.children[0].type == "!" else promoted(operand)


@expression("instanceof_expression")
def instance_of(walk: Walk, node: Node, scope: Scope) -> TypeRef:
    instance_test(walk, node, scope)
    return BOOLEAN


@expression("binary_expression")
def binary(walk: Walk, node: Node, scope: Scope) -> TypeRef:
    steps: list[tuple[str, Node | None]] = []  # a loop, since long concatenations outgrow the stack
    left: Node | None = node
    while left is not None and left.type == "binary_expression":
        token = left.child_by_field_name("operator")
        operator = token.type if token else ""
        if not steps and operator in ("&&", "||") and has_patterns(left):
            condition(walk, left, scope)
            return BOOLEAN
        steps.append((operator, left.child_by_field_name("right")))
        left = left.child_by_field_name("left")
    result = walk.type_of(left, scope)
    for operator, right in reversed(steps):
        result = result_of(operator, result, walk.type_of(right, scope))
    return result


@expression("ternary_expression")
def conditional(walk: Walk, node: Node, scope: Scope) -> Value:
    when_true, when_false = condition(walk, node.child_by_field_name("condition"), scope)
    first, second = node.child_by_field_name("consequence"), node.child_by_field_name("alternative")
    options = [walk.value(first, given(scope, when_true)), walk.value(second, given(scope, when_false))]
    if options[0] == options[1]:
        return options[0]
    operand_types = [unboxed(option) for option in options if isinstance(option, TypeRef)]
    if len(operand_types) == 2:  # JLS 15.25
        one, other = operand_types
        if one == other and one.kind == PRIMITIVE:
            return one
        if is_numeric(one) and is_numeric(other):
            if other == INT and _is_constant_of(second, one, scope):
                return one
            if one == INT and _is_constant_of(first, other, scope):
                return other
            return SHORT if {one, other} == {BYTE, SHORT} else promoted(one, other)
        if UNKNOWN in operand_types and PRIMITIVE in (one.kind, other.kind):
            return UNKNOWN
    return Branches(options)


def _is_constant_of(node: Node | None, narrow: TypeRef, scope: Scope) -> bool:
    """Whether the operand is a constant that the narrower type can hold."""
    value = constant_value(node, scope) if narrow.name in _RANGES else None
    return value is not None and value in _RANGES[narrow.name]


def result_of(operator: str, left: TypeRef, right: TypeRef) -> TypeRef:
    if operator in _TESTS:
        return BOOLEAN
    if operator == "+":
        if STRING in (left, right) or any(upper_bound(unboxed(side)).kind in (NAMED, ARRAY) for side in (left, right)):
            return STRING
    elif operator in ("<<", ">>", ">>>"):
        return promoted(left)
    elif BOOLEAN in (unboxed(left), unboxed(right)):
        return BOOLEAN
    return promoted(left, right)
