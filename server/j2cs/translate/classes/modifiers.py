"""Overriding, hiding and type parameters."""

from collections.abc import Sequence

from j2cs.catalog.declarations import FINAL, NAMED, PRIVATE, PROTECTED, PUBLIC, STATIC, VARIABLE, Member, TypeRef
from j2cs.java.source_class import SourceClass
from j2cs.java.symbols import OBJECT_METHODS
from j2cs.translate import tree
from j2cs.translate.classes.junit import is_test_class
from j2cs.translate.classes.visibility import access, is_exported
from j2cs.translate.companions import is_split
from j2cs.translate.context import Translator
from j2cs.translate.families import is_overridden, is_sealed, overridden_by
from j2cs.translate.library_bases import base_override, inherited_name
from j2cs.translate.naming import member_name
from j2cs.translate.ported import ported_member
from j2cs.translate.signatures import class_original
from j2cs.translate.tree import Node, Part
from j2cs.translate.type_mapping import constraints_of, csharp_type, denotable


def method_modifiers(t: Translator, method: Member, has_body: bool, is_virtual: bool | None = None) -> str:
    """`is_virtual` settles what is otherwise judged from the method alone."""
    owner = t.table[method.owner]
    if method.flags & STATIC:
        return f"{access(t, method)}{hiding(t, method)}static "
    if owner.is_interface:
        return access(t, method) if method.flags & PRIVATE else "new " * any(redeclared(t, method))
    is_overriding = method.id.partition("#")[2] in OBJECT_METHODS and not (owner.kind == "record" and method.parameters)
    if is_overriding or class_original(t, method):
        kind = "abstract " if not has_body else "sealed " if method.flags & FINAL and not is_sealed(owner) else ""
        return f"{method_access(t, method)}{kind}override "
    if not has_body:
        return f"{access(t, method)}abstract "
    is_virtual = is_open(t, method) if is_virtual is None else is_virtual
    return access(t, method) + hiding(t, method) + "virtual " * is_virtual


def method_access(t: Translator, method: Member) -> str:
    """An override cannot widen it."""
    while (original := class_original(t, method)) and original.owner not in t.book.java:
        method = original
    if base_override(t, method):
        return "protected " if (ported := ported_member(t, method)) and ported.flags & PROTECTED else "public "
    return "public " if original else access(t, method)


def is_open(t: Translator, method: Member) -> bool:
    """A library's users may override what its own classes do not."""
    owner = t.table[method.owner]
    if is_overridden(t, method):
        return True
    if method.flags & (FINAL | STATIC) or not method.flags & (PUBLIC | PROTECTED) or is_sealed(owner) or t.is_program:
        return False
    return (
        isinstance(owner, SourceClass)
        and owner.kind == "class"
        and is_exported(t, owner)
        and not is_test_class(t, owner)
    )


def redeclared(t: Translator, method: Member) -> list[Member]:
    """The interfaces' methods that it implements or repeats, as far as C# has them."""
    owner = t.table[method.owner]
    return [
        other
        for other in overridden_by(t, method)
        if t.table[other.owner].is_interface
        and (other.owner not in t.book.java or inherited_name(t, owner, other) is not None)
    ]


def hiding(t: Translator, member: Member) -> str:
    """`new`, for what has the name of an inherited member and does not override it."""
    owner = t.table[member.owner]
    parent = t.table.find(owner.supertypes[0].name) if owner.supertypes and not owner.is_interface else None
    if not isinstance(parent, SourceClass) or (member.flags & STATIC and is_split(owner)):
        return ""
    rivals = filter(None, [parent.field(member.name)]) if member.kind == "field" else parent.methods(member.name)
    return "new " * any(
        _is_inherited(t, rival)
        and owner.signature(rival) == owner.signature(member)
        and member_name(t, rival) == member_name(t, member)
        for rival in rivals
    )


def _is_inherited(t: Translator, member: Member) -> bool:
    owner = t.table[member.owner]
    is_aside = member.flags & STATIC and is_split(owner)
    return isinstance(owner, SourceClass) and not (owner.is_interface or member.flags & PRIVATE or is_aside)


def generic_parts(
    t: Translator, variables: Sequence[TypeRef], with_constraints: bool = True
) -> tuple[list[Node], list[Part]]:
    """The type parameters, and the `where` clauses."""
    clauses: list[Part] = []
    for variable in variables if with_constraints else ():
        if bounds := [csharp_type(t, bound) for bound in constraints_of(t, variable)]:
            clauses += [" where ", variable.name, " : ", *tree.listed(bounds)]
    return [csharp_type(t, TypeRef(variable.name, (), VARIABLE)) for variable in variables], clauses


def override_clauses(t: Translator, method: Member) -> list[Part]:
    """In an override or an explicit implementation, `T?` means `Nullable<T>` unless one of these says otherwise."""
    refs = [method.type, *(parameter.type for parameter in method.parameters)] if method.type_parameters else []
    optional: set[str] = set()
    for ref in refs:
        if ref.kind != VARIABLE:
            refs += ref.args
            optional.update(denotable(t, each).name for each in ref.args if ref.kind == NAMED and t.is_optional(ref))
    clauses: list[Part] = []
    for variable in (each for each in method.type_parameters if each.name in optional):
        bounds = [t.table.find(bound.name) for bound in constraints_of(t, variable)]
        is_class = any(isinstance(each, SourceClass) and not each.is_interface for each in bounds)
        clauses.append(f" where {variable.name} : {'class' if is_class else 'default'}")
    return clauses
