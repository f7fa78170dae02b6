"""The types that a project can name, its own and the library's, and what they inherit."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import takewhile

from j2cs.catalog.declarations import ARRAY, EXTENSION, VARIABLE, Member, TypeDeclaration, TypeKind, TypeRef
from j2cs.catalog.dotnet import NULLABLE, TUPLE
from j2cs.catalog.store import Catalog
from j2cs.csharp.types import ANONYMOUS, OBJECT, OWN, UNKNOWN, VALUE_TYPE, substitute

MARKERS = {"in", "out", "class", "new()"}  # the bounds that are not types
INDEXER, OPERATOR = "this[]", "operator"  # every indexer, and every operator, is found under one name

_ARRAY_INTERFACES = ("System.Collections.Generic.IList`1", "System.Collections.Generic.IReadOnlyList`1")
_MAX_BASE_CLASSES = 200
_MAX_ANCESTORS = 2000
_MAX_CONSTRUCTIONS = 8  # of one generic type among the ancestors: `class A<T> : A<List<T>>` has no end


class Symbol(ABC):
    """A declared type."""

    id: str
    kind: TypeKind
    variables: tuple[str, ...]  # those of the outer types first

    @property
    @abstractmethod
    def type_parameters(self) -> tuple[TypeRef, ...]: ...

    @property
    @abstractmethod
    def supertypes(self) -> tuple[TypeRef, ...]:
        """The base class first, if there is one."""

    @abstractmethod
    def members(self, name: str) -> Sequence[Member]: ...

    @abstractmethod
    def nested(self, key: str) -> str | None:
        """The id of a type declared directly inside this one."""

    def bindings(self, instance: TypeRef) -> dict[str, TypeRef]:
        return dict(zip(self.variables, instance.args, strict=False))

    @cached_property
    def variances(self) -> tuple[int, ...]:
        """1 for each `out` type parameter, -1 for each `in`, otherwise 0."""
        bounds = [[bound.name for bound in parameter.args] for parameter in self.type_parameters]
        return tuple(("out" in names) - ("in" in names) for names in bounds)


class LibrarySymbol(Symbol):
    def __init__(self, declaration: TypeDeclaration, catalog: Catalog) -> None:
        self.id, self.kind = declaration.id, declaration.kind
        self.variables = tuple(parameter.name for parameter in declaration.type_parameters)
        self._declaration = declaration
        self._catalog = catalog
        self._members: dict[str, list[Member]] = defaultdict(list)
        for member in declaration.members:
            self._members[{"indexer": INDEXER, "operator": OPERATOR}.get(member.kind, member.name)].append(member)

    @property
    def type_parameters(self) -> tuple[TypeRef, ...]:
        return self._declaration.type_parameters

    @property
    def supertypes(self) -> tuple[TypeRef, ...]:
        return self._declaration.supertypes

    def members(self, name: str) -> Sequence[Member]:
        return self._members.get(name, ())

    def nested(self, key: str) -> str | None:
        return type_id if (type_id := f"{self.id}.{key}") in self._catalog else None


class Library:
    """What every project shares."""

    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self._types_in: dict[str, list[str]] = defaultdict(list)
        for type_id in catalog.type_ids:
            if (container := type_id.rpartition(".")[0]) not in catalog:
                self._types_in[container].append(type_id)
        self.namespaces = {prefix for namespace in self._types_in for prefix in prefixes(namespace)}
        self._symbols: dict[str, LibrarySymbol] = {}
        self._extensions: dict[str, dict[str, list[Symbol]]] = {}

    def symbol(self, type_id: str) -> Symbol | None:
        if type_id not in self._symbols and type_id in self.catalog:
            self._symbols[type_id] = LibrarySymbol(self.catalog[type_id], self.catalog)
        return self._symbols.get(type_id)

    def extension_classes(self, namespace: str, name: str) -> list[Symbol]:
        if namespace not in self._extensions:
            classes: dict[str, list[Symbol]] = defaultdict(list)
            for declaration in map(self.catalog.__getitem__, self._types_in.get(namespace, ())):
                if declaration.flags & EXTENSION and (symbol := self.symbol(declaration.id)):
                    for method in {member.name for member in declaration.members if member.flags & EXTENSION}:
                        classes[method].append(symbol)
            self._extensions[namespace] = classes
        return self._extensions[namespace].get(name, [])


@lru_cache(maxsize=2)
def library_of(catalog: Catalog) -> Library:
    return Library(catalog)


def prefixes(namespace: str) -> list[str]:
    segments = namespace.split(".")
    return [".".join(segments[: count + 1]) for count in range(len(segments))]


class Symbols:
    def __init__(self, catalog: Catalog) -> None:
        self.library = library_of(catalog)
        self.namespaces = set(self.library.namespaces)
        self.by_id: dict[str, Symbol | None] = {}
        # A folder of several programs may declare one name many times: each symbol stands with its file's path.
        self.own: dict[str, list[tuple[str, Symbol]]] = {}
        self.own_extensions: dict[tuple[str, str], list[Symbol]] = {}  # by namespace and method name
        self._ancestors: dict[TypeRef, dict[str, list[TypeRef]]] = {}
        self._lineages: dict[TypeRef, list[TypeRef]] = {}
        self.pending_supertypes = 0  # while a base list is being read, what is inherited is not final

    def get(self, type_id: str) -> Symbol | None:
        try:
            return self.by_id[type_id]
        except KeyError:
            symbol = self.by_id[type_id] = self.library.symbol(type_id)
            return symbol

    def kind(self, type_: TypeRef) -> str:
        return symbol.kind if type_.kind != VARIABLE and (symbol := self.get(type_.name)) else ""

    def in_namespace(self, namespace: str, key: str, path: str) -> TypeRef | str | None:
        """A type, or the name of a namespace. Of several own types, the one declared nearest to `path`."""
        name = f"{namespace}.{key}" if namespace else key
        if declared := self.own.get(name):
            nearest = max(declared, key=lambda entry: _nearness(entry[0], path)) if declared[1:] else declared[0]
            return TypeRef(nearest[1].id)
        if name in self.library.catalog:
            return TypeRef(name)
        return name if name in self.namespaces else None

    def nested(self, outer: TypeRef, key: str) -> TypeRef | None:
        """A nested type, with the type arguments of the types around it."""
        if (symbol := self.get(outer.name)) and (type_id := symbol.nested(key)):
            return TypeRef(type_id, outer.args)
        for ancestor in self.lineage(outer)[1:]:
            if (symbol := self.get(ancestor.name)) and (type_id := symbol.nested(key)):
                return TypeRef(type_id, ancestor.args)
        return None

    def is_value_type(self, type_: TypeRef) -> bool:
        if type_.kind == VARIABLE:
            return VALUE_TYPE in type_.args
        return self.kind(type_) in ("struct", "enum") or type_.name.startswith(TUPLE)

    def nullable(self, type_: TypeRef) -> TypeRef:
        """What `T?` means."""
        lifts = self.is_value_type(type_) and type_.name not in (NULLABLE, "System.Void")
        return TypeRef(NULLABLE, (type_,)) if lifts else type_

    def ancestors(self, type_: TypeRef) -> dict[str, list[TypeRef]]:
        """The type and all that it derives from or implements, by name. UNKNOWN is there if any is unknown."""
        if (found := self._ancestors.get(type_)) is None:
            found = {}
            queue = [type_]
            for ancestor in queue:
                if ancestor not in found.setdefault(ancestor.name, []) and len(queue) < _MAX_ANCESTORS:
                    found[ancestor.name].append(ancestor)
                    if len(found[ancestor.name]) < _MAX_CONSTRUCTIONS:
                        queue += self._supertypes(ancestor)
            if not self.pending_supertypes:
                self._ancestors[type_] = found
        return found

    def lineage(self, type_: TypeRef) -> list[TypeRef]:
        """The types whose members this one has, each before its own bases. An unknown base class ends the list."""
        if (lineage := self._lineages.get(type_)) is None:
            lineage = self._lineage(type_)
            if not self.pending_supertypes:
                self._lineages[type_] = lineage
        return lineage

    def _lineage(self, type_: TypeRef) -> list[TypeRef]:
        if type_.kind == VARIABLE or self.kind(type_) == "interface":
            inherited = [each for same_name in self.ancestors(type_).values() for each in same_name]
            known = [each for each in inherited if each.kind != VARIABLE and each != OBJECT and each != UNKNOWN]
            return [*sorted(known, key=lambda each: -len(self.ancestors(each))), OBJECT]
        lineage = [type_]
        while (supertypes := self._supertypes(lineage[-1])) and len(lineage) < _MAX_BASE_CLASSES:
            if any(supertypes[0].name == seen.name for seen in lineage):
                return [*lineage, UNKNOWN]
            lineage.append(supertypes[0])
        return lineage

    def _supertypes(self, type_: TypeRef) -> list[TypeRef]:
        if type_.kind == VARIABLE:
            return [bound for bound in type_.args if bound.name not in MARKERS]
        if type_.kind == ARRAY:
            interfaces = _ARRAY_INTERFACES if type_.name == "[]" else ()
            return [TypeRef("System.Array"), *(TypeRef(interface, type_.args) for interface in interfaces)]
        if symbol := self.get(type_.name):
            bindings = symbol.bindings(type_)
            return [substitute(supertype, bindings) for supertype in symbol.supertypes]
        return [OBJECT] if type_.name == ANONYMOUS else []


def _nearness(first: str, second: str) -> int:
    pairs = zip(first.split("/"), second.split("/"), strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))


def is_own(type_id: str) -> bool:
    return type_id.startswith(OWN)
