"""The messages of Guava's Preconditions."""

from collections.abc import Sequence

from j2cs.translate import strings
from j2cs.translate.context import Translator
from j2cs.translate.expansion import CONVERTERS
from j2cs.translate.operands import Operand


def _lenient(t: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """A constant format as an interpolated string, if it has one `%s` for each value."""
    text, values = arguments[0].constant, arguments[1].elements
    if not isinstance(text, str) or values is None or text.count("%s") != len(values):
        return None
    first, *rest = text.split("%s")
    pieces = [each for value, after in zip(values, rest, strict=True) for each in (strings.field(t, value), after)]
    return strings.interpolated([first, *pieces], arguments[1].effect)


CONVERTERS.update(lenient=_lenient)
