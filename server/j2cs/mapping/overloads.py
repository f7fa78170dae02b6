"""Which overload of a .NET member to show for a Java one."""

from j2cs.catalog.declarations import (
    ARRAY,
    EXTENSION,
    OBSOLETE,
    STATIC,
    VARIABLE,
    Member,
    Parameter,
    TypeDeclaration,
    TypeRef,
)
from j2cs.catalog.dotnet import KEYWORD_TYPES
from j2cs.catalog.store import Catalog
from j2cs.mapping.families import family
from j2cs.mapping.usage import Usage

_SAME_TYPES = {
    **{name: KEYWORD_TYPES[name] for name in ("byte", "char", "double", "float", "int", "long", "short")},
    "boolean": KEYWORD_TYPES["bool"],
    "java.lang.CharSequence": KEYWORD_TYPES["string"],
}


def fitting_overload(
    dotnet: Catalog, dotnet_family: str, java: Member | None, usage: Usage
) -> TypeDeclaration | Member | None:
    """The one whose parameters are most like Java's, and of those the most used."""
    if dotnet_family in dotnet:
        return dotnet[dotnet_family]
    owner_id, _, name = dotnet_family.rpartition(".")
    owner = dotnet.get(owner_id)
    overloads = [m for m in owner.members if name in m.id and family(m.id) == dotnet_family] if owner else []
    return max(
        overloads,
        key=lambda m: (not m.flags & OBSOLETE, _fit(java, m) if java else 0, usage.get(m.id, 0)),
        default=None,
    )


def _fit(java: Member, dotnet: Member) -> int:
    given, wanted = [parameter.type for parameter in java.parameters], list(dotnet.parameters)
    readings = [] if dotnet.flags & EXTENSION and _has_receiver(java) else [(given, wanted)]
    # One side's receiver may be the other's first argument: file.exists() is File.Exists(path).
    if _has_receiver(java) and not _has_receiver(dotnet):
        readings.append(([TypeRef(java.owner), *given], wanted))
    if _has_receiver(dotnet) and not _has_receiver(java):
        readings.append((given, [Parameter("this", TypeRef(dotnet.owner)), *wanted]))
    return max(_agreement(*reading) for reading in readings)


def _agreement(given: list[TypeRef], wanted: list[Parameter]) -> int:
    unmatched = len(given[len(wanted) :]) + sum(not parameter.optional for parameter in wanted[len(given) :])
    matched = sum(1 if _alike(mine, theirs.type) else -1 for mine, theirs in zip(given, wanted, strict=False))
    return matched - 2 * unmatched


def _has_receiver(member: Member) -> bool:
    return member.kind != "constructor" and not member.flags & STATIC


def _alike(java: TypeRef, dotnet: TypeRef) -> bool:
    if java.kind == dotnet.kind == ARRAY:
        return _alike(java.args[0], dotnet.args[0])
    if VARIABLE in (java.kind, dotnet.kind):
        return java.kind == dotnet.kind
    return _SAME_TYPES.get(java.name, java.name).rpartition(".")[2] == dotnet.name.rpartition(".")[2]
