"""The properties and indexers that a library's port has in place of the getters and setters that a class overrides."""

from collections.abc import Iterable, Iterator

from j2cs.catalog import dotnet
from j2cs.catalog.declarations import PROTECTED, Member
from j2cs.translate import tree
from j2cs.translate.context import Translator
from j2cs.translate.naming import member_name
from j2cs.translate.ported import ported_member
from j2cs.translate.printer import identifier
from j2cs.translate.tree import Node, Part
from j2cs.translate.type_mapping import csharp_type


def ported_properties(t: Translator, methods: Iterable[Member]) -> Iterator[Node]:
    """Each forwards to the methods, which the rest of the translation goes on calling."""
    accessors: dict[Member, list[Member]] = {}
    for method in methods:
        if (ported := ported_member(t, method)) and ported.kind in ("property", "indexer"):
            accessors.setdefault(ported, []).append(method)
    for ported, own in accessors.items():
        yield _property(t, ported, own)


def _property(t: Translator, ported: Member, methods: list[Member]) -> Node:
    first, count = methods[0], len(ported.parameters)
    keys = [identifier(parameter.name) for parameter in ported.parameters]
    declared = [
        Node("syntax", (csharp_type(t, p.type), " ", key)) for p, key in zip(first.parameters, keys, strict=False)
    ]
    name: list[Part] = ["this[", *tree.listed(declared), "]"] if keys else [identifier(ported.name)]
    bodies = [
        f"set => {member_name(t, method)}({', '.join([*keys, 'value'])});"
        if len(method.parameters) > count
        else f"get => {member_name(t, method)}({', '.join(keys)});"
        for method in methods
    ]
    modifiers = "protected " if ported.flags & PROTECTED else "public "
    modifiers += "" if t.book.dotnet[ported.owner].kind == "interface" else "override "
    value = first.parameters[-1].type if len(first.parameters) > count else first.type
    written = csharp_type(t, value, ported.type.name == dotnet.NULLABLE)
    body = (
        f" {bodies[0].removeprefix('get ')}"
        if len(bodies) == 1 and bodies[0].startswith("get")
        else f" {{ {' '.join(bodies)} }}"
    )
    return Node("member", (modifiers, written, " ", *name, body))
