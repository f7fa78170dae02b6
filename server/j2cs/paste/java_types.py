"""The Java type of a variable that pasted code uses but does not declare."""

import re

from j2cs.java.types import PRIMITIVES, boxed
from j2cs.memo import cache_on_first
from j2cs.paste.surroundings import CSharpType
from j2cs.recipes.book import RecipeBook, members_named

# Where several Java types fit equally, the likelier ones.
_LIKELY = [
    "java.lang.String",
    "java.util.List",
    "java.util.Map",
    "java.util.Set",
    "java.lang.StringBuilder",
    "java.util.ArrayList",
    "java.util.HashMap",
    "java.util.HashSet",
    "java.util.Optional",
    "java.util.function.Function",
]
_SHAPE = re.compile(r"(\w+)(?:<(\$\w+(?:, \$\w+)*)>)?")


def from_csharp(book: RecipeBook, csharp: CSharpType, members: set[str], is_argument: bool = False) -> str:
    """The Java type that becomes this one and has the members that the code uses."""
    name, arguments = csharp
    if name == "[]":
        return f"{from_csharp(book, arguments[0], set())}[]"
    if name == "?":
        plain = from_csharp(book, arguments[0], members, is_argument=True)
        is_optional = members and _coverage(book, "java.util.Optional", members) > _coverage(
            book, plain.partition("<")[0], members
        )
        return f"java.util.Optional<{plain}>" if is_optional else plain
    if primitive := PRIMITIVES.get("boolean" if name == "bool" else name):
        return boxed(primitive).name if is_argument or members else primitive.name
    candidates = _by_csharp_name(book).get((name, len(arguments)))
    best = _best(book, candidates, members) if candidates else name
    listed = ", ".join(from_csharp(book, argument, set(), is_argument=True) for argument in arguments)
    return f"{best}<{listed}>" if listed else best


def from_members(book: RecipeBook, members: set[str]) -> str | None:
    """A guess: a type that has all those members."""
    if not members or _coverage(book, "java.lang.Object", members) == len(members):
        return None
    best = _best(book, [type_id for ids in _by_csharp_name(book).values() for type_id in ids], members)
    listed = ", ".join(["Object"] * len(book.table[best].type_parameters))
    return None if _coverage(book, best, members) < len(members) else f"{best}<{listed}>" if listed else best


def _best(book: RecipeBook, type_ids: list[str], members: set[str]) -> str:
    def merit(type_id: str) -> tuple[int, int, bool, int]:
        rank = _LIKELY.index(type_id) if type_id in _LIKELY else len(_LIKELY)
        return _coverage(book, type_id, members), -rank, type_id.startswith(("java.lang.", "java.util.")), -len(type_id)

    return max(type_ids, key=merit)


def _coverage(book: RecipeBook, type_id: str, members: set[str]) -> int:
    return sum(bool(members_named(book.table[type_id], name)) for name in members) if type_id in book.java else 0


@cache_on_first
def _by_csharp_name(book: RecipeBook) -> dict[tuple[str, int], list[str]]:
    """The types whose C# type has the same type parameters, in the same order."""
    found: dict[tuple[str, int], list[str]] = {("?", 0): ["java.util.Optional"]}
    for type_id in book.type_ids():
        entry = book.type_recipe(type_id)
        if entry and (shape := _SHAPE.fullmatch(entry.template)):
            parameters = [f"${parameter.name}" for parameter in book.table[type_id].type_parameters]
            if (shape[2] or "") == ", ".join(parameters):
                found.setdefault((shape[1], len(parameters)), []).append(type_id)
    return found
