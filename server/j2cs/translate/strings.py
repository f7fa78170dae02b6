"""String concatenation, as interpolation that gives Java's text under any culture."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from msgspec.structs import replace

from j2cs.java.types import BOOLEAN, CHAR, INT, LONG, OBJECT, SHORT, STRING, UNKNOWN, unboxed
from j2cs.translate import tree
from j2cs.translate.context import Translator
from j2cs.translate.expansion import macro
from j2cs.translate.guards import constant_text
from j2cs.translate.literals import TEXT_BLOCK, constant, escaped
from j2cs.translate.operands import ACTS, READS, Operand
from j2cs.translate.tree import Imported, Node, Part


class Field(NamedTuple):
    """One `{…}` of an interpolated string."""

    code: Node
    layout: str = ""  # `,-10` or `:D3`
    needs_invariant: bool = False


def text(t: Translator, value: Operand) -> Operand:
    """Java's string conversion (JLS 5.1.11)."""
    if value.type == STRING and not value.nullable:
        return value
    if value.type == UNKNOWN:
        value = replace(value, type=OBJECT, nullable=True)
    result = macro(t, "text", [value]) or value
    return Operand(result.code, STRING, max(value.effect, READS))


def field(t: Translator, value: Operand) -> Field | str:
    is_written = value.code.kind == "literal" or value.api == TEXT_BLOCK
    if is_written and value.type in (STRING, CHAR, INT, LONG, BOOLEAN) and value.constant is not None:
        return str(constant_text(value))
    primitive = None if value.nullable else unboxed(value.type)
    if primitive in (INT, LONG, SHORT):
        # Some cultures write the minus sign otherwise.
        return Field(value.code, needs_invariant=not value.natural)
    if primitive == CHAR:
        return Field(value.code)
    code = text(t, value).code
    is_own = value.type.name not in t.book.java or value.type.name == "java.lang.StringBuilder"
    is_implied = (
        is_own and value.effect != ACTS and tree.words(code) == [*tree.words(value.code), ".", "ToString", "(", ")"]
    )
    return Field(value.code if is_implied else code)


def interpolated(pieces: Sequence[Field | str], effect: int) -> Operand:
    fields = [piece for piece in pieces if isinstance(piece, Field)]
    if not fields:
        return constant("".join(map(str, pieces)), STRING)
    parts: list[Part] = ['$"']
    for piece in pieces:
        if isinstance(piece, str):
            parts.append(escaped(piece).replace("{", "{{").replace("}", "}}"))
        else:
            parts += ["{", Node("field", (tree.operand(piece.code, tree.COALESCING),)), piece.layout, "}"]
    code = Node("interpolated", (*parts, '"'))
    if any(piece.needs_invariant for piece in fields):
        code = tree.call(Node("type", (Imported("static System.FormattableString", "Invariant"),)), code)
    return Operand(code, STRING, effect)


def concatenation(t: Translator, values: Sequence[Operand]) -> Operand:
    effect = max(value.effect for value in values)
    if all(value.type == STRING and isinstance(value.constant, str) for value in values):
        code = reduce(lambda left, right: tree.binary(left, "+", right), [value.code for value in values])
        return Operand(code, STRING, constant="".join(str(value.constant) for value in values))
    pieces = [field(t, value) for value in values]
    fields = [piece for piece in pieces if isinstance(piece, Field)]
    is_alone = len(fields) == 1 and not any(piece for piece in pieces if isinstance(piece, str))
    if is_alone and (only := values[pieces.index(fields[0])]).type != STRING:
        return Operand(text(t, only).code, STRING, effect)
    # `+` reads better between plain strings.
    if len(fields) == len(pieces) and all(value.type == STRING for value in values):
        return Operand(
            reduce(lambda left, right: tree.binary(left, "+", right), [f.code for f in fields]), STRING, effect
        )
    return interpolated(pieces, effect)
