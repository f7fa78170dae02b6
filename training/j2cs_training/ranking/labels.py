"""Labels: for a Java API, a verdict and the .NET APIs that are right, best first.

A table has the columns java, verdict and dotnet, separated by tabs. A JSON Lines file has one object a line, such as
{"java": "java.lang.Math#PI", "accept": ["System.Math.PI"]}, where an empty `accept` means no counterpart.
"""

import csv
import io
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Final, Literal

import msgspec
from msgspec.structs import replace

from j2cs.catalog.dotnet import short_id
from j2cs.errors import UserError
from j2cs.locations import shipped
from j2cs.syntax.text import read_text

_COLUMNS: Final = ["java", "verdict", "dotnet"]


class Label(msgspec.Struct, frozen=True):
    java: str
    verdict: Literal["equivalent", "language", "none"]
    dotnet: tuple[str, ...] = ()  # in the short form
    complete: bool = True  # whether any API that it does not name is wrong


class _JsonRow(msgspec.Struct):
    java: str
    accept: tuple[str, ...]
    also: tuple[str, ...] | None = None  # further right answers


def shipped_label_files() -> list[Path]:
    return sorted(shipped("labels").glob("*.tsv"))


def read_label_sets(paths: Sequence[Path]) -> dict[str, list[Label]]:
    """Under the files' names, or their paths if those are not distinct."""
    distinct = len({path.stem for path in paths}) == len(paths)
    return {path.stem if distinct else str(path): read_labels(path) for path in paths}


def read_labels(path: Path) -> list[Label]:
    numbered = enumerate(io.StringIO(read_text(path), newline=None), 1)
    lines = [(number, line) for number, line in numbered if line.strip()]
    header: list[str] = []
    labels = []
    for number, line in lines:
        try:
            if header:
                labels.append(_table_row(dict(zip(header, _cells(line), strict=False))))
            elif labels or line.lstrip().startswith("{"):
                labels.append(_json_row(line))
            else:
                header = _header(line)
        except (ValueError, csv.Error, RecursionError) as error:
            raise UserError(f"{path}, line {number}: {error}.") from error
    if not labels:
        raise UserError(f"{path} has no labels.")
    return labels


def merged(labels: Iterable[Label]) -> list[Label]:
    """One for each API. Of two verdicts the first stands, and whatever either accepts is right."""
    by_id: dict[str, Label] = {}
    for label in labels:
        first = by_id.setdefault(label.java, label)
        if first.verdict == "equivalent":
            by_id[label.java] = replace(first, dotnet=tuple(dict.fromkeys(first.dotnet + label.dotnet)))
    return list(by_id.values())


def _cells(line: str) -> list[str]:
    return [cell.strip() for cell in next(csv.reader([line], csv.excel_tab))]


def _header(line: str) -> list[str]:
    names = [cell.lower() for cell in _cells(line)]
    if not set(_COLUMNS) <= set(names):
        raise ValueError(f"it must be a JSON object, or name the columns {', '.join(_COLUMNS)}, separated by tabs")
    return names


def _table_row(cells: dict[str, str]) -> Label:
    java, verdict, dotnet = (cells.get(column, "") for column in _COLUMNS)
    if verdict.lower() not in ("equivalent", "language", "none"):
        raise ValueError(f"the verdict must be equivalent, language or none, not {verdict!r}")
    if (verdict.lower() == "equivalent") != bool(dotnet):
        raise ValueError("a row must name .NET APIs if its verdict is equivalent, and only then")
    return msgspec.convert({"java": java, "verdict": verdict.lower(), "dotnet": _short(dotnet.split())}, Label)


def _json_row(line: str) -> Label:
    row = msgspec.json.decode(line, type=_JsonRow)
    if not row.accept:
        return Label(row.java, "none")
    return Label(row.java, "equivalent", _short((*row.accept, *(row.also or ()))))


def _short(apis: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(short_id, apis)))
