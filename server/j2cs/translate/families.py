"""Which methods override which. Those that are joined that way, however far apart, must agree in C#."""

from tree_sitter import Node as JavaNode

from j2cs.catalog.declarations import FINAL, PRIVATE, PROTECTED, PUBLIC, STATIC, Member
from j2cs.catalog.java import CONSTRUCTOR
from j2cs.java.source_class import SourceClass
from j2cs.java.symbols import ClassSymbol
from j2cs.java.types import OBJECT
from j2cs.translate.context import Translator
from j2cs.translate.shapes import is_local
from j2cs.translate.survey import remembered, source_class


@remembered
def overridden_by(t: Translator, method: Member) -> list[Member]:
    """Nearest first, and classes before interfaces."""
    if method.kind != "method" or method.flags & (STATIC | PRIVATE):
        return []
    owner = t.table[method.owner]
    if len(owner.ancestors) == 2 and not t.table[OBJECT.name].declared(method.name):
        return []
    return [other for other in alike(owner, method) if other.owner != method.owner]


def family(t: Translator, method: Member) -> list[Member]:
    """The method and all that it is joined to, in the order of their ids. Local classes take after the others."""
    return _joined_to(t, founder(t, method))


@remembered
def founder(t: Translator, method: Member) -> Member:
    """An original with the same family, so that what holds for a wide one is worked out once."""
    depth = len(t.table[method.owner].ancestors)
    for original in overridden_by(t, method) if method.owner not in t.book.java else ():
        is_above = original.owner not in t.book.java and len(t.table[original.owner].ancestors) < depth
        if is_above and method.id in _ids_in_family(t, first := founder(t, original)):
            return first
    return method


@remembered
def _ids_in_family(t: Translator, first: Member) -> set[str]:
    return {member.id for member in _joined_to(t, first)}


@remembered
def _joined_to(t: Translator, method: Member) -> list[Member]:
    if method.kind != "method" or method.flags & (STATIC | PRIVATE) or method.owner in t.book.java:
        return [method]
    if method.owner not in t.survey.subtypes and not overridden_by(t, method):
        return [method]
    joined = {other.id: other for other in (method, *overridden_by(t, method))}
    pending, visited = list(joined.values()), set()
    for member in pending:
        for subtype in subtypes(t, t.table[member.owner]) if member.owner not in t.book.java else ():
            if subtype.id not in visited:
                visited.add(subtype.id)
                found = [other for other in alike(subtype, member) if other.id not in joined]
                joined.update((other.id, other) for other in found)
                pending += found
    members = [joined[key] for key in sorted(joined)]
    return [member for member in members if not _is_local(t, member)] or members


def library_root(t: Translator, method: Member) -> Member | None:
    """A library's method in its family."""
    inherited = next((other for other in overridden_by(t, method) if other.owner in t.book.java), None)
    return inherited or _first_of_library(t, founder(t, method))


@remembered
def _first_of_library(t: Translator, first: Member) -> Member | None:
    return next((other for other in family(t, first) if other.owner in t.book.java), None)


def is_overridden(t: Translator, method: Member) -> bool:
    """Whether it is, or may be by a class that the survey has not seen."""
    if method.flags & (STATIC | PRIVATE | FINAL) or is_sealed(t.table[method.owner]):
        return False
    if method.name in t.survey.local_methods and not t.is_program:
        return True
    below = subtypes(t, t.table[method.owner])
    if method.name in t.survey.local_methods:
        below = [*below, *(each for each in t.facts.classes.values() if method.owner in each.ancestors)]
    return not t.survey.is_whole or any(
        method in overridden_by(t, other) for subtype in below for other in subtype.declared(method.name)
    )


@remembered
def subtypes(t: Translator, symbol: ClassSymbol) -> list[SourceClass]:
    found = (source_class(t.table, name) for name in t.survey.subtypes.get(symbol.id, ()))
    return [subtype for subtype in found if subtype and symbol.id in subtype.ancestors]


def is_sealed(symbol: ClassSymbol) -> bool:
    if not isinstance(symbol, SourceClass):
        return False
    has_subclasses = symbol.kind == "enum" and any(
        part.child_by_field_name("body") for part in symbol.outline.parts if part.type == "enum_constant"
    )
    return bool(symbol.flags & FINAL and not has_subclasses) or symbol.outline.node.type == "class_body"


def declaration_of(t: Translator, member: Member) -> JavaNode | None:
    """None for a library's member, and for one that the compiler supplies."""
    owner = t.table[member.owner]
    if not isinstance(owner, SourceClass):
        return None
    pairs = zip(owner.outline.members.get(member.name, ()), owner.declared(member.name), strict=False)
    return next((declared.node for declared, other in pairs if other.id == member.id), None)


def methods_in(symbol: ClassSymbol) -> list[Member]:
    names = (name for name in symbol.declared_names() if name != CONSTRUCTOR)
    return [member for name in names for member in symbol.declared(name) if member.kind == "method"]


def alike(symbol: ClassSymbol, method: Member) -> list[Member]:
    """What the class and its ancestors declare with that signature."""
    count, found = len(method.parameters), []
    for name in symbol.ancestors:
        for other in symbol.table[name].declared(method.name):
            if other.kind == "method" and len(other.parameters) == count and not other.flags & (STATIC | PRIVATE):
                is_seen = other.flags & (PUBLIC | PROTECTED) or symbol.table[name].package == symbol.package
                # An override may also spell its parameters as the erasure of the original's.
                is_spelledalike = other.id.rpartition("(")[2] == method.id.rpartition("(")[2]
                if is_seen and (is_spelledalike or symbol.signature(other) == symbol.signature(method)):
                    found.append(other)
    return found


def _is_local(t: Translator, member: Member) -> bool:
    owner = t.table[member.owner]
    return isinstance(owner, SourceClass) and any(map(is_local, owner.scope.enclosing_classes()))
