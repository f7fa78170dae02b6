"""Seeds: the APIs that have the same type name and member name in both languages."""

import re
from collections.abc import Callable, Sequence

import torch
from torch import Tensor

_ARITY = re.compile(r"`\d+")
_ACCESSOR = re.compile(r"^(get|is)(?=[A-Z])")
_INTERFACE = re.compile(r"^I(?=[A-Z][a-z])")

_Name = tuple[str, str]  # of the type and of the member, which is empty for the type itself


def name_matches(java: Sequence[str], dotnet: Sequence[str], dotnet_is_type: Sequence[bool]) -> Tensor:
    """Pairs of rows. The families come most used first, and of two namesakes only the more used takes part."""
    java_rows = _first_rows(len(java), lambda row: _java_name(java[row]))
    dotnet_rows = _first_rows(len(dotnet), lambda row: _dotnet_name(dotnet[row], dotnet_is_type[row]))
    pairs = [(row, dotnet_rows[name]) for name, row in java_rows.items() if name in dotnet_rows]
    return torch.tensor(pairs, dtype=torch.long).reshape(-1, 2)


def _first_rows(count: int, name_of: Callable[[int], _Name]) -> dict[_Name, int]:
    rows: dict[_Name, int] = {}
    for row in range(count):
        rows.setdefault(name_of(row), row)
    return rows


def _java_name(family: str) -> _Name:
    owner, _, member = family.partition("#")
    return owner.rpartition(".")[2].lower(), _plain(member.replace("<init>", "#ctor"))


def _dotnet_name(family: str, is_type: bool) -> _Name:
    names = _ARITY.sub("", family).split(".")
    owner, member = (names[-1], "") if is_type else names[-2:]
    return _INTERFACE.sub("", owner).lower(), _plain(member[:1].lower() + member[1:])


def _plain(member: str) -> str:
    """`getName` is `Name`, and `MAX_VALUE` is `MaxValue`."""
    return _ACCESSOR.sub("", member).replace("_", "").lower()
