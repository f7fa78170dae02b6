"""Plain C# for the common uses of Guava's Preconditions and Joiner."""

from collections.abc import Sequence

from msgspec.structs import replace

from j2cs.java.types import STRING
from j2cs.translate import strings
from j2cs.translate.context import Translator
from j2cs.translate.converters.collection_elements import ITERABLE, arguments_as
from j2cs.translate.converters.spreads import spread_of
from j2cs.translate.expansion import CONVERTERS
from j2cs.translate.operands import Operand
from j2cs.translate.tree import Node


def _lenient(t: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """A constant format as an interpolated string, if it has one `%s` for each value."""
    text, values = arguments[0].constant, arguments[1].elements
    if not isinstance(text, str) or values is None or text.count("%s") != len(values):
        return None
    first, *rest = text.split("%s")
    pieces = [each for value, after in zip(values, rest, strict=True) for each in (strings.field(t, value), after)]
    return strings.interpolated([first, *pieces], arguments[1].effect)


def _plainly_joined(t: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """The separator of a Joiner made on the spot, and the items, if they are strings."""
    joiner, items = arguments
    given = joiner.code.parts[-1]
    if joiner.code.kind != "new" or not isinstance(given, Node) or arguments_as(t, items, ITERABLE) != [STRING]:
        return None
    return spread_of([*(replace(joiner, code=part) for part in given.parts if isinstance(part, Node)), items])


CONVERTERS.update(lenient=_lenient, plainlyJoined=_plainly_joined)
