"""Overloads are used alike, so they share one vector, filed under their family's name."""

import re

_OVERLOAD = re.compile(r"(``\d+)?(\(.*)?$")


def family(api: str) -> str:
    """An id of either language without its parameters. A type keeps its arity: `Task` is not `Task<T>`."""
    return _OVERLOAD.sub("", api, count=1)
