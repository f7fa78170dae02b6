"""The members of a type, as seen through its type arguments."""

from collections.abc import Iterable

from j2cs.catalog.declarations import ARRAY, EXTENSION, OVERRIDE, VARARGS, VARIABLE, Member, TypeRef
from j2cs.catalog.dotnet import CONSTRUCTOR
from j2cs.csharp.symbols import MARKERS, Symbols
from j2cs.csharp.types import (
    CHAR,
    ENUMERABLE,
    EXPRESSION_TREE,
    OBJECT,
    RESULT_TASKS,
    SPANS,
    STRING,
    TASKS,
    UNKNOWN,
    VOID,
    substitute,
)


class Candidate:
    """A member of a constructed type. Its own type parameters are renamed, so that they differ from the caller's."""

    __slots__ = ("bounds", "level", "member", "parameters", "required", "result", "variables")

    def __init__(self, member: Member, bindings: dict[str, TypeRef], level: int = 0) -> None:
        self.member = member
        self.level = level  # how many more derived types declare this name
        self.variables = [f"!{index}" for index in range(len(member.type_parameters))]
        self.bounds: list[tuple[str, TypeRef]] = []
        if self.variables:
            pairs = list(zip(self.variables, member.type_parameters, strict=True))
            bindings = bindings | {declared.name: TypeRef(name, kind=VARIABLE) for name, declared in pairs}
            self.bounds = [
                (name, substitute(bound, bindings))
                for name, declared in pairs
                for bound in declared.args
                if bound.name not in MARKERS or bound.name == "class"
            ]
        self.parameters = [substitute(parameter.type, bindings) for parameter in member.parameters]
        self.required = sum(not parameter.optional for parameter in member.parameters) - bool(member.flags & VARARGS)
        self.result = substitute(member.type, bindings)


Candidates = tuple[Candidate, ...]


class Members:
    def __init__(self, symbols: Symbols) -> None:
        self.symbols = symbols
        self._named: dict[tuple[TypeRef, str], Candidates] = {}
        self._extensions: dict[tuple[str | TypeRef, str], Candidates] = {}
        self._elements: dict[TypeRef, TypeRef] = {}

    def named(self, type_: TypeRef, name: str) -> Candidates:
        """The most derived first. An override takes the place of the member that it overrides."""
        if (found := self._named.get((type_, name))) is None:
            found = self._named[type_, name] = self._collect(type_, name)
        return found

    def extensions(self, source: str | TypeRef, name: str) -> Candidates:
        """The extension methods of a namespace or a class."""
        if (found := self._extensions.get((source, name))) is None:
            symbols = self.symbols
            if isinstance(source, str):
                classes = symbols.own_extensions.get((source, name), []) + symbols.library.extension_classes(
                    source, name
                )
            else:
                classes = list(filter(None, [symbols.get(source.name)]))
            methods = [member for owner in classes for member in owner.members(name) if member.flags & EXTENSION]
            found = self._extensions[source, name] = tuple(Candidate(method, {}) for method in methods)
        return found

    def invoke(self, type_: TypeRef) -> Candidate | None:
        """The signature of a delegate type, or of the delegate in an expression tree."""
        if type_.name == EXPRESSION_TREE:
            type_ = type_.args[0]
        found = self.named(type_, "Invoke") if self.symbols.kind(type_) == "delegate" else ()
        return found[0] if found else None

    def element(self, collection: TypeRef) -> TypeRef:
        """What `foreach` yields."""
        if collection.kind == ARRAY or collection.name in SPANS:
            return collection.args[0]
        if collection not in self._elements:
            self._elements[collection] = self._element(collection)
        return self._elements[collection]

    def awaited(self, task: TypeRef) -> TypeRef:
        if task.name in RESULT_TASKS:
            return task.args[0]
        return VOID if task.name in TASKS else self.follow(task, ("GetAwaiter", "GetResult"))

    def follow(self, type_: TypeRef, names: Iterable[str]) -> TypeRef:
        """The type at the end of a chain of properties and calls without arguments."""
        for name in names:
            type_ = next((found.result for found in self.named(type_, name) if not found.required), UNKNOWN)
        return type_

    def _element(self, collection: TypeRef) -> TypeRef:
        if collection == STRING:
            return CHAR
        ancestors = self.symbols.ancestors(collection)
        generic = ancestors[ENUMERABLE][0].args[0] if ENUMERABLE in ancestors else UNKNOWN
        if generic != UNKNOWN and self.symbols.kind(collection) in ("interface", ""):
            return generic
        for getter in ("GetEnumerator", "GetAsyncEnumerator"):
            if (current := self.follow(collection, (getter, "Current"))) != UNKNOWN:
                return current
        return OBJECT if generic == UNKNOWN and "System.Collections.IEnumerable" in ancestors else generic

    def _collect(self, type_: TypeRef, name: str) -> Candidates:
        found: list[Candidate] = []
        declaring: list[TypeRef] = []
        for ancestor in [type_] if name == CONSTRUCTOR else self.symbols.lineage(type_):
            if (symbol := self.symbols.get(ancestor.name)) and (members := symbol.members(name)):
                level = sum(ancestor == OBJECT or ancestor.name in self.symbols.ancestors(each) for each in declaring)
                declaring.append(ancestor)
                overrides = [derived for derived in found if derived.member.flags & OVERRIDE]
                bindings = symbol.bindings(ancestor)
                for member in members:
                    candidate = Candidate(member, bindings, level)
                    override = next((derived for derived in overrides if _same_signature(derived, candidate)), None)
                    if override:
                        override.level = level
                    else:
                        found.append(candidate)
        return tuple(sorted(found, key=lambda candidate: candidate.level))


def _same_signature(first: Candidate, second: Candidate) -> bool:
    return (
        len(first.variables) == len(second.variables)
        and len(first.parameters) == len(second.parameters)
        and all(map(identical, first.parameters, second.parameters))
    )


def identical(first: TypeRef, second: TypeRef) -> bool:
    """Tuple labels and the bounds of type parameters make no difference."""
    if first.name != second.name:
        return False
    if first.kind == VARIABLE or not first.args:
        return True
    return len(first.args) == len(second.args) and all(map(identical, first.args, second.args))
