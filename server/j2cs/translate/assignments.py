"""Assignments, and the operators that step a variable."""

from tree_sitter import Node as JavaNode

from j2cs.catalog.declarations import PRIMITIVE
from j2cs.java.types import INT, STRING, UNKNOWN, is_numeric, promoted, unboxed
from j2cs.syntax.parsing import operands
from j2cs.translate import tree
from j2cs.translate.arrays import element_of
from j2cs.translate.context import Translator, expression
from j2cs.translate.conversions import converted, numeric
from j2cs.translate.operands import ACTS, ASSIGNED, UNUSED, Operand, Target
from j2cs.translate.operators import may_overflow, operation, operator_of
from j2cs.translate.sequencing import Bindings, after, kept
from j2cs.translate.strings import concatenation, text
from j2cs.translate.tree import Node


@expression("assignment_expression")
def assignment(t: Translator, node: JavaNode, target: Target | None) -> Operand:
    operator, source = operator_of(node).removesuffix("="), node.child_by_field_name("right")
    left = node.child_by_field_name("left") or node
    hoists = t.can_hoist
    bindings: Bindings = []
    if operator and left.type == "array_access":
        parts = [
            t.operand(left.child_by_field_name("array")),
            converted(t, left.child_by_field_name("index"), Target(INT)),
        ]
        place = element_of(t, *parts)
    else:
        parts, place = [], t.operand(left, ASSIGNED)
    if not operator:
        t.is_untouched = t.is_untouched or (hoists and left.type == "identifier")  # a place is not read
        value = converted(t, source, Target(place.type, place.nullable and t.is_value(place.type)))
        is_nullable = place.nullable and (value.nullable or t.is_value(place.type))
        return Operand(tree.assignment(place.code, value.code), place.type, ACTS, is_nullable)
    value = t.operand(source, None if operator == "+" else Target(INT))
    if short := _short_form(t, place, operator, value):
        return Operand(
            tree.assignment(place.code, short, f"{operator}="),
            place.type,
            ACTS,
            place.nullable and place.type != STRING,
        )
    if place.effect == ACTS and not parts:
        return t.untranslated(node, "The target would be evaluated twice: put it in a variable first.", place.type)
    if place.effect == ACTS:
        place = element_of(t, kept(parts[0], "array", bindings), kept(parts[1], "index", bindings))
    if unboxed(place.type).kind != PRIMITIVE:
        result = concatenation(t, [place, value])
    else:
        result = operation(t, place, operator, value, node)
        result = numeric(t, result, unboxed(place.type), is_precise=True) if is_numeric(result.type) else result
    code = after(t, bindings, tree.assignment(place.code, result.code), hoists, target is UNUSED)
    return Operand(code, place.type, ACTS, place.nullable and t.is_value(place.type))


def _short_form(t: Translator, place: Operand, operator: str, value: Operand) -> Node | None:
    """The right side of a C# compound assignment, where that does what Java's does."""
    if UNKNOWN in (place.type, value.type):
        return value.code
    if place.nullable:
        return None
    if place.type == STRING:
        return text(t, value).code
    own = unboxed(place.type)
    if not is_numeric(own):
        return converted(t, value, Target(own)).code if own.kind == PRIMITIVE else None
    if operator in ("<<", ">>", ">>>"):
        return converted(t, value, Target(INT)).code if promoted(own) == own else None
    if operator in ("/", "%") and (value.constant in (0, -1) or may_overflow(t, place, value)):
        return None
    return converted(t, value, Target(own)).code if promoted(own, value.type) == own else None


@expression("update_expression")
def update(t: Translator, node: JavaNode, target: Target | None) -> Operand:
    place = t.operand(next(iter(operands(node)), None), ASSIGNED)
    if (first := node.children[0].type) in ("++", "--"):
        code = tree.prefix(first, place.code)
    else:
        code = Node("step", (tree.operand(place.code, tree.PRIMARY), node.children[-1].type))
    return Operand(code, place.type, ACTS, place.nullable)
