"""What a class gets from its library supertypes in C#. The recipes' `base` and `overrides` say."""

from j2cs.catalog.declarations import ABSTRACT, FINAL, STATIC, Member
from j2cs.java.relations import overridden_library_method
from j2cs.java.source_class import SourceClass
from j2cs.java.symbols import ClassSymbol
from j2cs.java.types import OBJECT
from j2cs.recipes.dotnet_names import lineage
from j2cs.recipes.entries import Entry
from j2cs.recipes.principal import dotnet_type
from j2cs.translate.context import Translator
from j2cs.translate.families import alike, methods_in, overridden_by, subtypes
from j2cs.translate.ported import ported_member
from j2cs.translate.survey import remembered

NO_BASE = "none"  # a `base` for a supertype that C# does without
HELD = "Inherited"  # the field that holds an instance of a superclass that C# cannot derive from
IMPLIED = (OBJECT.name, "java.lang.Record", "java.lang.Enum", "java.lang.annotation.Annotation")
THROWABLE = "java.lang.Throwable"


@remembered
def base_heading(t: Translator, symbol: ClassSymbol) -> Entry | None:
    return next((entry for entry in t.book.type_headings(symbol.id) if entry.first("base")), None)


def is_collection(symbol: ClassSymbol) -> bool:
    return "java.util.Collection" in symbol.ancestors or "java.util.Map" in symbol.ancestors


@remembered
def collection_interfaces(t: Translator, symbol: ClassSymbol) -> list[ClassSymbol]:
    """For a collection in Java's shape: the library's interfaces that are interfaces in C# too, narrowest first."""
    if not is_collection(symbol) or (is_collection(library_superclass(t, symbol)) and not helper_base(t, symbol)):
        return []
    found = [t.table[name] for name in symbol.ancestors if name in t.book.java and _kind(t, name) == "interface"]
    return sorted(
        (each for each in found if each.is_interface and is_collection(each)), key=lambda each: -len(each.ancestors)
    )


@remembered
def library_superclass(t: Translator, symbol: ClassSymbol) -> ClassSymbol:
    """The nearest one, which may be Object."""
    classes = (t.table[name] for name in symbol.ancestors if name in t.book.java)
    return next((ancestor for ancestor in classes if not ancestor.is_interface), t.table[OBJECT.name])


@remembered
def helper_base(t: Translator, symbol: ClassSymbol) -> ClassSymbol | None:
    """The library superclass, if C# has a helper with Java's virtual methods in its place."""
    parent = library_superclass(t, symbol)
    heading = base_heading(t, parent)
    if heading is None or heading.first("base") == NO_BASE:
        return None
    return None if is_collection(parent) and _only_adds(t, symbol, parent) else parent


@remembered
def plain_base(t: Translator, symbol: ClassSymbol) -> ClassSymbol | None:
    """The library superclass whose usual C# type it derives from. For an exception, that may be a farther one."""
    parent = library_superclass(t, symbol)
    if parent.id in IMPLIED or helper_base(t, symbol):
        return None
    if is_ported(t, parent):
        return parent
    candidates = parent.ancestors if THROWABLE in parent.ancestors else [parent.id] if is_collection(parent) else []
    return next((t.table[name] for name in candidates if _is_derivable(t, name)), None)


@remembered
def held_base(t: Translator, symbol: ClassSymbol) -> ClassSymbol | None:
    """The library superclass, if the class can only hold an instance of it and pass inherited calls on."""
    parent = library_superclass(t, symbol)
    if parent.id in IMPLIED or helper_base(t, symbol) or plain_base(t, symbol):
        return None
    heading = base_heading(t, parent)
    return None if heading is not None and heading.first("base") == NO_BASE else parent


def converts_to_held(t: Translator, parent: ClassSymbol) -> bool:
    """C# has no conversions of one's own to an interface, a delegate's lambda or `object`."""
    recipe = t.book.type_recipe(parent.id)
    return recipe is not None and recipe.template != "object" and _kind(t, parent.id) != "interface"


def keeps_supertype(t: Translator, symbol: ClassSymbol, ancestor: ClassSymbol) -> bool:
    """Whether one of the project's types converts, in C#, to what a library supertype becomes."""
    parent = library_superclass(t, symbol)
    if ancestor.id in ("java.lang.AutoCloseable", "java.io.Closeable") or is_ported(t, ancestor):
        return True
    if ancestor.id in parent.ancestors:
        return not held_base(t, symbol) or (converts_to_held(t, parent) and _kind(t, ancestor.id) != "interface")
    lineage_of_bases = (name for name in ancestor.ancestors if base_heading(t, t.table[name]) and name != OBJECT.name)
    return any(dotnet_type(t.book, name) == dotnet_type(t.book, ancestor.id) for name in lineage_of_bases)


def inherited_name(t: Translator, symbol: ClassSymbol, member: Member) -> str | None:
    """Whether the class has a library's member under a name of Java's shape: "" for the usual name, or another."""
    if member.flags & STATIC:
        return None
    if (name := name_in_base(t, symbol, member)) is not None:
        return name
    given = library_superclass(t, symbol).ancestors
    for ancestor in symbol.ancestors:
        owner = t.table[ancestor]
        if owner.is_interface and ancestor not in given and (name := _listed(t, owner, member)) is not None:
            return name
    return "" if is_redeclared(t, member) and member.owner not in given else None


def name_in_base(t: Translator, symbol: ClassSymbol, member: Member) -> str | None:
    """The same, but only for what its C# base class has."""
    base = helper_base(t, symbol)
    if base is None or member.owner not in base.ancestors:
        return None
    return next((name for each in base.ancestors if (name := _listed(t, t.table[each], member)) is not None), None)


@remembered
def is_redeclared(t: Translator, member: Member) -> bool:
    """An abstract method of an interface that C# leaves out of the base list, so the project's types declare it."""
    owner = t.table[member.owner]
    if not (owner.is_interface and member.flags & ABSTRACT) or member.name in ("equals", "hashCode", "toString"):
        return False
    if any(_listed(t, t.table[name], member) is not None for name in owner.ancestors) or is_ported(t, owner):
        return False
    return (heading := base_heading(t, owner)) is None or heading.first("base") == NO_BASE


def abstract_before(t: Translator, symbol: ClassSymbol, default: Member) -> Member | None:
    """The abstract method that the class's superclass is left with, where this default one then implements it."""
    parent = t.table.find(symbol.supertypes[0].name) if symbol.supertypes and not symbol.is_interface else None
    if not isinstance(parent, SourceClass) or default not in symbol.methods(default.name):
        return None
    same = alike(symbol, default)
    left = (each for each in parent.methods(default.name) if each in same and each.flags & ABSTRACT)
    return next((each for each in left if each.owner not in t.book.java or is_redeclared(t, each)), None)


def is_ported(t: Translator, symbol: ClassSymbol) -> bool:
    """Whether it is of a library whose own port the model was trained on."""
    recipe = t.book.type_recipe(symbol.id)
    return recipe is not None and bool(recipe.first("learned"))


def declaring_interface(t: Translator, symbol: ClassSymbol, method: Member) -> ClassSymbol | None:
    """The interface that has an interface's method in C#, among those of the class."""
    owner = t.table[method.owner]
    if method.owner not in t.book.java:
        return owner
    if not is_redeclared(t, method):
        return owner if _listed(t, owner, method) is not None else None
    own = [t.table[name] for name in symbol.ancestors if name not in t.book.java and t.table[name].is_interface]
    first = min(
        (each for each in own if method.owner in each.ancestors), key=lambda each: len(each.ancestors), default=None
    )
    return first if first and method in first.methods(method.name) else None


@remembered
def base_override(t: Translator, method: Member) -> Member | None:
    """The library's method that it overrides, if the C# base class has that as a virtual one."""
    owner = t.table[method.owner]
    if (ported := ported_member(t, method)) and ported.kind == "method" and t.book.dotnet[ported.owner].kind == "class":
        return overridden_library_method(t.table, method)
    inherited = (other for other in overridden_by(t, method) if other.owner in t.book.java)
    return next((other for other in inherited if name_in_base(t, owner, other) is not None), None)


@remembered
def inherited_properties(t: Translator, symbol: ClassSymbol) -> frozenset[str]:
    """The .NET properties of a library type, which recipes use and so nothing may hide."""
    mapped = dotnet_type(t.book, symbol.id) if symbol.id != OBJECT.name else None
    types = lineage(t.book.dotnet, mapped) if mapped else ()
    return frozenset(
        member.name
        for each in types
        for member in each.members
        if member.kind == "property" and not member.flags & STATIC
    )


def _listed(t: Translator, owner: ClassSymbol, member: Member) -> str | None:
    """An item of `overrides` is `name`, `name/arity` or `name(int)`, each maybe with `=CSharpName`."""
    names = _overrides(t, owner)
    keys = (member.id.partition("#")[2], f"{member.name}/{len(member.parameters)}", member.name) if names else ()
    name = next((names[key] for key in keys if key in names), None)
    if name is None or member.owner in owner.ancestors:
        return name
    declarer = t.table[member.owner]  # a subtype that repeats it, as List does Collection's methods
    return (
        name
        if owner.id in declarer.ancestors and any(each.owner == owner.id for each in alike(declarer, member))
        else None
    )


@remembered
def _overrides(t: Translator, symbol: ClassSymbol) -> dict[str, str]:
    heading = base_heading(t, symbol) if symbol.id in t.book.java else None
    return (
        {key: name for key, _, name in (word.partition("=") for word in heading.words("overrides"))} if heading else {}
    )


def _only_adds(t: Translator, symbol: ClassSymbol, parent: ClassSymbol) -> bool:
    """Whether .NET's own collection will do as the base: its methods are not virtual, but none is overridden."""
    own = [t.table[name] for name in symbol.ancestors if name not in t.book.java and not t.table[name].is_interface]
    if not own or _kind(t, parent.id) != "class":
        return False
    related = (own[-1], *subtypes(t, own[-1]))
    supertypes = (t.table[name] for each in related for name in each.ancestors if name not in t.book.java)
    if any(
        each.is_interface and (is_collection(each) or "java.lang.Iterable" in each.ancestors) for each in supertypes
    ):
        return False
    overridden = (other for each in related for method in methods_in(each) for other in overridden_by(t, method))
    return all(other.owner not in parent.ancestors or other.name == "toString" for other in overridden)


def _is_derivable(t: Translator, type_id: str) -> bool:
    if t.table[type_id].is_interface or t.book.type_recipe(type_id) is None:
        return False
    mapped = dotnet_type(t.book, type_id)
    return mapped is None or (_kind(t, type_id) == "class" and not t.book.dotnet[mapped].flags & (FINAL | ABSTRACT))


def _kind(t: Translator, type_id: str) -> str:
    mapped = dotnet_type(t.book, type_id)
    return t.book.dotnet[mapped].kind if mapped else ""
