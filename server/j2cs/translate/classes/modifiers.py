"""Access, overriding, annotations and type parameters."""

from collections.abc import Iterator, Sequence

from tree_sitter import Node as JavaNode

from j2cs.catalog.declarations import (
    ABSTRACT,
    FINAL,
    NAMED,
    PRIVATE,
    PROTECTED,
    PUBLIC,
    STATIC,
    VARIABLE,
    Member,
    TypeRef,
)
from j2cs.java.outline import annotations_of
from j2cs.java.source_class import SourceClass
from j2cs.java.types import OBJECT
from j2cs.translate import tree
from j2cs.translate.context import Translator
from j2cs.translate.shapes import is_local
from j2cs.translate.tree import Imported, Node, Part
from j2cs.translate.type_mapping import csharp_type, has_subtypes

_FOR_THE_COMPILER = ("Override", "SuppressWarnings", "FunctionalInterface", "SafeVarargs", "Serial")
_OBJECT_METHODS = ("toString()", "hashCode()", "equals(java.lang.Object)")


def attributes(t: Translator, node: JavaNode) -> Iterator[Node]:
    for name, annotation in annotations_of(node).items():
        if name == "Deprecated":
            yield tree.line("[", Imported("System", "Obsolete"), "]")
        elif name not in _FOR_THE_COMPILER:
            yield tree.line(t.flagged(None, "This annotation is not translated.", annotation))


def type_access(symbol: SourceClass) -> str:
    return "public " if symbol.flags & PUBLIC and not is_local(symbol) else "internal "


def access(t: Translator, member: Member) -> str:
    owner = t.table[member.owner]
    if member.flags & PRIVATE:
        # Java lets a class see the private members of the classes nested in it.
        is_nested = isinstance(owner, SourceClass) and owner.outer.owner is not None and not owner.is_interface
        return "internal " if is_nested else "private "
    if not member.flags & (PUBLIC | PROTECTED):
        return "internal "
    mentioned = [member.type, *(parameter.type for parameter in member.parameters)]
    if _is_exported(owner) and not all(_is_public_type(t, ref) for ref in mentioned):
        return "internal "
    return "public " if member.flags & PUBLIC else "protected internal "


def method_modifiers(t: Translator, method: Member, has_body: bool) -> str:
    owner = t.table[method.owner]
    if method.flags & STATIC:
        return f"{access(t, method)}static "
    if owner.is_interface:
        return "private " if method.flags & PRIVATE else ""
    overridden = [other for other in overridden_by(t, method) if not t.table[other.owner].is_interface]
    own = [other for other in overridden if other.owner not in t.book.java]
    signature = method.id.partition("#")[2]
    if signature in _OBJECT_METHODS and not (owner.kind == "record" and method.parameters):
        return "public override " if has_body else "public abstract override "
    if based := based_override(t, method):
        return f"{'protected' if based.flags & PROTECTED else 'public'} {'' if has_body else 'abstract '}override "
    parent = t.table.find(owner.supertypes[0].name)
    left_abstract = [
        m
        for m in overridden_by(t, method)
        if m.flags & ABSTRACT and isinstance(parent, SourceClass) and m in parent.methods(m.name)
    ]
    if own := own or left_abstract:
        return f"{access(t, own[-1])}{'' if has_body else 'abstract '}override "
    if not has_body:
        return f"{access(t, method)}abstract "
    is_open = not (method.flags & (FINAL | PRIVATE) or is_sealed(owner)) and (
        not t.is_program or _is_overridden(t, method)
    )
    return access(t, method) + "virtual " * is_open


def based_override(t: Translator, method: Member) -> Member | None:
    """The JDK method that it overrides, if the C# base class has that as a virtual one."""
    for inherited in overridden_by(t, method):
        entry = t.book.type_entry(inherited.owner)
        if entry and inherited.name in entry.words("overrides"):
            return inherited
    return None


def is_sealed(symbol: object) -> bool:
    if not isinstance(symbol, SourceClass):
        return False
    has_subclasses = any(
        part.child_by_field_name("body") for part in symbol.outline.parts if part.type == "enum_constant"
    )
    return bool(symbol.flags & FINAL and not has_subclasses) or symbol.outline.node.type == "class_body"


def overridden_by(t: Translator, method: Member) -> list[Member]:
    """Nearest first."""
    owner = t.table[method.owner]
    signature = owner.signature(method)
    inherited = [other for name in list(owner.ancestors)[1:] for other in t.table[name].declared(method.name)]
    return [
        m
        for m in inherited
        if m.kind == "method" and not m.flags & (STATIC | PRIVATE) and owner.signature(m) == signature
    ]


def generic_parts(
    t: Translator, variables: Sequence[TypeRef], with_constraints: bool = True
) -> tuple[list[Node], list[Part]]:
    """The type parameters, and the `where` clauses. C# cannot name a sealed type as a bound."""
    clauses: list[Part] = []
    for variable in variables if with_constraints else ():
        bounds = [csharp_type(t, bound) for bound in variable.args if _can_constrain(t, bound)]
        if bounds:
            clauses += [" where ", variable.name, " : ", *tree.listed(bounds)]
    return [csharp_type(t, TypeRef(variable.name, (), VARIABLE)) for variable in variables], clauses


def _can_constrain(t: Translator, bound: TypeRef) -> bool:
    symbol = t.table.find(bound.name) if bound.kind == NAMED else None
    if symbol is None or bound.name in (OBJECT.name, "java.lang.Comparable"):  # recipes compare any two values
        return bound.kind == VARIABLE
    if bound.name in t.book.java:
        return has_subtypes(t, bound) or "java.lang.Throwable" in symbol.ancestors
    return not symbol.flags & FINAL


def _is_overridden(t: Translator, method: Member) -> bool:
    subclasses = [
        symbol for symbol in t.facts.classes.values() if method.owner in symbol.ancestors and symbol.id != method.owner
    ]
    return any(
        method in overridden_by(t, other)
        for symbol in subclasses
        for other in symbol.declared(method.name)
        if other.kind == "method"
    )


def _is_exported(symbol: object) -> bool:
    return not isinstance(symbol, SourceClass) or (
        type_access(symbol) == "public " and _is_exported(symbol.outer.owner)
    )


def _is_public_type(t: Translator, ref: TypeRef) -> bool:
    is_own = ref.kind == NAMED and ref.name not in t.book.java
    return ref.kind == VARIABLE or (
        (not is_own or _is_exported(t.table.find(ref.name)))
        and all(_is_public_type(t, argument) for argument in ref.args)
    )
