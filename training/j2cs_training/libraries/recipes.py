"""Recipes for what a port kept as it was, so that the translator treats a library like the JDK."""

from collections import Counter
from collections.abc import Iterator
from typing import Final

from j2cs.catalog import dotnet
from j2cs.catalog.declarations import ABSTRACT, EXTENSION, FINAL, STATIC, VARARGS, VARIABLE, Member, TypeDeclaration
from j2cs.catalog.java import erased_name
from j2cs.catalog.libraries import Mappings
from j2cs.java.types import OBJECT, unboxed
from j2cs.mapping.inheritance import lineage as java_lineage
from j2cs.mapping.ranking.verdicts import EQUIVALENT_FROM
from j2cs.recipes.book import RecipeBook
from j2cs.recipes.dotnet_names import COMMON_NAMESPACES, lineage
from j2cs.recipes.principal import dotnet_type
from j2cs.translate.printer import identifier
from j2cs_training.libraries.conventions import can_use
from j2cs_training.libraries.fitting import Fitter, stores

_ENUM_METHODS: Final = {"values": "Enum.GetValues<{}>()", "valueOf": "Enum.Parse<{}>($a)"}
_ENUM_POSITIONS: Final = ("ordinal", "compareTo")  # a port often renumbers its constants


class RecipeWriter:
    def __init__(self, book: RecipeBook, mappings: Mappings, fitter: Fitter) -> None:
        self._book, self._mappings, self._fitter = book, mappings, fitter
        ported = filter(None, (self._certain(api) for api in mappings if "#" not in api))
        imported = {*COMMON_NAMESPACES, "System.Collections", *(book.dotnet[each.id].namespace for each in ported)}
        names = (type_id.rpartition(".") for type_id in book.dotnet.type_ids)
        self._namesakes = Counter(name for namespace, _, name in names if namespace in imported)

    def section(self, type_: TypeDeclaration) -> str:
        """Empty if the type's port is in doubt."""
        ported = self._certain(type_.id)
        if not isinstance(ported, TypeDeclaration) or len(ported.type_parameters) != len(type_.type_parameters):
            return ""
        if "`" in ported.id.rpartition(".")[0] or "$" in type_.id + "".join(member.id for member in type_.members):
            return ""  # a recipe cannot spell these
        variables = ", ".join(f"${variable.name}" for variable in type_.type_parameters)
        written = self._name(ported) + f"<{variables}>" * bool(variables)
        lines = [f"type {type_.id} = {written}", *_properties(ported, ported)]
        lines += ["    value"] * (ported.kind in ("enum", "struct"))
        is_open = ported.kind in ("class", "interface") and not ported.flags & (FINAL | STATIC)
        can_derive = is_open and all(self._is_kept(m, ported) for m in type_.members if m.flags & ABSTRACT)
        lines += [f"    base {written}"] * can_derive
        for member in type_.members:
            lines += self._entry(member, ported, written)
        return "\n".join([*lines, *self._not_inherited(type_, ported)])

    def _certain(self, java_id: str) -> TypeDeclaration | Member | None:
        best = self._mappings.get(java_id, [])[:1]
        return dotnet.find(self._book.dotnet, best[0].id) if best and best[0].confidence >= EQUIVALENT_FROM else None

    def _is_kept(self, member: Member, ported: TypeDeclaration) -> bool:
        """Whether its counterpart is certain, takes and gives the same, and can be reached from the same receiver."""
        other = self._certain(member.id)
        if not isinstance(other, Member) or other.kind in ("operator", "event"):
            return False
        if other.kind == "constructor":
            is_reached = other.owner == ported.id
        else:
            receiver = other.parameters[0].type.name if other.flags & EXTENSION else other.owner
            is_static = member.flags & STATIC or member.kind == "constructor"
            is_reached = bool(is_static) or any(base.id == receiver for base in lineage(self._book.dotnet, ported.id))
        is_usable = other.kind in ("method", "constructor") or can_use(member, other)
        return is_reached and is_usable and self._fitter.fit(member, other).is_exact

    def _entry(self, member: Member, ported: TypeDeclaration, written: str) -> list[str]:
        other = self._certain(member.id)
        if isinstance(other, Member) and other.owner == "System.Enum" and member.name in _ENUM_METHODS:
            template = _ENUM_METHODS[member.name].format(written)
        elif isinstance(other, Member) and self._is_kept(member, ported):
            template = self._template(member, other, ported, written)
        else:
            template = ""
        if not template or not isinstance(other, Member):
            return [f"{_head(member)}= none"]  # or a supertype's recipe would serve
        lines = [f"{_head(member, other)}= {template}", *_properties(other, self._book.dotnet[other.owner])]
        return lines + ["    nullable"] * (other.type.name == dotnet.NULLABLE and not stores(member, other))

    def _template(self, member: Member, other: Member, ported: TypeDeclaration, written: str) -> str:
        values = [f"${_hole(index)}" for index in range(len(member.parameters))]
        if member.flags & other.flags & VARARGS:
            values[-1] = f"$spread({values[-1]})"
        stored = f" = {values.pop()}" if stores(member, other) else ""
        listed = ", ".join(values)
        if other.kind == "constructor":
            return f"new {written}({listed})" if member.kind == "constructor" or not ported.type_parameters else ""
        owner = self._book.dotnet[other.owner]
        is_static = member.flags & STATIC or member.kind == "constructor"
        if is_static and owner.type_parameters:
            return ""
        receiver = self._name(owner) if is_static else "$this"
        if other.kind == "indexer":
            return f"{receiver}[{listed}]{stored}"
        if other.kind != "method":
            return f"{receiver}.{identifier(other.name)}{stored}"
        if ported.kind == "delegate":
            return f"$this({listed})" if other.name == "Invoke" else ""
        variables = "" if values else ", ".join(f"${variable.name}" for variable in member.type_parameters)
        return f"{receiver}.{identifier(other.name)}{f'<{variables}>' * bool(variables)}({listed})"

    def _not_inherited(self, type_: TypeDeclaration, ported: TypeDeclaration) -> Iterator[str]:
        """A JDK supertype's recipes do not apply where the port does not derive from its .NET type."""
        bases = {base.id for base in lineage(self._book.dotnet, ported.id)}
        own = {member.id.partition("#")[2] for member in type_.members}
        for supertype in java_lineage(self._book.java, type_)[1:]:
            if supertype.id in self._book.java.platform and supertype.id != OBJECT.name:
                is_enum = supertype.id == "java.lang.Enum" and ported.kind == "enum"
                is_kept = is_enum or dotnet_type(self._book, supertype.id) in bases
                for member in supertype.members:
                    is_lost = not is_kept or (is_enum and member.name in _ENUM_POSITIONS)
                    is_inherited = member.kind == "method" and not member.flags & STATIC
                    if is_lost and is_inherited and member.id.partition("#")[2] not in own:
                        holes = (f"_ {_hole(index)}" for index in range(len(member.parameters)))
                        yield f"{member.name}({', '.join(holes)})= none"

    def _name(self, type_: TypeDeclaration) -> str:
        """With its namespace, if another type that a file may import has the name too."""
        name = dotnet.short_id(type_.id)
        inside = type_.id.removeprefix(f"{type_.namespace}.")
        return name if self._namesakes[inside.partition(".")[0]] > 1 else dotnet.short_id(inside)


def _properties(api: TypeDeclaration | Member, owner: TypeDeclaration) -> list[str]:
    named = dotnet.short_id(api.id).replace(f".{dotnet.CONSTRUCTOR}", ".new")
    return [f"    learned {api.id}", f"    api {named}", *[f"    using {owner.namespace}"] * bool(owner.namespace)]


def _head(member: Member, other: Member | None = None) -> str:
    """No space may follow it, or a field named `type` would start a section."""
    if member.kind == "field":
        return member.name
    theirs = [parameter.type for parameter in other.parameters[bool(other.flags & EXTENSION) :]] if other else []
    theirs += [other.type] if other and stores(member, other) else []
    holes = []
    for index, parameter in enumerate(member.parameters):
        takes_null = (
            unboxed(parameter.type) != parameter.type and theirs[index:] and theirs[index].name == dotnet.NULLABLE
        )
        written = parameter.type.name if parameter.type.kind == VARIABLE else erased_name(parameter.type)
        holes.append(f"{written or '_'}{'?' if takes_null else ''} {_hole(index)}")
    return f"{'new' if member.kind == 'constructor' else member.name}({', '.join(holes)})"


def _hole(index: int) -> str:
    return f"a{index or ''}"
