"""What a JDK type inherits, and what a member overrides."""

from collections.abc import Iterator

from j2cs.catalog.declarations import STATIC, VARIABLE, Member, TypeDeclaration
from j2cs.catalog.store import Catalog

_OBJECT = "java.lang.Object"


def lineage(catalog: Catalog, declaration: TypeDeclaration) -> list[TypeDeclaration]:
    """The type and its supertypes, nearest first, and Object last."""
    ids = [declaration.id]
    for type_id in ids:
        ids += [s.name for s in catalog[type_id].supertypes if s.name in catalog and s.name not in (*ids, _OBJECT)]
    if _OBJECT in catalog and declaration.id != _OBJECT:
        ids.append(_OBJECT)
    return [catalog[type_id] for type_id in ids]


def overridden(catalog: Catalog, member: Member) -> Iterator[Member]:
    """Nearest first."""
    for supertype in lineage(catalog, catalog[member.owner])[1:]:
        yield from (other for other in supertype.members if not other.flags & STATIC and _replaces(member, other))


def visible_members(catalog: Catalog, declaration: TypeDeclaration) -> list[Member]:
    """The type's own members, and the inherited ones that it does not override or hide."""
    by_name: dict[str, list[Member]] = {}
    for owner in lineage(catalog, declaration):
        for member in owner.members:
            if owner is not declaration and not _is_inherited(member, owner):
                continue
            namesakes = by_name.setdefault(member.name, [])
            if not any(nearer.owner != owner.id and _replaces(nearer, member) for nearer in namesakes):
                namesakes.append(member)
    return [member for namesakes in by_name.values() for member in namesakes]


def erased_parameters(member: Member) -> list[str]:
    listed = member.id.partition("(")[2].removesuffix(")")
    return listed.split(",") if listed else []


def _is_inherited(member: Member, owner: TypeDeclaration) -> bool:
    if member.kind == "method":
        return not (member.flags & STATIC and owner.kind == "interface")
    return member.kind != "constructor"


def _replaces(member: Member, other: Member) -> bool:
    if (member.name, member.kind, len(member.parameters)) != (other.name, other.kind, len(other.parameters)):
        return False
    # A subtype may have put any class for a type parameter: String.compareTo(String) overrides compareTo(T).
    return member.kind != "constructor" and all(
        mine == theirs or (parameter.type.kind == VARIABLE and "." in mine)
        for mine, theirs, parameter in zip(
            erased_parameters(member), erased_parameters(other), other.parameters, strict=True
        )
    )
