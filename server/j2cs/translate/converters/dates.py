"""Date patterns and time zones that are written in place, which need no helper."""

import re
from collections.abc import Sequence

from j2cs.java.types import STRING
from j2cs.translate import tree
from j2cs.translate.context import Translator
from j2cs.translate.expansion import CONVERTERS
from j2cs.translate.literals import constant
from j2cs.translate.operands import Operand
from j2cs.translate.tree import Imported, Node

_TOKEN = re.compile(r"'[^']+'(?!')|([a-zA-Z])\1*|.", re.DOTALL)
_ENGLISH_FORMATTER = re.compile(r'new \w+\("([^"\\]*)"(?:, CultureInfo\.GetCultureInfo\("en(?:-US)?"\))?\)')
_UTC = ("TimeZoneInfo.Utc", "Zones.Fixed(TimeSpan.Zero)")
_PLAIN = " -/:.,_"  # the invariant culture's separators are / and :
_UNCHANGED = ("yy", "yyyy", "M", "MM", "MMM", "MMMM", "d", "dd", "H", "HH", "h", "hh", "m", "mm", "s", "ss")
_SHARED = {run: run for run in _UNCHANGED} | {"E": "ddd", "EEE": "ddd", "EEEE": "dddd", "a": "tt", "SSS": "fff"}
_MODERN = _SHARED | {"uu": "yy", "uuuu": "yyyy", "xxx": "zzz"} | {"S" * count: "f" * count for count in range(1, 8)}
_NEEDS = {"u": "y", "x": "O"}


def dotnet_format(pattern: str, runs: dict[str, str], fields: str) -> str | None:
    """None unless .NET writes the same text. `fields` has a letter for each that the value has, and O for an offset."""
    pieces: list[str] = []
    for found in _TOKEN.finditer(pattern):
        token = found[0]
        if found[1]:
            piece = runs.get(token) if _NEEDS.get(found[1], found[1]) in fields else None
            if piece is None or (pieces and pieces[-1][-1] == piece[0]):  # `EEEdd` would become one run
                return None
        elif len(token) > 1 or token in _PLAIN or not token.isascii():
            piece = token
        else:
            return None
        pieces.append(piece)
    result = "".join(pieces)
    return result if len(result) > 1 else None  # .NET reads one letter as a standard format


def date_pattern(_: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """`$datePattern(formatter, "fields")`, for a `DateTimeFormatter`."""
    return _converted(arguments[0], _MODERN, _source(arguments[1].code))


def legacy_date_pattern(_: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """`$legacyDatePattern(format)`, for a `SimpleDateFormat`."""
    return _converted(arguments[0], _SHARED, "".join(_SHARED))


def if_utc(_: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """`$ifUtc(zone, code)` is the code. It declines unless the zone is UTC, named in place."""
    zone, code = arguments
    return code if _source(zone.code) in _UTC else None


def _converted(formatter: Operand, runs: dict[str, str], fields: str) -> Operand | None:
    made = _ENGLISH_FORMATTER.fullmatch(_source(formatter.code))
    text = dotnet_format(made[1], runs, fields) if made else None
    return None if text is None else constant(text, STRING)


def _source(code: Node) -> str:
    parts = (part for part in tree.descendants(code) if not isinstance(part, Node))
    return "".join(
        part if isinstance(part, str) else part.name if isinstance(part, Imported) else "?" for part in parts
    )


CONVERTERS.update(datePattern=date_pattern, legacyDatePattern=legacy_date_pattern, ifUtc=if_utc)
