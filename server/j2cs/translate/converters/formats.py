"""A constant `String.format` pattern, as an interpolated string."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from j2cs.java.types import BOOLEAN, BYTE, CHAR, DOUBLE, FLOAT, INT, LONG, SHORT, unboxed
from j2cs.translate import strings, tree
from j2cs.translate.context import Translator
from j2cs.translate.expansion import CONVERTERS, macro
from j2cs.translate.literals import constant
from j2cs.translate.operands import ACTS, STABLE, Operand
from j2cs.translate.strings import Field
from j2cs.translate.tree import Imported, Node

_SPECIFIER = re.compile(
    r"%(?:(?P<index>[1-9][0-9]*)\$)?(?P<flags>[-#+ 0,(<]*)"
    r"(?P<width>[0-9]{1,3})?(?:\.(?P<precision>[0-9]{1,3}))?(?P<kind>.?)",
    re.DOTALL,
)
_ENGLISH = {f"java.util.Locale#{name}" for name in ("ROOT", "US", "ENGLISH", "UK")}
_NEW_LINE = Field(tree.member(Node("type", (Imported("System", "Environment"),)), "NewLine"))


def formatted(t: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """`$format(pattern, args)` or `$format(locale, pattern, args)`. It declines what interpolation cannot say."""
    *locale, pattern, given = arguments
    values = given.elements
    if not isinstance(pattern.constant, str) or values is None or any(one.api not in _ENGLISH for one in locale):
        return None
    pieces: list[Field | str] = []
    used: list[int] = []
    position = following = 0
    for found in _SPECIFIER.finditer(pattern.constant):
        pieces.append(pattern.constant[position : found.start()])
        position = found.end()
        if found[0] in ("%%", "%n"):
            pieces.append("%" if found[0] == "%%" else _NEW_LINE)
            continue
        used.append(int(found["index"]) - 1 if found["index"] else following)
        following += not found["index"]
        if used[-1] >= len(values):
            return None
        value = values[used[-1]]
        piece = _piece(
            t, found, replace(value, code=tree.substituted(value.code, {})) if used.count(used[-1]) > 1 else value
        )
        if piece is None:
            return None
        pieces.append(piece)
    effect = max([value.effect for value in values], default=STABLE)
    if effect == ACTS and used != list(range(len(values))):
        return None
    return strings.interpolated([*pieces, pattern.constant[position:]], effect)


def formatted_line(t: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """`$formatLine(…)`: as `$format`, without the `%n` that the pattern must end in. For `WriteLine`."""
    *locale, pattern, given = arguments
    text = pattern.constant
    if not isinstance(text, str) or not text.replace("%%", "_").endswith("%n"):
        return None
    return formatted(t, [*locale, replace(pattern, constant=text[:-2]), given])


def _piece(t: Translator, specifier: re.Match[str], value: Operand) -> Field | str | None:
    flags, width = specifier["flags"], int(specifier["width"] or 0)
    if len(set(flags)) < len(flags) or (not width and set(flags) & set("-0")) or set(flags) >= set("-0"):
        return None  # Java throws
    piece = _unpadded(t, value, specifier["kind"], flags.replace("-", ""), width, specifier["precision"])
    if piece is None or not width or "0" in flags:
        return piece
    if isinstance(piece, str):
        padding = " " * (width - len(piece.encode("utf-16-le", "surrogatepass")) // 2)
        return piece + padding if "-" in flags else padding + piece
    return piece._replace(layout=f",{-width if '-' in flags else width}{piece.layout}")


def _unpadded(
    t: Translator, value: Operand, kind: str, flags: str, width: int, precision: str | None
) -> Field | str | None:
    primitive = unboxed(value.type)
    if kind == "f" and primitive in (DOUBLE, FLOAT) and flags in ("", ",") and not value.nullable:
        places = constant(int(precision or 6), INT)
        digits = macro(t, "groupedPoint" if flags else "fixedPoint", [value, places])
        return Field(digits.code) if digits else None
    if precision is not None:
        return None
    if not flags and (kind == "s" or (kind == "c" and primitive == CHAR)):
        return strings.field(t, value)
    if not flags and kind == "d" and primitive in (INT, LONG, SHORT, BYTE):
        return strings.field(t, value)
    if value.nullable:
        return None
    if not flags and kind == "b" and primitive == BOOLEAN:
        return strings.field(t, value)
    if kind in ("x", "X") and flags in ("", "0") and primitive in (INT, LONG, SHORT, BYTE):
        return Field(value.code, f":{kind}{width if flags else ''}")
    if kind == "d" and primitive in (INT, LONG, SHORT):
        # Java counts the sign in the width, and .NET's D does not.
        padded = f":D{width}" if value.natural or width == 1 else f":{'0' * width};-{'0' * (width - 1)}"
        layout = {"0": padded, ",": ":N0", "+": ":+0;-0"}.get(flags)
        return Field(value.code, layout, needs_invariant=flags == ",") if layout else None
    return None


CONVERTERS.update(format=formatted, formatLine=formatted_line)
