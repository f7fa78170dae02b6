"""JDBC's `wasNull` asks about the last column read, so only a method that calls it pays for remembering that."""

import re
from collections.abc import Sequence

from j2cs.java.types import INT
from j2cs.syntax.parsing import text_of
from j2cs.translate.context import Translator
from j2cs.translate.expansion import CONVERTERS
from j2cs.translate.literals import constant
from j2cs.translate.operands import Operand

_MEMBERS = ("method_declaration", "constructor_declaration")
_ASKS = re.compile(r"\bwasNull\b")
_READS = re.compile(
    r"\.\s*get(?:N?String|Boolean|Bytes?|Short|Int|Long|Float|Double|Big|Object|Date|Time)\w*\s*\(\s*[^)\s]"
)


def beside_was_null(t: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """The argument, if the method calls `wasNull`."""
    return arguments[0] if _ASKS.search(_method_text(t)) else None


def beside_read(t: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """The argument, if the method reads a column."""
    return arguments[0] if _READS.search(_method_text(t)) else None


def less_one(_: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """A literal column number, counted from zero."""
    number = arguments[0]
    return (
        constant(number.constant - 1, INT)
        if isinstance(number.constant, int) and number.code.kind == "literal"
        else None
    )


def _method_text(t: Translator) -> str:
    node = t.current_call
    while node is not None and node.parent is not None and node.type not in _MEMBERS:
        node = node.parent
    return text_of(node) if node else ""


CONVERTERS.update(besideWasNull=beside_was_null, besideRead=beside_read, lessOne=less_one)
