"""What the C# of a file finds around it: the project's namespaces and types, .NET's, and its own classes' members."""

import re
from functools import cached_property, lru_cache

from j2cs.catalog.declarations import Member
from j2cs.catalog.store import Catalog
from j2cs.java.source_class import SourceClass
from j2cs.java.symbols import ClassSymbol
from j2cs.memo import cache_on_first
from j2cs.recipes import helpers
from j2cs.recipes.dotnet_names import lineage as dotnet_lineage
from j2cs.recipes.principal import dotnet_type
from j2cs.translate import tree
from j2cs.translate.accessors import is_property, is_setter
from j2cs.translate.context import Translator
from j2cs.translate.lifting import is_lifted, result_is_lifted
from j2cs.translate.naming import member_name, namespace_of
from j2cs.translate.shapes import is_component
from j2cs.translate.spelling import class_name
from j2cs.translate.survey import remembered
from j2cs.translate.tree import Imported
from j2cs.translate.type_mapping import csharp_type
from j2cs.translate.usings import Mention, Surroundings, lineage


class FileSurroundings(Surroundings):
    """A name that any class of the file hides is taken as hidden throughout it."""

    def __init__(self, t: Translator, left_out: SourceClass | None) -> None:
        self._t = t
        self._classes = [symbol for symbol in t.facts.classes.values() if symbol is not left_out]
        self.namespace = namespace_of(t.file.scope.outline.package, t.options, t.survey)
        memo = t.survey.memo(t.table)
        if (_packages, "") not in memo:
            memo[_packages, ""] = _packages(t)
        self._packages: dict[str, list[str]] = memo[_packages, ""]
        self._known: dict[tuple[str, str, int], bool] = memo.setdefault((FileSurroundings, ""), {})  # to all files

    def has_type(self, namespace: str, name: str, arity: int) -> bool:
        if (key := (namespace, name, arity)) not in self._known:
            self._known[key] = self._declares(*key)
        return self._known[key]

    def _declares(self, namespace: str, name: str, arity: int) -> bool:
        t = self._t
        if f"{namespace}.{name}{f'`{arity}' if arity else ''}" in t.book.dotnet:
            return True
        if namespace == helpers.NAMESPACE and name in t.book.helpers.types:
            return True
        for package in self._packages.get(namespace, ()):
            for java_name in (name, name[1:], name[0].lower() + name[1:]):
                symbol = t.file.scope.find_top_level(f"{package}.{java_name}".lstrip("."))
                # A generic class may have a plain one beside it for its static members.
                if (
                    isinstance(symbol, SourceClass)
                    and arity in (0, len(symbol.type_parameters))
                    and class_name(symbol) == name
                ):
                    return True
        return False

    def has_namespace(self, namespace: str) -> bool:
        return (
            namespace in self._packages
            or namespace in _namespaces(self._t.book.dotnet)
            or namespace == helpers.NAMESPACE
        )

    def hides(self, mention: Mention) -> bool:
        name = mention.name.partition(".")[0]
        if (name, mention.arity) in self._types:
            return True
        if not mention.is_expression or (mention.arity and not mention.namespace.startswith("static ")):
            return False
        members = (member for symbol in self._lineage for member in _members(self._t, symbol).get(_stem(name), ()))
        return name in self._library_members or any(self._is_hidden_by(member, mention) for member in members)

    def _is_hidden_by(self, member: Member, mention: Mention) -> bool:
        """Not by a field or a property of that very type, where C# tries both meanings."""
        t = self._t
        if member_name(t, member) != mention.name.partition(".")[0]:
            return False
        if member.kind == "method" and member.parameters:
            return not is_setter(t, member)  # its getter tells
        if member.kind == "method" and not (is_property(t, member) or is_component(t.table[member.owner], member)):
            return True
        is_nullable = (
            result_is_lifted(t, member)
            if member.kind == "method"
            else is_lifted(t, member.owner, member.name, member.type)
        )
        held = csharp_type(t, member.type, is_nullable)
        parts = [part for part in tree.descendants(held) if not isinstance(part, tree.Node)]
        return not (
            len(parts) == 1 and isinstance(only := parts[0], Imported) and (only.namespace, only.name) == mention[:2]
        )

    @cached_property
    def _lineage(self) -> list[ClassSymbol]:
        ids = dict.fromkeys(name for symbol in self._classes for name in symbol.ancestors)
        return [self._t.table[name] for name in ids]

    @cached_property
    def _types(self) -> set[tuple[str, int]]:
        """Nested types, inherited ones too, and type parameters."""
        nested = [symbol for symbol in self._classes if symbol.outer.owner is not None]
        for symbol in self._lineage:
            if isinstance(symbol, SourceClass):
                nested += filter(None, map(symbol.nested_class, symbol.outline.types))
        names = {(class_name(symbol), arity) for symbol in nested for arity in (0, len(symbol.type_parameters))}
        return names | {(parameter.name, 0) for symbol in self._classes for parameter in symbol.type_parameters}

    @cached_property
    def _library_members(self) -> set[str]:
        """Those that the classes inherit from .NET's, as `Data` and `Source` from `Exception`."""
        book = self._t.book
        bases = [symbol for symbol in self._lineage if not isinstance(symbol, SourceClass) and not symbol.is_interface]
        return {name for symbol in bases for name in _member_names(book.dotnet, dotnet_type(book, symbol.id) or "")}


def _packages(t: Translator) -> dict[str, list[str]]:
    """By namespace. One that only holds others has none."""
    found: dict[str, list[str]] = {}
    for package in t.survey.packages:
        namespace = namespace_of(package, t.options, t.survey)
        for outer in lineage(namespace):
            found.setdefault(outer, [])
        found[namespace].append(package)
    return found


@lru_cache(maxsize=4096)
def _stem(name: str) -> str:
    """What a member's Java name and its C# name have in common."""
    return re.sub("^(?:get|set|is)+(?=.)|_", "", name.casefold())


@remembered
def _members(t: Translator, symbol: ClassSymbol) -> dict[str, list[Member]]:
    found: dict[str, list[Member]] = {}
    for name in symbol.declared_names() if isinstance(symbol, SourceClass) else ():
        found.setdefault(_stem(name), []).extend(symbol.declared(name))
    return found


@cache_on_first
def _namespaces(catalog: Catalog) -> frozenset[str]:
    """With the ids of outer types among them, which no project's namespace is called."""
    return frozenset(
        outer for inner in {name.rpartition(".")[0] for name in catalog.type_ids} for outer in lineage(inner)
    )


@cache_on_first
def _member_names(catalog: Catalog, type_id: str) -> frozenset[str]:
    return frozenset(member.name for owner in dotnet_lineage(catalog, type_id) for member in owner.members)
