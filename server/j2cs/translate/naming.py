"""The C# names of the project's own classes and members."""

import re
from collections.abc import Sequence

from j2cs.catalog.declarations import FINAL, STATIC, Member
from j2cs.java.outline import name_of
from j2cs.java.relations import overridden_library_method
from j2cs.java.source_class import SourceClass
from j2cs.java.symbols import ClassSymbol
from j2cs.translate import tree
from j2cs.translate.context import Translator
from j2cs.translate.printer import identifier
from j2cs.translate.tree import Imported, Node

_OBJECT_METHODS = {"toString": "ToString", "equals": "Equals", "hashCode": "GetHashCode"}


def pascal_case(name: str) -> str:
    """`MaxSize` for `maxSize` and for `MAX_SIZE`."""
    if name.isupper():
        name = re.sub(r"(?<![0-9])_+(?=.)|_+(?=[A-Z])", "", name.title())
    return identifier(name[:1].upper() + name[1:])


def namespace_of(package: str) -> str:
    return ".".join(map(pascal_case, package.split("."))) if package else ""


def class_name(symbol: ClassSymbol) -> str:
    if not isinstance(symbol, SourceClass):
        return identifier(symbol.id.rpartition(".")[2])
    name = name_of(symbol.outline.node) or "Program"
    # No member may have its class's name, and the entry point must be `Main`.
    return "Program" if name == "Main" and "main" in symbol.outline.members else identifier(name)


def own_type(t: Translator, symbol: ClassSymbol, arguments: Sequence[Node]) -> Node:
    outer = symbol.outer.owner if isinstance(symbol, SourceClass) else None
    around = list(t.owner.scope.enclosing_classes()) if t.owner else []
    if outer is not None and outer not in around:
        return Node("type", (own_type(t, outer, ()), ".", tree.generic(class_name(symbol), arguments)))
    needs = [Imported(namespace_of(symbol.package))] if symbol.package not in ("", t.file.scope.outline.package) else []
    return Node("type", (*needs, tree.generic(class_name(symbol), arguments)))


def member_name(t: Translator, member: Member) -> str:
    owner = t.table[member.owner]
    if member.kind == "method":
        original = overridden_library_method(t.table, member)
        if original and original.name in _OBJECT_METHODS:
            return _OBJECT_METHODS[original.name]
        name = pascal_case(member.name)
        return f"{name}Core" if name == class_name(owner) or owner.declared_type(name) else name
    if member.flags & STATIC and member.flags & FINAL:
        name = pascal_case(member.name)
        rivals = {pascal_case(other) for other in owner.declared_names() if other != member.name}
        if (
            name not in rivals
            and name != class_name(owner)
            and not owner.declared_type(name)
            and not owner.methods(member.name)
        ):
            return name
    return identifier(member.name)
