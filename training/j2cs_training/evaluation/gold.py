"""Labelled pairs: one JSON object a line, such as {"java": "java.lang.Math#PI", "accept": ["System.Math.PI"]}."""

from pathlib import Path

import msgspec

from j2cs.catalog.dotnet import short_id
from j2cs.errors import UserError
from j2cs.syntax.text import read_source


class Labelled(msgspec.Struct, frozen=True):
    java: str
    accept: tuple[str, ...]
    also: tuple[str, ...] | None = None  # further right answers

    @property
    def right(self) -> set[str]:
        return {short_id(api) for api in (*self.accept, *(self.also or ()))}


def read_gold(path: Path) -> list[Labelled]:
    """The rows that have a right answer. An empty `accept` says that .NET has no counterpart."""
    rows = []
    for number, line in enumerate(read_source(path).splitlines(), 1):
        try:
            rows += [msgspec.json.decode(line, type=Labelled)] if line.strip() else []
        except msgspec.DecodeError as error:
            raise UserError(
                f'{path}, line {number}: {error}. Each line must be like {{"java": "java.lang.Math#PI", '
                '"accept": ["System.Math.PI"]}.'
            ) from error
    if answerable := [row for row in rows if row.accept]:
        return answerable
    raise UserError(f"{path} has no row with an accepted answer.")
