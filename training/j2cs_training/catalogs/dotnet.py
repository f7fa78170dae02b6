"""Builds the .NET catalog from an SDK's reference assemblies."""

from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace
from pefile import PEFormatError

from j2cs.catalog.declarations import (
    ABSTRACT,
    EXTENSION,
    FINAL,
    OBSOLETE,
    OVERRIDE,
    PROTECTED,
    PUBLIC,
    SETTABLE,
    STATIC,
    VARARGS,
    Member,
    MemberKind,
    Parameter,
    TypeDeclaration,
    TypeKind,
    TypeRef,
)
from j2cs.catalog.dotnet import CONSTRUCTOR, LOW_PRIORITY, signature
from j2cs.catalog.dotnet_docs import newest_reference_folder
from j2cs.errors import UserError
from j2cs_training.catalogs.dotnet_metadata import Metadata
from j2cs_training.catalogs.dotnet_signatures import BY_REFERENCE, id_text

# The flags of ECMA-335 II.23.1. The low three bits are the visibility.
_TYPE_VISIBILITY = {1: PUBLIC, 2: PUBLIC, 4: PROTECTED, 7: PROTECTED}
_MEMBER_VISIBILITY = {4: PROTECTED, 5: PROTECTED, 6: PUBLIC}
_TYPE_INTERFACE, _TYPE_ABSTRACT, _TYPE_SEALED = 0x20, 0x80, 0x100
_STATIC, _FINAL, _VIRTUAL, _NEW_SLOT, _ABSTRACT, _SPECIAL_NAME = 0x10, 0x20, 0x40, 0x100, 0x400, 0x800
_FIELD_READ_ONLY, _FIELD_CONSTANT, _FIELD_SPECIAL_NAME = 0x20, 0x40, 0x200
_PARAMETER_IN, _PARAMETER_OUT, _PARAMETER_OPTIONAL = 0x01, 0x02, 0x10

_KIND_BY_BASE: dict[str, TypeKind] = {
    "System.Enum": "enum",
    "System.ValueType": "struct",
    "System.MulticastDelegate": "delegate",
}
_CONVERSIONS = ("op_Implicit", "op_Explicit", "op_CheckedExplicit")


def build_dotnet_catalog(dotnet_root: Path) -> list[TypeDeclaration]:
    assemblies = sorted(reference_folder(dotnet_root).glob("*.dll"))
    return [declaration for assembly in assemblies for declaration in read_assembly(assembly)]


def reference_folder(dotnet_root: Path) -> Path:
    if not (folder := newest_reference_folder(dotnet_root)):
        raise UserError(
            f"{dotnet_root} is not a .NET SDK: it has no packs/Microsoft.NETCore.App.Ref. "
            "Name the folder that holds `sdk` and `packs` (lib/dotnet in a conda environment)."
        )
    return folder


def read_assembly(path: Path) -> list[TypeDeclaration]:
    """The types and members that code outside the assembly can use."""
    try:
        metadata = Metadata(path)
        visible = [number for number in metadata.table("TypeDef") if _is_visible(metadata, number)]
        return [_TypeReader(metadata, number).declaration(path.stem) for number in visible]
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from error
    except (PEFormatError, ValueError, LookupError) as error:
        raise UserError(f"{path} is not a readable .NET assembly ({error})") from error


def _is_visible(metadata: Metadata, number: int) -> bool:
    row = metadata.table("TypeDef")[number]
    if row.Flags & 7 not in _TYPE_VISIBILITY or metadata.text(row.TypeName_StringIndex).startswith("<"):
        return False
    return number not in metadata.enclosing or _is_visible(metadata, metadata.enclosing[number])


class _TypeReader:
    def __init__(self, metadata: Metadata, number: int) -> None:
        self._metadata = metadata
        self._number = number
        self._id = metadata.type_name(number << 2)
        self._variables = metadata.variables(number << 1)

    def declaration(self, assembly: str) -> TypeDeclaration:
        metadata, number = self._metadata, self._number
        row = metadata.table("TypeDef")[number]
        coded = [row.Extends_CodedIndex, *metadata.interfaces.get(number, ())]
        supertypes = tuple(
            metadata.type_at(index, self._variables, [])
            for index in coded
            if index and (index & 3 or _is_visible(metadata, index >> 2))
        )
        kind: TypeKind = "interface" if row.Flags & _TYPE_INTERFACE else "class"
        if supertypes and self._id != "System.Enum":
            kind = _KIND_BY_BASE.get(supertypes[0].name, kind)
        flags = (ABSTRACT if row.Flags & _TYPE_ABSTRACT else 0) | (FINAL if row.Flags & _TYPE_SEALED else 0)
        if flags == ABSTRACT | FINAL:
            flags = STATIC
        members = [*self._fields(), *self._methods(), *self._properties(), *self._events()]
        if kind == "delegate":  # the rest is the runtime's plumbing
            members = [member for member in members if member.name == "Invoke"]
        outermost = number
        while outermost in metadata.enclosing:
            outermost = metadata.enclosing[outermost]
        declaration = TypeDeclaration(
            self._id,
            metadata.text(metadata.table("TypeDef")[outermost].TypeNamespace_StringIndex),
            kind,
            flags | _TYPE_VISIBILITY[row.Flags & 7] | self._attribute_flags("TypeDef", number),
            metadata.type_parameters(number << 1, self._variables, []),
            supertypes,
            module=assembly,
        )
        text = signature(declaration)
        return replace(declaration, members=tuple(replace(member, owner_text=text) for member in members))

    def _fields(self) -> Iterator[Member]:
        metadata = self._metadata
        for number in metadata.run("TypeDef", self._number, "FieldList_Index", "Field"):
            row = metadata.table("Field")[number]
            if row.Flags & 7 in _MEMBER_VISIBILITY and not row.Flags & _FIELD_SPECIAL_NAME:
                flags = _MEMBER_VISIBILITY[row.Flags & 7] | self._attribute_flags("Field", number)
                flags |= STATIC if row.Flags & _STATIC else 0
                flags |= FINAL if row.Flags & (_FIELD_READ_ONLY | _FIELD_CONSTANT) else 0
                type_ = metadata.reader(row.Signature_BlobIndex, self._variables, []).field()
                yield self._member(metadata.text(row.Name_StringIndex), "field", flags, type_, [], 0)

    def _methods(self) -> Iterator[Member]:
        metadata = self._metadata
        for number in metadata.run("TypeDef", self._number, "MethodList_Index", "MethodDef"):
            if number in metadata.is_setter or not (flags := self._method_flags(number)):
                continue
            row = metadata.table("MethodDef")[number]
            name = metadata.text(row.Name_StringIndex)
            own = metadata.variables(number << 1 | 1)
            result, types = metadata.reader(row.Signature_BlobIndex, self._variables, own).method()
            kind: MemberKind = "operator" if row.Flags & _SPECIAL_NAME and name.startswith("op_") else "method"
            if name == ".ctor":
                name, kind = CONSTRUCTOR, "constructor"
            yield self._member(name, kind, flags | self._attribute_flags("MethodDef", number), result, types, number)

    def _properties(self) -> Iterator[Member]:
        metadata = self._metadata
        for number in metadata.owned("Property", self._number):
            if accessors := self._visible_accessors(number << 1 | 1):
                row = metadata.table("Property")[number]
                result, types = metadata.reader(row.Type_BlobIndex, self._variables, []).method()
                flags = self._method_flags(accessors[0]) | self._attribute_flags("Property", number)
                flags |= SETTABLE if any(metadata.is_setter[accessor] for accessor in accessors) else 0
                name = metadata.text(row.Name_StringIndex)
                yield self._member(name, "indexer" if types else "property", flags, result, types, accessors[0])

    def _events(self) -> Iterator[Member]:
        metadata = self._metadata
        for number in metadata.owned("Event", self._number):
            if accessors := self._visible_accessors(number << 1):
                row = metadata.table("Event")[number]
                flags = self._method_flags(accessors[0]) | self._attribute_flags("Event", number)
                type_ = metadata.type_at(row.EventType_CodedIndex, self._variables, [])
                yield self._member(metadata.text(row.Name_StringIndex), "event", flags, type_, [], 0)

    def _visible_accessors(self, association: int) -> list[int]:
        """Public ones first."""
        visible = filter(self._method_flags, self._metadata.accessors.get(association, ()))
        return sorted(visible, key=lambda accessor: self._method_flags(accessor) & PROTECTED)

    def _member(
        self, name: str, kind: MemberKind, flags: int, result: TypeRef, types: list[TypeRef], method: int
    ) -> Member:
        """`method` is the row that has the type parameters and the parameters' names, or 0."""
        metadata = self._metadata
        own = metadata.variables(method << 1 | 1)
        spelling = {variable: f"`{index}" for index, variable in enumerate(self._variables)}
        spelling |= {variable: f"``{index}" for index, variable in enumerate(own)}
        member_id = f"{self._id}.{name}" + (f"``{len(own)}" if own else "")
        parameters = [Parameter("", _referent(type_)) for type_ in types]
        if types:
            member_id += f"({','.join(id_text(type_, spelling) for type_ in types)})"
            for number in metadata.run("MethodDef", method, "ParamList_Index", "Param"):
                row = metadata.table("Param")[number]
                if 0 < row.Sequence <= len(types):
                    parameters[row.Sequence - 1] = self._parameter(number, types[row.Sequence - 1])
                    if metadata.attributes("Param", number).keys() & {"ParamArray", "ParamCollection"}:
                        flags |= VARARGS
        if name in _CONVERSIONS:
            member_id += f"~{id_text(result, spelling)}"
        return Member(
            member_id,
            self._id,
            name,
            kind,
            flags,
            _referent(result),
            tuple(parameters),
            metadata.type_parameters(method << 1 | 1, self._variables, own),
        )

    def _parameter(self, number: int, type_: TypeRef) -> Parameter:
        row = self._metadata.table("Param")[number]
        modifier = ""
        if type_.name == BY_REFERENCE:
            modifier = "out" if row.Flags & (_PARAMETER_IN | _PARAMETER_OUT) == _PARAMETER_OUT else "ref"
            if self._metadata.attributes("Param", number).keys() & {"IsReadOnly", "RequiresLocation"}:
                modifier = "in"
        name = self._metadata.text(row.Name_StringIndex)
        return Parameter(name, _referent(type_), modifier, bool(row.Flags & _PARAMETER_OPTIONAL))

    def _method_flags(self, number: int) -> int:
        """0 for a method that is hidden outside its assembly."""
        stored = self._metadata.table("MethodDef")[number].Flags
        if stored & 7 not in _MEMBER_VISIBILITY:
            return 0
        flags = _MEMBER_VISIBILITY[stored & 7] | (ABSTRACT if stored & _ABSTRACT else 0)
        if stored & _STATIC:
            return flags | STATIC
        flags |= OVERRIDE if stored & (_VIRTUAL | _NEW_SLOT) == _VIRTUAL else 0
        return flags | (FINAL if stored & (_VIRTUAL | _FINAL) != _VIRTUAL else 0)

    def _attribute_flags(self, table: str, number: int) -> int:
        attributes = self._metadata.attributes(table, number)
        flags = EXTENSION if "Extension" in attributes else 0
        # The compiler marks ref structs and the like obsolete, to keep old compilers away from them.
        if "Obsolete" in attributes and "CompilerFeatureRequired" not in attributes:
            flags |= OBSOLETE
        priority = self._metadata.blob(attributes.get("OverloadResolutionPriority", 0))[2:6]
        return flags | (LOW_PRIORITY if int.from_bytes(priority, "little", signed=True) < 0 else 0)


def _referent(type_: TypeRef) -> TypeRef:
    return type_.args[0] if type_.name == BY_REFERENCE else type_
