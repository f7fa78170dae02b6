"""The C# names of the project's own classes and members."""

import re
from collections.abc import Sequence

from j2cs.catalog.declarations import FINAL, STATIC, Member, TypeRef
from j2cs.catalog.java import erased_name
from j2cs.java.outline import name_of
from j2cs.java.relations import overridden_library_method
from j2cs.java.source_class import SourceClass
from j2cs.java.symbols import ClassSymbol
from j2cs.translate import tree
from j2cs.translate.context import Translator
from j2cs.translate.printer import identifier
from j2cs.translate.shapes import is_component, is_inner, is_local
from j2cs.translate.tree import Imported, Node

# Overrides whose .NET twin is not just the name in PascalCase.
_RENAMED = {"hashCode": "GetHashCode", "close": "Dispose"}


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
    node = symbol.outline.node
    name = name_of(node)
    if not name and node.parent is not None:
        row, column = node.start_point
        base = next((ref for ref in reversed(symbol.supertypes) if ref.name), symbol.raw)
        return identifier(f"{re.split('[.$]', base.name)[-1] or 'Class'}At{row + 1}_{column + 1}".lstrip("0123456789"))
    # No member may have its class's name, and the entry point must be `Main`.
    return "Program" if name in ("", "Main") and (not name or "main" in symbol.outline.members) else identifier(name)


def own_type(t: Translator, symbol: ClassSymbol, arguments: Sequence[Node] | None) -> Node:
    """No `arguments` means that any will do, as for a static member."""
    if arguments is None:
        arguments = [_any_argument(t, parameter) for parameter in symbol.type_parameters]
    outer = symbol.outer.owner if isinstance(symbol, SourceClass) else None
    borrows = (
        isinstance(symbol, SourceClass)
        and is_inner(symbol)
        and not symbol.outline.node.child_by_field_name("type_parameters")
    )
    named = tree.generic(class_name(symbol), () if borrows else arguments)
    around = list(t.owner.scope.enclosing_classes()) if t.owner else []
    if outer is None or (isinstance(symbol, SourceClass) and is_local(symbol)) or outer.outline.node.parent is None:
        needs = (
            [Imported(namespace_of(symbol.package))] if symbol.package not in ("", t.file.scope.outline.package) else []
        )
        return Node("type", (*needs, named))
    # A static nested class does not have the outer one's type parameters in Java, so it uses one instantiation.
    if outer in around and (not outer.type_parameters or (isinstance(symbol, SourceClass) and is_inner(symbol))):
        return named
    return Node("type", (own_type(t, outer, arguments if borrows else None), ".", named))


def member_name(t: Translator, member: Member) -> str:
    owner = t.table[member.owner]
    if member.kind == "method" or is_component(owner, member):
        if member.name in _RENAMED and overridden_library_method(t.table, member):
            return _RENAMED[member.name]
        name = pascal_case(member.name)
        return (
            f"{name}Core"
            if name == class_name(owner) or owner.declared_type(name) or _is_type_parameter(owner, name)
            else name
        )
    # An enum's constants keep their names, which programs print and parse.
    if member.flags & STATIC and member.flags & FINAL and not (owner.kind == "enum" and member.type == owner.raw):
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


def _any_argument(t: Translator, parameter: TypeRef) -> Node:
    bound = t.table.find(erased_name(parameter))
    return (
        own_type(t, bound, ())
        if isinstance(bound, SourceClass) and not bound.type_parameters
        else tree.literal("object")
    )


def _is_type_parameter(owner: ClassSymbol, name: str) -> bool:
    return any(parameter.name == name for parameter in owner.type_parameters)
