"""Classes and their members, inherited ones included, whether they come from the catalog or from source."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache

from j2cs.catalog.declarations import (
    ABSTRACT,
    NAMED,
    PRIVATE,
    PROTECTED,
    PUBLIC,
    STATIC,
    VARIABLE,
    WILDCARD,
    Member,
    TypeDeclaration,
    TypeKind,
    TypeRef,
)
from j2cs.catalog.java import erased_name
from j2cs.catalog.store import Catalog
from j2cs.java.types import ANY, CAPTURE, OBJECT, Bindings, erasure, intersection, substitute

VISIBLE = PUBLIC | PROTECTED

OBJECT_METHODS = ("equals(java.lang.Object)", "hashCode()", "toString()")


class ClassSymbol:  # not an ABC, which would slow every isinstance
    def __init__(self, table: "ClassTable", class_id: str, package: str, kind: TypeKind, flags: int) -> None:
        self.table = table
        self.id = class_id
        self.package = package
        self.kind = kind
        self.flags = flags
        self.is_interface = kind in ("interface", "annotation")
        self.raw = TypeRef(class_id)
        self._methods: dict[str, list[Member]] = {}
        self._fields: dict[str, Member | None] = {}

    @property
    @abstractmethod
    def type_parameters(self) -> tuple[TypeRef, ...]: ...

    @property
    @abstractmethod
    def supertypes(self) -> tuple[TypeRef, ...]:
        """The direct ones; a class's superclass comes first."""

    @abstractmethod
    def declared(self, name: str) -> Sequence[Member]: ...

    @abstractmethod
    def declared_names(self) -> Iterable[str]: ...

    @abstractmethod
    def declared_type(self, name: str) -> "ClassSymbol | None": ...

    @cached_property
    def this(self) -> TypeRef:
        return TypeRef(self.id, self.type_parameters)

    @cached_property
    def ancestors(self) -> dict[str, TypeRef]:
        """This class, its superclasses and then its interfaces, in terms of its own type parameters."""
        found = self.__dict__["ancestors"] = {self.id: self.this}  # ends the recursion in a cyclic hierarchy
        interfaces: dict[str, TypeRef] = {}
        for direct in self.supertypes:
            if direct.kind != NAMED or not (parent := self.table.find(direct.name)):
                continue
            bindings = parent.bindings(direct)
            for name, inherited in list(parent.ancestors.items()):
                group = interfaces if self.table[name].is_interface or self.is_interface else found
                group.setdefault(name, erasure(inherited) if bindings is None else substitute(inherited, bindings))
        if self.is_interface:
            interfaces.pop(OBJECT.name, None)  # it comes last
        found.update({name: ref for name, ref in interfaces.items() if name not in found})
        found.setdefault(OBJECT.name, OBJECT)
        return found

    @cached_property
    def is_incomplete(self) -> bool:
        """Whether a missing library supplies one of the ancestors."""
        return any(direct.kind != NAMED for name in self.ancestors for direct in self.table[name].supertypes)

    def inside(self, outer: TypeRef) -> TypeRef:
        """The type that this member class's name means in a class of the given type."""
        return self.raw

    def bindings(self, ref: TypeRef) -> Bindings | None:
        """The type arguments by parameter name, with wildcards captured (JLS 5.1.10). None for a raw type."""
        parameters = self.type_parameters
        if not parameters:
            return {}
        if len(ref.args) != len(parameters):
            return None
        return {
            parameter.name: _captured(argument, parameter, parameters) if argument.kind == WILDCARD else argument
            for parameter, argument in zip(parameters, ref.args, strict=True)
        }

    def methods(self, name: str) -> list[Member]:
        """The overloads that are members of this class: an overridden or hidden method is not."""
        if (known := self._methods.get(name)) is None:
            found = []
            for ancestor in self.ancestors:
                owner = self.table[ancestor]
                for method in owner.declared(name):
                    not_inherited = 0 if owner is self else PRIVATE | STATIC if owner.is_interface else PRIVATE
                    if method.kind == "method" and not method.flags & not_inherited:
                        found.append(method)
            known = self._methods[name] = self._without_overridden(found) if len(found) > 1 else found
        return known

    def _without_overridden(self, methods: list[Member]) -> list[Member]:
        by_signature: dict[tuple[str, ...], Member] = {}
        by_erasure: dict[str, tuple[str, ...]] = {}
        for method in methods:
            signature = self.signature(method)
            # An override may also spell its parameters as the erasure of the original's.
            spelled = by_erasure.setdefault(method.id.rpartition("(")[2], signature)
            signature = signature if signature in by_signature or spelled not in by_signature else spelled
            earlier = by_signature.get(signature)
            if earlier is None or self._replaces(method, earlier):
                by_signature[signature] = method
        return list(by_signature.values())

    def signature(self, method: Member) -> tuple[str, ...]:
        """The erased parameter types of a method, as a member of this class."""
        bindings = self.table[method.owner].bindings(self.ancestors[method.owner]) or {}
        if method.type_parameters:
            own = {
                p.name: TypeRef(p.name, tuple([substitute(bound, bindings) for bound in p.args]), VARIABLE)
                for p in method.type_parameters
            }
            bindings = {**bindings, **own}
        return tuple([erased_name(substitute(parameter.type, bindings)) for parameter in method.parameters])

    def _replaces(self, later: Member, earlier: Member) -> bool:
        if later.owner == OBJECT.name:
            return False
        if earlier.owner == OBJECT.name:
            return not earlier.flags & PUBLIC
        if self.table[earlier.owner].is_interface and earlier.owner in self.table[later.owner].ancestors:
            return True
        catalog = self.table.catalog
        is_default = self.table[earlier.owner].is_interface and not earlier.flags & ABSTRACT
        if is_default and earlier.owner in catalog and later.owner not in catalog:
            return True  # the project is older than the JDK's default method, as for `Stream.toList`
        if not earlier.flags & later.flags & ABSTRACT or later.owner in self.table[earlier.owner].ancestors:
            return False
        results = [erased_name(method.type) for method in (later, earlier)]
        if results[0] != results[1]:
            return (result := self.table.find(results[0])) is not None and results[1] in result.ancestors
        if (later.type == OBJECT) != (earlier.type == OBJECT):
            return earlier.type == OBJECT  # the other is a type variable
        # The language leaves this choice open. javac takes the shallowest interface, and then the last by name.
        one, other = self.table[later.owner], self.table[earlier.owner]
        return (one.is_interface, -one.depth, one.id) > (other.is_interface, -other.depth, other.id)

    @cached_property
    def depth(self) -> int:
        self.__dict__["depth"] = 0
        parents = [self.table.find(direct.name) for direct in self.supertypes if direct.kind == NAMED]
        return 1 + max([parent.depth for parent in parents if parent], default=0)

    def field(self, name: str) -> Member | None:
        if name not in self._fields:
            candidates = (m for owner in self.ancestors for m in self.table[owner].declared(name) if m.kind == "field")
            self._fields[name] = next((m for m in candidates if self._inherits(m.owner, m.flags)), None)
        return self._fields[name]

    def member_type(self, name: str) -> "ClassSymbol | None":
        # Class headers are resolved through here, so `ancestors` may not be known yet.
        queue, seen = [self], {self.id}
        for owner in queue:
            if (found := owner.declared_type(name)) and self._inherits(owner.id, found.flags):
                return found
            for direct in owner.supertypes:
                if direct.kind == NAMED and direct.name not in seen and (parent := self.table.find(direct.name)):
                    seen.add(direct.name)
                    queue.append(parent)
        return None

    def _inherits(self, owner: str, flags: int) -> bool:
        if owner == self.id:
            return True
        return not flags & PRIVATE and (bool(flags & VISIBLE) or self.table[owner].package == self.package)

    @cached_property
    def function(self) -> Member | None:
        """The one abstract method of a functional interface (JLS 9.8)."""
        if self.kind != "interface":
            return None
        names = {name for owner in self.ancestors for name in self.table[owner].declared_names()}
        abstract = [
            method
            for name in names
            for method in self.methods(name)
            if method.flags & ABSTRACT and method.id.partition("#")[2] not in OBJECT_METHODS
        ]
        return abstract[0] if len(abstract) == 1 else None


class CatalogClass(ClassSymbol):
    def __init__(self, table: "ClassTable", declaration: TypeDeclaration) -> None:
        super().__init__(table, declaration.id, declaration.namespace, declaration.kind, declaration.flags)
        self._declaration = declaration
        self._members: dict[str, list[Member]] = {}
        for member in declaration.members:
            self._members.setdefault(member.name, []).append(member)

    @cached_property
    def type_parameters(self) -> tuple[TypeRef, ...]:
        return self._declaration.type_parameters

    @property
    def supertypes(self) -> tuple[TypeRef, ...]:
        return self._declaration.supertypes

    def declared(self, name: str) -> Sequence[Member]:
        return self._members.get(name, ())

    def declared_names(self) -> Iterable[str]:
        return self._members

    def declared_type(self, name: str) -> ClassSymbol | None:
        return self.table.find(f"{self.id}.{name}")


class ClassTable:
    """Classes by id. A source class is added when its name is first resolved."""

    def __init__(self, catalog: Catalog, find_in_sources: Callable[[str], ClassSymbol | None] | None = None) -> None:
        self.catalog = catalog
        self._find_in_sources = find_in_sources
        self.classes: dict[str, ClassSymbol] = {}

    def __getitem__(self, class_id: str) -> ClassSymbol:
        try:
            return self.classes[class_id]
        except KeyError:
            if found := self.find(class_id):
                return found
            raise

    def find(self, class_id: str) -> ClassSymbol | None:
        if (found := self.classes.get(class_id)) is None and class_id in self.catalog:
            # A library's class may mention one that the project has in source, so only the JDK's are shared.
            shared = self if self.catalog.library_of(class_id) else library_table(self.catalog.platform)
            found = CatalogClass(self, self.catalog[class_id]) if shared is self else shared[class_id]
            self.classes[class_id] = found
        elif found is None and self._find_in_sources:
            found = self._find_in_sources(class_id)
            outer, _, name = class_id.rpartition(".")
            may_be_nested = found is None and outer not in self.catalog and outer.rpartition(".")[2][:1].isupper()
            if may_be_nested and (around := self.find(outer)):
                found = around.declared_type(name)  # a library names it before the source does
        return found


@lru_cache(maxsize=4)
def library_table(catalog: Catalog) -> ClassTable:
    """What is learned about a catalog's classes outlives every edit."""
    return ClassTable(catalog)


def _captured(wildcard: TypeRef, parameter: TypeRef, parameters: tuple[TypeRef, ...]) -> TypeRef:
    bounds = list(wildcard.args) if wildcard.name == "extends" else []
    if parameter.args:
        unknown_siblings = dict.fromkeys([sibling.name for sibling in parameters], ANY)
        bounds += [substitute(bound, unknown_siblings) for bound in parameter.args if bound.kind != VARIABLE]
    upper = intersection(bounds)
    return TypeRef("capture", (upper, *wildcard.args) if wildcard.name == "super" else (upper,), CAPTURE)
