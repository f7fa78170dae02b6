"""Which of a library's types go into the model, and what becomes of their mentions of the others."""

from collections.abc import Container, Sequence
from fnmatch import fnmatchcase

from msgspec.structs import replace

from j2cs.catalog.declarations import NAMED, TypeDeclaration, TypeRef
from j2cs.errors import UserError
from j2cs.java.types import MISSING
from j2cs_training.libraries.plan import LibraryPlan, listed
from j2cs_training.libraries.sides import Side

_DOTNET_OBJECT = TypeRef("System.Object")


def selected(plan: LibraryPlan, java: Side, dotnet: Side) -> tuple[Side, Side]:
    """`include` narrows only a side of which it names something."""
    include, exclude = listed(plan.include), listed(plan.exclude)
    ids = [type_.id for side in (java, dotnet) for type_ in side.types]
    for pattern in include:
        if not any(_matches(type_id, [pattern]) for type_id in ids):
            raise UserError(f"The library {plan.name} has no public type that `include = {pattern!r}` names.")
    return _narrowed(java, include, exclude), _narrowed(dotnet, include, exclude)


def linked_java(declaration: TypeDeclaration, known: Container[str]) -> TypeDeclaration:
    """The resolver must be told which classes it will not find."""

    def linked(ref: TypeRef) -> TypeRef:
        kind = ref.kind if ref.kind not in (NAMED, MISSING) else NAMED if ref.name in known else MISSING
        return TypeRef(ref.name, tuple(map(linked, ref.args)), kind)

    members = [
        replace(
            member,
            type=linked(member.type),
            parameters=tuple(replace(parameter, type=linked(parameter.type)) for parameter in member.parameters),
            type_parameters=tuple(map(linked, member.type_parameters)),
        )
        for member in declaration.members
    ]
    return replace(
        declaration,
        type_parameters=tuple(map(linked, declaration.type_parameters)),
        supertypes=tuple(map(linked, declaration.supertypes)),
        members=tuple(members),
    )


def linked_dotnet(declaration: TypeDeclaration, known: Container[str]) -> TypeDeclaration:
    """Without the supertypes that the model lacks."""
    supertypes = [ref for ref in declaration.supertypes if ref.name in known]
    if declaration.kind == "class" and not any(ref.name in known for ref in declaration.supertypes[:1]):
        supertypes.insert(0, _DOTNET_OBJECT)
    return replace(declaration, supertypes=tuple(supertypes))


def _narrowed(side: Side, include: Sequence[str], exclude: Sequence[str]) -> Side:
    """A type is no use without the ones that it inherits from or is nested in."""
    types = {type_.id: type_ for type_ in side.types}
    included = [name for name in types if _matches(name, include)] or list(types)
    kept = [name for name in included if not _matches(name, exclude)]
    seen = set(kept)
    for name in kept:
        for needed in (name.rpartition(".")[0], *(ref.name for ref in types[name].supertypes)):
            if needed in types and needed not in seen:
                seen.add(needed)
                kept.append(needed)
    return replace(side, types=[types[name] for name in sorted(kept)])


def _matches(type_id: str, patterns: Sequence[str]) -> bool:
    name = type_id.partition("`")[0]
    return any(fnmatchcase(name, pattern) or fnmatchcase(name, f"{pattern}.*") for pattern in patterns)
