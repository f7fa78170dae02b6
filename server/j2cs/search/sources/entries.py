"""A declaration in a source file, with what its comment says."""

import re
from collections.abc import Iterable

from msgspec import Struct
from tree_sitter import Node

from j2cs.catalog.declarations import VARIABLE, Member, TypeDeclaration, TypeRef
from j2cs.search.calls import type_name
from j2cs.syntax.parsing import text_of


class Entry(Struct, array_like=True, gc=False):
    owner: TypeDeclaration  # without its members and supertypes
    member: Member | None  # None for the type itself
    line: int
    character: int
    summary: str
    details: str  # the whole comment
    see_also: tuple[str, ...]


def as_written(node: Node | None, suffix: str = "") -> TypeRef:
    """No name is resolved, so a type is only its text. Signatures show a variable's name as it is."""
    return TypeRef(" ".join(text_of(node).split()) + suffix if node else "", kind=VARIABLE)


def references(targets: Iterable[str], owner: TypeDeclaration) -> tuple[str, ...]:
    """Each as `Owner` or `Owner.name`."""
    own = type_name(owner).rpartition(".")[2]
    return tuple(".".join(re.split("[.#]", re.sub("^#", f"{own}#", target))[-2:]) for target in targets)
