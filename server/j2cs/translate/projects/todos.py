"""Finds the TODOs in translated files, and sorts them by the kind of work that they ask for."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

import msgspec

from j2cs.translate.printer import TODO

FILE_NAME = "j2cs-todos.json"

# The first pattern that a reason matches gives its kind.
_KINDS = {
    "file not translated": r"^This file is not translated",
    "unreadable Java": r"could not be read|that j2cs can read|syntax error",
    "unknown library": r"library that j2cs does not know",
    "guess": r"is a guess|is not checked against",
    "no counterpart": r"no recipe|no (known|plain) counterpart",
    "unresolved name": r"is (not known|unknown|not declared)",
    "annotation": r"[aA]nnotation|^@\w",
    "reflection or serialisation": r"[rR]eflect|[sS]eriali[sz]|by (its )?name",
    "null in a value type": r"\bnull\b.*(cannot hold|struct)",
    "rewrite by hand": r"by hand|not translated|cannot|needs an? ",
}
_OTHERWISE = "behaviour differs"


class Todo(msgspec.Struct):
    file: str  # of the C#, from the output folder
    line: int  # from 1
    source: str  # the Java file
    reason: str
    java: str  # the code, if the TODO quotes it


class Kind(msgspec.Struct):
    kind: str
    count: int
    todos: list[Todo]

    def commonest_reasons(self, most: int) -> list[tuple[str, int]]:
        return Counter(todo.reason for todo in self.todos).most_common(most)


def todos_in(code: str, file: str, source: str) -> Iterator[Todo]:
    mark = f"// {TODO}: "
    if mark in code:
        for number, line in enumerate(code.split("\n"), 1):
            if (comment := line.lstrip()).startswith(mark):
                reason, _, java = comment.removeprefix(mark).partition(" Java: ")
                yield Todo(readable(file), number, readable(source), reason, java)


def readable(name: str) -> str:
    """A file's name need not be valid Unicode, and JSON must be."""
    return name.encode(errors="replace").decode()


def by_kind(todos: Iterable[Todo]) -> list[Kind]:
    """The commonest first."""
    found: dict[str, list[Todo]] = {}
    for todo in todos:
        kind = next((kind for kind, pattern in _KINDS.items() if re.search(pattern, todo.reason)), _OTHERWISE)
        found.setdefault(kind, []).append(todo)
    return sorted((Kind(kind, len(each), each) for kind, each in found.items()), key=lambda k: (-k.count, k.kind))


def as_json(kinds: list[Kind]) -> bytes:
    return msgspec.json.format(msgspec.json.encode({"count": sum(k.count for k in kinds), "kinds": kinds})) + b"\n"
