"""Picks the plain .NET call for a string method, from what the Java around the call shows."""

from collections.abc import Sequence

from msgspec.structs import replace

from j2cs.java.types import CHAR, STRING, UNKNOWN
from j2cs.syntax.parsing import text_of
from j2cs.translate import strings, tree
from j2cs.translate.context import Translator
from j2cs.translate.converters.collection_elements import ITERABLE, arguments_as
from j2cs.translate.expansion import CONVERTERS
from j2cs.translate.literals import constant
from j2cs.translate.operands import Operand
from j2cs.translate.tree import Node

_COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")


def as_char(t: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """`$char(x)`: a string constant of one character, or an `int` that Java widened from a `char`."""
    (value,) = arguments
    if isinstance(value.constant, str):
        return constant(ord(value.constant), CHAR) if len(value.constant) == 1 else None
    if isinstance(value.constant, int):
        return constant(value.constant, CHAR) if 0 <= value.constant <= 0xFFFF else None
    # Widening a `char` leaves a cast of something that is known not to be negative.
    widened = value.code.parts[-1] if value.code.kind == "cast" and value.natural else None
    if not isinstance(widened, Node):
        return None
    inner = widened.parts[0] if widened.kind == "operand" else widened
    return replace(value, code=inner if isinstance(inner, Node) else widened, type=CHAR)


def for_sign(t: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """`$forSign(x)`: `x`, where a comparison serves as a comparator or is itself compared with 0."""
    call = t.current_call
    name = call.child_by_field_name("name") if call else None
    if call is None or call.parent is None or name is None or text_of(name) != "compareTo":
        return arguments[0]
    around = [text_of(child) for child in call.parent.children]
    is_tested = call.parent.type == "binary_expression" and around[1] in _COMPARISONS and "0" in around
    return arguments[0] if is_tested or call.parent.type == "lambda_expression" else None


def each_text(t: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """`$eachText(items)`: varargs given one by one, with Java's text for a null."""
    texts = [strings.text(t, element).code for element in arguments[0].elements or ()]
    return Operand(Node("spread", tuple(tree.listed(texts))), UNKNOWN) if texts else None


def builders(t: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """`$builders(items)`: `items`, if it is an iterable of some other `CharSequence` than strings."""
    element = next(iter(arguments_as(t, arguments[0], ITERABLE)), STRING).name
    return None if element in (STRING.name, "java.lang.CharSequence") else arguments[0]


CONVERTERS.update(char=as_char, forSign=for_sign, eachText=each_text, builders=builders)
