"""Unary, binary and conditional operators, and casts."""

import math
import operator as python
import re
from collections.abc import Callable
from functools import reduce

from msgspec.structs import replace
from tree_sitter import Node as JavaNode

from j2cs.catalog.declarations import NAMED, PRIMITIVE, TypeRef
from j2cs.java.attribution.expressions import result_of
from j2cs.java.relations import least_upper_bound
from j2cs.java.types import (
    BOOLEAN,
    BYTE,
    CHAR,
    DOUBLE,
    FLOAT,
    INT,
    INTERSECTION,
    LONG,
    NULL,
    SHORT,
    STRING,
    UNKNOWN,
    boxed,
    is_numeric,
    promoted,
    unboxed,
)
from j2cs.syntax.parsing import operands, text_of
from j2cs.translate import tree
from j2cs.translate.context import Translator, expression
from j2cs.translate.conversions import at_run_time, converted, unwrapped
from j2cs.translate.expansion import macro, typed
from j2cs.translate.literals import constant, wrapped
from j2cs.translate.operands import ACTS, READS, Constant, Operand, Target
from j2cs.translate.strings import concatenation
from j2cs.translate.tree import Node
from j2cs.translate.type_mapping import csharp_type, denotable, is_boxed

_SHIFTS = ("<<", ">>", ">>>")
_COMPARISONS = ("<", ">", "<=", ">=", "==", "!=")
_FOLDS: dict[str, Callable[[int, int], int]] = {
    "+": python.add,
    "-": python.sub,
    "*": python.mul,
    "&": python.and_,
    "|": python.or_,
    "^": python.xor,
    "/": lambda a, b: abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1),
    "%": lambda a, b: abs(a) % abs(b) * (1 if a >= 0 else -1),
    "<<": python.lshift,
    ">>": python.rshift,
    ">>>": python.rshift,
}
_GIVES_MINUS_ONE = re.compile(rb"(?:[^=!<>]=|[,({])\s*-1L?\s*[,;)}]")
_CACHED = (INT, LONG, SHORT, CHAR)
_ANY_PRIMITIVE = Target(INT)  # tells a recipe that its result is unboxed at once


@expression("parenthesized_expression")
def parenthesized(t: Translator, node: JavaNode, target: Target | None) -> Operand:
    value = t.operand(next(iter(operands(node)), None), target)
    if (
        value.code.kind == "binary"
        and node.parent is not None
        and node.parent.type == "binary_expression"
        and (target is not None or value.type != BOOLEAN)
    ):
        return replace(value, code=Node("grouped", ("(", value.code, ")")))  # the author's grouping helps the reader
    return value


@expression("unary_expression")
def unary(t: Translator, node: JavaNode, target: Target | None) -> Operand:
    operator, source = node.children[0].type, node.child_by_field_name("operand")
    if operator == "!":
        test = converted(t, source, Target(BOOLEAN))
        return Operand(tree.negation(test.code), BOOLEAN, test.effect)
    value = t.operand(source, _ANY_PRIMITIVE)
    result = promoted(value.type)
    value = converted(t, value, Target(result))
    code, known = tree.prefix(operator, value.code), value.constant
    if known is None or not is_numeric(result):
        return Operand(code, result, value.effect)
    assert not isinstance(known, str)
    exact = {"-": -known, "+": known}[operator] if operator != "~" else ~int(known)
    if isinstance(exact, float):
        return Operand(code, result, constant=exact)
    if wrapped(exact, result) != exact:
        code = tree.literal(f"{result.name}.MinValue")
    elif operator == "-" and value.code.kind == "literal" and known > 0:
        code = tree.literal(f"-{value.code.parts[0]}")
    return Operand(code, result, constant=wrapped(exact, result), natural=wrapped(exact, result) >= 0)


@expression("binary_expression")
def binary(t: Translator, node: JavaNode, target: Target | None) -> Operand:
    steps: list[JavaNode] = []  # a loop, since long concatenations outgrow the stack
    first: JavaNode | None = node
    while first is not None and first.type == "binary_expression":
        steps.append(first)
        first = first.child_by_field_name("left")
    terms = [t.operand(first, _target_of(t, steps[-1]))]  # more than one while a concatenation grows
    for step in reversed(steps):
        operator = operator_of(step)
        if operator in ("&&", "||"):
            with t.conditionally():
                right = t.operand(step.child_by_field_name("right"), Target(BOOLEAN))
        else:
            right = t.operand(step.child_by_field_name("right"), _target_of(t, step))
        if operator == "+" and (len(terms) > 1 or result_of("+", terms[0].type, right.type) == STRING):
            terms.append(right)
        else:
            terms = [operation(t, concatenation(t, terms) if len(terms) > 1 else terms[0], operator, right, step)]
    return concatenation(t, terms) if len(terms) > 1 else terms[0]


def operator_of(node: JavaNode) -> str:
    token = node.child_by_field_name("operator")
    return token.type if token else "+"


def _target_of(t: Translator, step: JavaNode) -> Target | None:
    """`+` and `==` unbox their operands only beside a number."""
    if operator_of(step) not in ("+", "==", "!="):
        return _ANY_PRIMITIVE
    sides = operands(step)
    known = [t.facts.variables.get(side.id, UNKNOWN) for side in sides]
    has_number = any(side.type.endswith(("integer_literal", "point_literal")) for side in sides) or any(
        map(is_numeric, known)
    )
    return _ANY_PRIMITIVE if has_number else None


def operation(t: Translator, left: Operand, operator: str, right: Operand, java: JavaNode) -> Operand:
    effect = max(left.effect, right.effect)
    if operator in ("==", "!=") and PRIMITIVE not in (left.type.kind, right.type.kind):
        same = _identity(t, left, right, java)
        return Operand(same if operator == "==" else tree.negation(same), BOOLEAN, effect)
    if BOOLEAN in (unboxed(left.type), unboxed(right.type)):
        left, right = (converted(t, side, Target(BOOLEAN)) for side in (left, right))
        return Operand(tree.binary(left.code, operator, right.code), BOOLEAN, effect)
    common = promoted(left.type) if operator in _SHIFTS else promoted(left.type, right.type)
    if common == UNKNOWN:
        return Operand(tree.binary(left.code, operator, right.code), result_of(operator, left.type, right.type), effect)
    masks = [side.constant for side in (left, right) if isinstance(side.constant, int) and 0 <= side.constant <= 0xFF]
    is_sign_free = (operator == "&" and bool(masks)) or (operator in ("==", "!=") and left.type == right.type)
    wanted = (common, INT if operator in _SHIFTS else common)
    left, right = (
        unwrapped(t, side) if is_sign_free and unboxed(side.type) == BYTE else converted(t, side, Target(ref))
        for side, ref in zip((left, right), wanted, strict=True)
    )
    code = tree.binary(left.code, operator, right.code)
    if operator in _COMPARISONS:
        return Operand(code, BOOLEAN, effect)
    is_natural = (
        (left.natural or right.natural)
        if operator == "&"
        else left.natural and (operator in ("%", ">>", ">>>") or (operator == "/" and right.natural))
    )
    if common in (FLOAT, DOUBLE):
        return Operand(code, common, effect, constant=_folded_real(left.constant, operator, right.constant))
    if operator in ("/", "%") and right.constant == 0:
        return Operand(at_run_time(right.code, lambda zero: tree.binary(left.code, operator, zero)), common, ACTS)
    if operator in ("/", "%") and right.constant == -1:  # .NET throws where the quotient overflows
        code = tree.binary(left.code, "*", constant(-1 if operator == "/" else 0, INT).code)
    if operator in ("/", "%") and may_overflow(t, left, right):
        wrapping = macro(t, "quotient" if operator == "/" else "remainder", [left, right], [common])
        code = wrapping.code if wrapping else code
    if not (isinstance(left.constant, int) and isinstance(right.constant, int)):
        may_throw = operator in ("/", "%") and right.constant is None
        return Operand(code, common, max(effect, READS) if may_throw else effect, natural=is_natural)
    first, second, bits = left.constant, right.constant, 64 if common == LONG else 32
    exact = _FOLDS[operator](
        first % 2**bits if operator == ">>>" else first, second % bits if operator in _SHIFTS else second
    )
    value = wrapped(exact, common)
    return Operand(
        code if value == exact or operator in _SHIFTS else tree.unchecked(code),
        common,
        constant=value,
        natural=value >= 0,
    )


def may_overflow(t: Translator, dividend: Operand, divisor: Operand) -> bool:
    """Whether the file speaks of both the least value and -1, so that a division may meet them."""
    if dividend.natural or divisor.natural or divisor.constant is not None:
        return False
    return t.mentions(b"MIN_VALUE") and _GIVES_MINUS_ONE.search(t.source) is not None


def _folded_real(left: Constant | None, operator: str, right: Constant | None) -> float | None:
    if left is None or right is None:
        return None
    first, second = float(left), float(right)
    if operator in ("/", "%") and second == 0:
        return math.nan
    return {"+": first + second, "-": first - second, "*": first * second}.get(operator, first / (second or 1))


def _identity(t: Translator, left: Operand, right: Operand, java: JavaNode) -> Node:
    """Java's `==` on references, which C# overloads for strings and records."""
    plain = tree.binary(left.code, "==", right.code)
    if NULL in (left.type, right.type):
        other = right if left.type == NULL else left
        has_no_operator = other.type.args and t.is_value(other.type) and not other.nullable
        return (
            tree.binary(tree.cast(tree.literal("object"), other.code), "==", tree.literal("null"))
            if has_no_operator
            else plain
        )
    entry = t.book.type_recipe(denotable(t, left.type).name)
    if entry and "canonical" in entry.properties:
        return (
            plain
            if t.is_value(left.type)
            else tree.call(tree.member(tree.literal("object"), "Equals"), left.code, right.code)
        )
    if t.is_value(left.type) and t.is_value(right.type):
        symbol = t.table.find(denotable(t, left.type).name)
        is_canonical = (symbol is not None and symbol.kind == "enum") or unboxed(left.type) in (BOOLEAN, BYTE)
        if is_canonical:
            return plain
        is_apart = unboxed(left.type) in _CACHED and all(_is_boxed_apart(t, side) for side in operands(java))
        if is_apart and (cached := macro(t, "sameBox", [left, right])):
            return t.flagged(cached.code, "Java compares identities here, which only small numbers share.", java)
        return t.flagged(plain, "Java compares identities here, and C# compares values.", java)
    boxes = [side for side in (left, right) if is_boxed(side.type)]
    if boxes:  # .NET boxes anew each time, so identities would never be the same
        equal = tree.call(tree.member(tree.literal("object"), "Equals"), left.code, right.code)
        is_shared = unboxed(boxes[0].type) in (BOOLEAN, BYTE, CHAR)
        return equal if is_shared else t.flagged(equal, "Java compares identities here, and C# compares values.", java)
    symbols = [t.table.find(side.type.name) if side.type.kind == NAMED else None for side in (left, right)]
    if all(
        symbol
        and symbol.kind != "record"
        and (symbol.id not in t.book.java or symbol.kind == "enum" or symbol.id == "java.lang.Class")
        for symbol in symbols
    ) and (left.type.args == right.type.args or left.type.name == "java.lang.Class"):
        return plain
    same = tree.call(tree.member(tree.literal("object"), "ReferenceEquals"), typed(t, left), typed(t, right))
    if t.is_value(left.type) or t.is_value(right.type):
        return t.flagged(same, "Java compares identities here, and a C# struct has none.", java)
    return same


def _is_boxed_apart(t: Translator, side: JavaNode) -> bool:
    """Whether it is no variable that may hold the other side's very box."""
    if side.type != "identifier":
        return side.type == "method_invocation"
    boxing = rf"\b{re.escape(text_of(side))}\s*=\s*(?:[-\d']|\w+\.valueOf\()"
    return text_of(side) not in t.reassigned and re.search(boxing, text_of(t.member or side)) is not None


@expression("ternary_expression")
def conditional(t: Translator, node: JavaNode, target: Target | None) -> Operand:
    test = converted(t, node.child_by_field_name("condition"), Target(BOOLEAN))
    with t.conditionally():
        branches = [t.operand(node.child_by_field_name(field), target) for field in ("consequence", "alternative")]
        (first, second), result = unified(t, branches, target)
    code = tree.conditional(test.code, first.code, second.code)
    return replace(result, code=code, effect=max(test.effect, first.effect, second.effect))


def unified(t: Translator, branches: list[Operand], target: Target | None) -> tuple[list[Operand], Operand]:
    """The branches of a conditional or a switch in one C# type, and a blank operand of that type (JLS 15.25)."""
    types = [unboxed(branch.type) for branch in branches]
    if len({branch.type for branch in branches}) == 1:
        common = branches[0].type
    elif all(map(is_numeric, types)):
        narrow = {ref for ref, branch in zip(types, branches, strict=True) if ref != INT or branch.constant is None}
        fits = len(narrow) == 1 and all(
            b.constant is None or (ref != INT or _holds(min(narrow, key=str), b))
            for ref, b in zip(types, branches, strict=True)
        )
        common = narrow.pop() if fits else SHORT if set(types) == {BYTE, SHORT} else reduce(promoted, types)
    elif set(types) == {BOOLEAN}:
        common = BOOLEAN
    else:
        common = least_upper_bound(t.table, [branch.type for branch in branches])
        is_related = common.kind != INTERSECTION and any(boxed(branch.type) == common for branch in branches)
        common = common if is_related or target is None or target.type.kind == PRIMITIVE else target.type
    is_nullable = common.kind != PRIMITIVE and any(branch.nullable for branch in branches)
    values = [
        converted(t, branch, Target(common, is_nullable, is_precise=common in (BYTE, SHORT, CHAR)))
        for branch in branches
    ]
    wider = [
        i
        for i, branch in enumerate(branches)
        if boxed(branch.type) == boxed(common) and branch.exact and branch.nullable == is_nullable
    ]
    needs_cast = (
        not wider
        and (t.is_value(common) or not any(b.type == common and b.exact for b in branches))
        and common.kind != PRIMITIVE
    )
    if needs_cast and common not in (NULL, UNKNOWN) and tree.bare(values[0].code).kind != "throw":
        values[0] = replace(values[0], code=tree.cast(csharp_type(t, common, is_nullable), values[0].code))
    return values, Operand(
        tree.literal(""), common, nullable=is_nullable, natural=all(value.natural for value in values)
    )


def _holds(narrow: TypeRef, value: Operand) -> bool:
    return (
        narrow in (BYTE, SHORT, CHAR)
        and isinstance(value.constant, int)
        and wrapped(value.constant, narrow) == value.constant
    )
