"""The metadata tables of one assembly (ECMA-335 II.22), with the lookups that their layout leaves to the reader."""

from collections import defaultdict
from functools import cached_property
from pathlib import Path
from typing import Any

import dnfile

from j2cs.catalog.declarations import VARIABLE, TypeRef
from j2cs_training.catalogs.dotnet_signatures import SignatureReader

_ATTRIBUTE_TAGS = {"MethodDef": 0, "Field": 1, "TypeDef": 3, "Param": 4, "Property": 9, "Event": 10}
_CONSTRAINT_FLAGS = {0x01: TypeRef("out"), 0x02: TypeRef("in"), 0x04: TypeRef("class"), 0x10: TypeRef("new()")}
_SETTER = 0x01


class Metadata:
    """Rows are dnfile's raw structs, numbered from 1: following its resolved references is many times slower."""

    def __init__(self, path: Path) -> None:
        image = dnfile.dnPE(data=path.read_bytes(), clr_lazy_load=True)  # type: ignore[no-untyped-call]
        self._net: Any = image.net
        if self._net is None or self._net.mdtables is None:
            raise ValueError("no .NET metadata")
        self._tables: dict[str, dict[int, Any]] = {}
        self._type_names: dict[int, str] = {}

    def table(self, name: str) -> dict[int, Any]:
        if name not in self._tables:
            table = getattr(self._net.mdtables, name)
            self._tables[name] = {number: row.struct for number, row in enumerate(table.rows, 1)} if table else {}
        return self._tables[name]

    def text(self, index: int) -> str:
        return str(self._net.strings.get(index).value) if index else ""

    def blob(self, index: int) -> bytes:
        return bytes(self._net.blobs.get(index).value) if index else b""

    def run(self, table: str, number: int, column: str, target: str) -> range:
        """The rows of `target` that a row owns: from its own index up to the next row's."""
        rows = self.table(table)
        end = getattr(rows[number + 1], column) if number + 1 in rows else len(self.table(target)) + 1
        return range(getattr(rows[number], column), end)

    def type_name(self, coded: int) -> str:
        """The id of a TypeDef or TypeRef, given as a TypeDefOrRef index."""
        if coded not in self._type_names:
            number = coded >> 2
            row = self.table("TypeRef" if coded & 3 else "TypeDef")[number]
            if coded & 3:
                scope = row.ResolutionScope_CodedIndex
                outer = scope & ~3 | 1 if scope & 3 == 3 else 0
            else:
                outer = self.enclosing.get(number, 0) << 2
            prefix = self.type_name(outer) if outer else self.text(row.TypeNamespace_StringIndex)
            self._type_names[coded] = f"{prefix}.{self.text(row.TypeName_StringIndex)}".lstrip(".")
        return self._type_names[coded]

    def type_at(self, coded: int, type_variables: list[str], method_variables: list[str]) -> TypeRef:
        if coded & 3 != 2:
            return TypeRef(self.type_name(coded))
        return self.reader(
            self.table("TypeSpec")[coded >> 2].Signature_BlobIndex, type_variables, method_variables
        ).type()

    def reader(self, blob: int, type_variables: list[str], method_variables: list[str]) -> SignatureReader:
        return SignatureReader(self.blob(blob), self.type_name, type_variables, method_variables)

    def attributes(self, table: str, number: int) -> dict[str, int]:
        """A row's attributes: each simple name with the blob index of its arguments."""
        return self._attributes.get(number << 5 | _ATTRIBUTE_TAGS[table], {})

    def variables(self, owner: int) -> list[str]:
        """The type parameters of a type or method, given as a TypeOrMethodDef index."""
        rows = self.table("GenericParam")
        return [self.text(rows[number].Name_StringIndex) for number in self._generics.get(owner, ())]

    def type_parameters(
        self, owner: int, type_variables: list[str], method_variables: list[str]
    ) -> tuple[TypeRef, ...]:
        parameters = []
        for number in self._generics.get(owner, ()):
            row = self.table("GenericParam")[number]
            bounds = [self.type_at(coded, type_variables, method_variables) for coded in self._bounds.get(number, ())]
            bounds += [bound for flag, bound in _CONSTRAINT_FLAGS.items() if row.Flags & flag]
            parameters.append(TypeRef(self.text(row.Name_StringIndex), tuple(bounds), VARIABLE))
        return tuple(parameters)

    def owned(self, target: str, type_number: int) -> range:
        """A type's rows in the Property or Event table."""
        maps = self._property_maps if target == "Property" else self._event_maps
        if type_number not in maps:
            return range(0)
        return self.run(f"{target}Map", maps[type_number], f"{target}List_Index", target)

    @cached_property
    def enclosing(self) -> dict[int, int]:
        return {row.NestedClass_Index: row.EnclosingClass_Index for row in self.table("NestedClass").values()}

    @cached_property
    def interfaces(self) -> dict[int, list[int]]:
        return self._grouped("InterfaceImpl", "Class_Index", "Interface_CodedIndex")

    @cached_property
    def accessors(self) -> dict[int, list[int]]:
        """The methods of each event and property, by HasSemantics index."""
        return self._grouped("MethodSemantics", "Association_CodedIndex", "Method_Index")

    @cached_property
    def is_setter(self) -> dict[int, bool]:
        """For every method that is an accessor."""
        return {row.Method_Index: row.Semantics == _SETTER for row in self.table("MethodSemantics").values()}

    @cached_property
    def _bounds(self) -> dict[int, list[int]]:
        return self._grouped("GenericParamConstraint", "Owner_Index", "Constraint_CodedIndex")

    @cached_property
    def _generics(self) -> dict[int, list[int]]:
        return self._grouped("GenericParam", "Owner_CodedIndex", None)

    @cached_property
    def _property_maps(self) -> dict[int, int]:
        return {row.Parent_Index: number for number, row in self.table("PropertyMap").items()}

    @cached_property
    def _event_maps(self) -> dict[int, int]:
        return {row.Parent_Index: number for number, row in self.table("EventMap").items()}

    @cached_property
    def _attributes(self) -> dict[int, dict[str, int]]:
        owners = {
            method: number << 2
            for number in self.table("TypeDef")
            for method in self.run("TypeDef", number, "MethodList_Index", "MethodDef")
        }
        found: dict[int, dict[str, int]] = defaultdict(dict)
        for row in self.table("CustomAttribute").values():
            constructor = row.Type_CodedIndex >> 3
            if row.Type_CodedIndex & 7 == 2:  # a MethodDef; otherwise a MemberRef
                owner = owners[constructor]
            elif (parent := self.table("MemberRef")[constructor].Class_CodedIndex) & 7 < 2:
                owner = parent >> 3 << 2 | parent & 7
            else:
                continue  # a generic attribute
            name = self.type_name(owner).rpartition(".")[2].removesuffix("Attribute")
            found[row.Parent_CodedIndex][name] = row.Value_BlobIndex
        return found

    def _grouped(self, table: str, key: str, value: str | None) -> dict[int, list[int]]:
        groups = defaultdict(list)
        for number, row in self.table(table).items():
            groups[getattr(row, key)].append(getattr(row, value) if value else number)
        return groups
