"""Lets a converter give several arguments at once."""

from collections.abc import Sequence

from j2cs.java.types import UNKNOWN
from j2cs.translate import tree
from j2cs.translate.operands import STABLE, Operand


def spread_of(values: Sequence[Operand]) -> Operand:
    """What `$spread` would make of them."""
    code = tree.Node("spread", tuple(tree.listed([value.code for value in values])))
    return Operand(code, UNKNOWN, max((value.effect for value in values), default=STABLE))
