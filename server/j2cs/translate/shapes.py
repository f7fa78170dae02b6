"""What each of the project's own classes becomes in C#. Declarations and uses both ask here."""

from j2cs.catalog.declarations import STATIC, Member
from j2cs.java.outline import TYPE_KINDS
from j2cs.java.source_class import SourceClass
from j2cs.java.symbols import ClassSymbol
from j2cs.memo import cache_on_first

OUTER = "outer"  # the field that holds an inner class's enclosing instance
ADAPTER = "Lambda"  # the class inside a functional interface that wraps a delegate


def is_plain_enum(symbol: ClassSymbol | None) -> bool:
    """One with nothing but its constants is a C# enum. Any other is a class."""
    return symbol is not None and symbol.kind == "enum" and isinstance(symbol, SourceClass) and _is_plain(symbol)


@cache_on_first
def _is_plain(enum: SourceClass) -> bool:
    return not enum.supertype_nodes() and all(
        part.type == "enum_constant" and not part.child_by_field_name("body") for part in enum.outline.parts
    )


def is_enum_class(symbol: ClassSymbol | None) -> bool:
    return isinstance(symbol, SourceClass) and "java.lang.Enum" in symbol.ancestors and not is_plain_enum(symbol)


def is_local(symbol: SourceClass) -> bool:
    """Declared in a method, or anonymous. C# gets it as a nested class."""
    if "$" not in symbol.id:  # the others' ids are made of their places
        return False
    parent = symbol.outline.node.parent
    return parent is not None and (
        symbol.outline.node.type not in TYPE_KINDS
        or not parent.type.endswith(("_body", "_declarations", "program"))
        or parent.type == "constructor_body"
    )


def is_inner(symbol: SourceClass) -> bool:
    """A member class with an enclosing instance."""
    return (
        symbol.outer.owner is not None and symbol.kind == "class" and not symbol.flags & STATIC and not is_local(symbol)
    )


def is_component(owner: ClassSymbol, member: Member) -> bool:
    """A record's accessor, or the field behind one that the record does not write out. Both are one property."""
    if owner.kind != "record" or not isinstance(owner, SourceClass) or member.parameters or member.flags & STATIC:
        return False
    if all(component.name != member.name for component in owner.components):
        return False
    return member.kind == "method" or not has_written_accessor(owner, member.name)


def has_written_accessor(record: SourceClass, name: str) -> bool:
    written = (record.member_at(declared.declarator) for declared in record.outline.members.get(name, ()))
    return any(member is not None and member.kind == "method" and not member.parameters for member in written)
