"""What a simple name means at a place in a file (JLS 6)."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from tree_sitter import Node

from j2cs.catalog.declarations import PUBLIC, STATIC, Member, TypeRef
from j2cs.catalog.store import Catalog
from j2cs.java.outline import FileOutline
from j2cs.java.symbols import ClassSymbol, ClassTable
from j2cs.java.types import MISSING
from j2cs.memo import cache_on_first

if TYPE_CHECKING:
    from j2cs.java.source_class import SourceClass

FindTopLevel = Callable[[str], ClassSymbol | None]


class FileScope:
    """The file's own classes, its imports and its package."""

    def __init__(self, outline: FileOutline, table: ClassTable, find_top_level: FindTopLevel) -> None:
        self.outline = outline
        self.table = table
        self.find_top_level = find_top_level
        self.classes: dict[str, SourceClass] = {}
        self._types: dict[str, TypeRef | None] = {}
        self._fields: dict[str, Member | None] = {}
        self._methods: dict[str, tuple[list[Member], bool]] = {}

    def find_type(self, name: str) -> TypeRef | None:
        if name not in self._types:
            self._types[name] = self._search(name)
        return self._types[name]

    def find_qualified(self, path: str) -> ClassSymbol | None:
        if found := self.find_top_level(path):
            return found
        qualifier, _, name = path.rpartition(".")
        outer = self.find_qualified(qualifier) if qualifier else None
        return outer.member_type(name) if outer else None

    def imported_field(self, name: str) -> Member | None:
        if name not in self._fields:
            paths = (*self.outline.static_imports.get(name, ()), *self.outline.static_on_demand)
            fields = [owner.field(name) for path in paths if (owner := self.find_qualified(path))]
            is_missing = name in self.outline.static_imports and not self.find_qualified(paths[0])
            self._fields[name] = None if is_missing else next((f for f in fields if f and f.flags & STATIC), None)
        return self._fields[name]

    def imported_methods(self, name: str) -> tuple[list[Member], bool]:
        """Also tells whether a missing library may supply more."""
        if name not in self._methods:
            paths = self.outline.static_imports.get(name) or self.outline.static_on_demand
            owners = [self.find_qualified(path) for path in paths]
            methods = {m.id: m for owner in owners if owner for m in owner.methods(name) if m.flags & STATIC}
            self._methods[name] = list(methods.values()), None in owners
        return self._methods[name]

    def _search(self, name: str) -> TypeRef | None:
        outline = self.outline
        if own := self.classes.get(name):
            return own.raw
        if path := outline.imports.get(name):
            imported = self.find_qualified(path)
            return imported.raw if imported else TypeRef(path, (), MISSING)
        for path in outline.static_imports.get(name, ()):
            if (owner := self.find_qualified(path)) is None:
                return TypeRef(f"{path}.{name}", (), MISSING)
            if nested := owner.member_type(name):
                return nested.raw
        found = self.find_top_level(f"{outline.package}.{name}" if outline.package else name)
        found = found or next(self._on_demand(name), None)
        return found.raw if found else None

    def _on_demand(self, name: str) -> Iterator[ClassSymbol]:
        for path in (*self.outline.on_demand, *self.outline.static_on_demand, "java.lang"):
            found = self.find_qualified(f"{path}.{name}")
            if found and (found.flags & PUBLIC or found.package == self.outline.package):
                yield found
        if modules := self.outline.modules:
            catalog = self.table.catalog.platform
            named = [catalog[class_id] for class_id in _by_simple_name(catalog).get(name, ())]
            named = [declaration for declaration in named if declaration.id == f"{declaration.namespace}.{name}"]
            exported = [declaration for declaration in named if declaration.module in modules]
            # Every module but java.base may pass on the modules that it requires.
            passes_on = any(module.startswith("java.") and module != "java.base" for module in modules)
            if len(candidates := exported or (named if passes_on else [])) == 1:
                yield self.table[candidates[0].id]


class Scope:
    """The local names at a place, inside the class `owner`, which has its own enclosing scope."""

    __slots__ = ("file", "finals", "owner", "types", "variables")

    def __init__(
        self,
        file: FileScope,
        owner: "SourceClass | None" = None,
        variables: dict[str, TypeRef] | None = None,
        types: dict[str, TypeRef] | None = None,
        finals: dict[str, Node] | None = None,
    ) -> None:
        self.file = file
        self.owner = owner
        self.variables = variables or {}
        self.types = types or {}  # this and `finals` are shared between scopes, so replaced and never changed
        self.finals = finals or {}  # the initialisers of final locals

    def nested(self) -> "Scope":
        return Scope(self.file, self.owner, self.variables.copy(), self.types, self.finals)

    def with_types(self, types: dict[str, TypeRef]) -> "Scope":
        return Scope(self.file, self.owner, self.variables.copy(), self.types | types, self.finals)

    def find_type(self, name: str) -> TypeRef | None:
        return self.types.get(name) or (self.owner or self.file).find_type(name)

    def enclosing_classes(self) -> "Iterator[SourceClass]":
        owner = self.owner
        while owner:
            yield owner
            owner = owner.outer.owner


@cache_on_first
def _by_simple_name(catalog: Catalog) -> dict[str, list[str]]:
    index: dict[str, list[str]] = {}
    for class_id in catalog.type_ids:
        index.setdefault(class_id.rpartition(".")[2], []).append(class_id)
    return index
