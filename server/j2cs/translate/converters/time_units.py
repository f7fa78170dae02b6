"""Amounts of a `TimeUnit` that is named in place, which need no helper."""

from collections.abc import Sequence

from j2cs.java.types import INT, LONG, UNKNOWN
from j2cs.translate import tree
from j2cs.translate.context import Translator
from j2cs.translate.expansion import CONVERTERS
from j2cs.translate.literals import constant
from j2cs.translate.operands import Operand
from j2cs.translate.tree import Imported, Node

_NANOSECONDS = {
    "NANOSECONDS": 1,
    "MICROSECONDS": 10**3,
    "MILLISECONDS": 10**6,
    "SECONDS": 10**9,
    "MINUTES": 60 * 10**9,
    "HOURS": 3600 * 10**9,
    "DAYS": 86400 * 10**9,
}
_LONGEST_WAIT = (2**31 - 1) * _NANOSECONDS["MILLISECONDS"]
_FIELD = "java.util.concurrent.TimeUnit#"


def time_span(_: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """A constant amount that .NET can wait for, as `TimeSpan.FromSeconds(5)`."""
    amount, unit = arguments[0], _unit(arguments[1])
    if unit in (None, "NANOSECONDS") or not isinstance(amount.constant, int):
        return None
    assert unit is not None
    if not 0 <= amount.constant * _NANOSECONDS[unit] <= _LONGEST_WAIT:
        return None
    is_int = amount.code.kind == "literal" and amount.constant < 2**31
    factory = tree.member(Node("type", (Imported("System", "TimeSpan"),)), f"From{unit.title()}")
    return Operand(tree.call(factory, constant(amount.constant, INT).code if is_int else amount.code), UNKNOWN)


def rescaled(_: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """An amount in another unit, as plain arithmetic wherever that cannot overflow."""
    amount, source, target = arguments[0], _unit(arguments[1]), _unit(arguments[2])
    if source is None or target is None:
        return None
    if source == target:
        return amount
    small, large = sorted((_NANOSECONDS[source], _NANOSECONDS[target]))
    ratio, grows = large // small, _NANOSECONDS[source] == large
    if grows and not (isinstance(amount.constant, int) and abs(amount.constant) * ratio < 2**63):
        return None
    factor = tree.literal(f"{ratio:_}" if ratio >= 10_000 else str(ratio))
    return Operand(tree.binary(amount.code, "*" if grows else "/", factor), LONG, amount.effect)


def _unit(value: Operand) -> str | None:
    """A Java field that was given, or the name that a recipe wrote."""
    if value.api.startswith(_FIELD):
        name = value.api.removeprefix(_FIELD)
    else:
        last = value.code.parts[-1] if value.type == UNKNOWN and value.code.kind == "literal" else ""
        name = str(last).strip('"')
    return name if name in _NANOSECONDS else None


CONVERTERS.update(timeSpan=time_span, rescaled=rescaled)
