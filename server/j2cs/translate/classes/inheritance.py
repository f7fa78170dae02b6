"""Base lists, and what a library's supertypes become."""

from collections.abc import Iterator

from j2cs.catalog.declarations import NAMED, TypeRef
from j2cs.java.source_class import SourceClass
from j2cs.java.symbols import OBJECT_METHODS, ClassSymbol
from j2cs.java.types import OBJECT
from j2cs.recipes import helpers
from j2cs.translate import calls, tree
from j2cs.translate.classes.bridges import interfaces_named_again
from j2cs.translate.classes.ported_properties import ported_properties
from j2cs.translate.context import Translator
from j2cs.translate.families import methods_in, overridden_by
from j2cs.translate.library_bases import (
    HELD,
    IMPLIED,
    NO_BASE,
    THROWABLE,
    base_heading,
    base_override,
    converts_to_held,
    held_base,
    helper_base,
    is_collection,
    is_ported,
    library_superclass,
    plain_base,
)
from j2cs.translate.naming import member_name
from j2cs.translate.operands import UNUSED
from j2cs.translate.ported import ported_member
from j2cs.translate.signatures import as_supertype
from j2cs.translate.tree import Imported, Node
from j2cs.translate.type_mapping import base_type, concrete, csharp_type, is_delegate, is_dynamic

_CLONEABLE = "java.lang.Cloneable"
_ITERABLE = "java.lang.Iterable"
_ENTRY = "java.util.Map.Entry"
_CLOSEABLE = "java.lang.AutoCloseable"
_CHANGING = ("add", "remove", "retain", "put", "compute", "merge", "replace", "sort", "offer", "poll", "push", "pop")
_HARMLESS = ("getMessage", "getLocalizedMessage", "fillInStackTrace", "clone", "finalize")


def base_list(t: Translator, symbol: SourceClass) -> tuple[list[Node], list[Node]]:
    """The bases, and the TODOs for what is wrong with them."""
    named = [symbol.ancestors[name] for name in interfaces_named_again(t, symbol)]
    bases: list[Node] = []
    reasons: list[str] = []
    for ref in (*symbol.supertypes, *named):
        if ref.kind != NAMED:
            reasons += [f"The supertype {ref.name} is from a library that j2cs does not know."] * t.must_build
            bases += [csharp_type(t, ref)] * (not t.must_build)
        elif ref.name not in t.book.java:
            bases.append(csharp_type(t, as_supertype(t, ref)))
        elif ref.name not in IMPLIED:
            parent = t.table[ref.name]
            found = (
                _interfaces(t, symbol, parent, reasons) if parent.is_interface else _superclass(t, symbol, ref, reasons)
            )
            bases += found
    if _is_first_cloneable(t, symbol):
        bases.append(Node("type", (Imported("System", "ICloneable"),)))
    reasons += _unreached_overrides(t, symbol) if not reasons else ()
    if _lacks_null_values(t, symbol):
        reasons.append("The values are structs, so get, put and remove give a default here where Java's give null.")
    return list(dict.fromkeys(bases)), [tree.line(tree.todo(reason)) for reason in reasons]


def library_members(t: Translator, symbol: SourceClass) -> Iterator[Node]:
    """What gives a class the .NET shape of its library supertypes."""
    if symbol.is_interface:
        return
    yield from ported_properties(t, [each for each in methods_in(symbol) if overridden_by(t, each)])
    if (parent := held_base(t, symbol)) and symbol.supertypes[0].name == parent.id:
        yield from _holding(t, symbol, parent)
    for method in symbol.declared("getMessage") if THROWABLE in symbol.ancestors else ():
        if overridden_by(t, method) and all(
            each.owner in t.book.java or t.table[each.owner].is_interface for each in overridden_by(t, method)
        ):
            yield Node("member", (f"public override string Message => {member_name(t, method)}();",))
    if _is_first_cloneable(t, symbol):
        copies = [each for each in symbol.methods("clone") if not each.parameters and each.owner not in t.book.java]
        copy = member_name(t, copies[0]) if copies else "MemberwiseClone"
        yield Node("member", ("object ", Imported("System", "ICloneable"), f".Clone() => {copy}();"))
    if _is_first(t, symbol, _ITERABLE) and "java.util.Map" in symbol.ancestors:  # it is a sequence twice over
        items = tree.generic(
            Imported("System.Collections.Generic", "IEnumerator"),
            [csharp_type(t, as_supertype(t, symbol.ancestors[_ITERABLE]).args[0])],
        )
        remaining = Imported(helpers.NAMESPACE, "", "Java.Remaining")
        yield Node(
            "member", ("public ", items, " GetEnumerator() => Iterator()", remaining, ".Remaining().GetEnumerator();")
        )
        yield Node(
            "member",
            ("System.Collections.IEnumerator System.Collections.IEnumerable.GetEnumerator() => GetEnumerator();",),
        )
    own = csharp_type(t, symbol.this)
    if _is_first(t, symbol, "java.lang.CharSequence"):
        yield Node("member", ("public static implicit operator string(", own, " text) => text?.ToString();"))
    if _is_first(t, symbol, _ENTRY):
        pair = csharp_type(t, symbol.ancestors[_ENTRY])
        yield Node(
            "member",
            ("public static implicit operator ", pair, "(", own, " entry) => new(entry.GetKey(), entry.GetValue());"),
        )


def _superclass(t: Translator, symbol: SourceClass, ref: TypeRef, reasons: list[str]) -> list[Node]:
    if helper_base(t, symbol) and (base := base_type(t, as_supertype(t, ref))):
        return [base]
    if parent := plain_base(t, symbol):
        if parent.id != ref.name and t.book.type_recipe(ref.name):
            reasons.append(f".NET's counterpart of {ref.name} is sealed, so code that expects one misses this class.")
        elif parent.id != ref.name:
            reasons.append(f"{ref.name} has no recipe, so this derives from its nearest superclass that has one.")
        return [csharp_type(t, as_supertype(t, symbol.ancestors[parent.id]))]
    if held_base(t, symbol) is None:
        return []
    reasons.append(f"This extends {ref.name}, which C# cannot. It holds one, whose calls do not reach its overrides.")
    return [Node("type", (Imported("System", "IDisposable"),))] if _CLOSEABLE in symbol.ancestors else []


def _holding(t: Translator, symbol: SourceClass, parent: ClassSymbol) -> Iterator[Node]:
    ref = concrete(t, symbol.supertypes[0])
    held = csharp_type(t, ref)
    yield Node("member", ("internal readonly ", held, f" {HELD};"))
    if converts_to_held(t, parent):
        own = csharp_type(t, symbol.this)
        yield Node("member", ("public static implicit operator ", held, "(", own, f" own) => own.{HELD};"))
    for close in symbol.methods("close") if _CLOSEABLE in parent.ancestors else ():
        if close.owner in t.book.java and not close.parameters:
            with t.inside(UNUSED):
                result = calls.translated(t, calls.Call(close, symbol.this, {}, None, target=UNUSED))
            yield Node("member", ("public void Dispose()", tree.block([tree.discarded(result.code)])))


def _interfaces(t: Translator, symbol: SourceClass, interface: ClassSymbol, reasons: list[str]) -> list[Node]:
    """The interface's own counterpart, or else those of the interfaces that it extends."""
    ref, heading = symbol.ancestors[interface.id], base_heading(t, interface)
    if interface.id in library_superclass(t, symbol).ancestors or is_delegate(t, ref):
        return []
    if interface.id == _ENTRY:
        reasons.append("Map.Entry is the struct KeyValuePair, so as an entry this is a copy that no cast turns back.")
    if heading is not None or is_ported(t, interface):
        arguments = as_supertype(t, ref)
        return (
            []
            if heading and heading.first("base") == NO_BASE
            else [base_type(t, arguments) or csharp_type(t, arguments)]
        )
    if methods_in(interface):
        kind = "has no recipe" if is_dynamic(t, ref) else "is a type that this cannot be in C#"
        reasons.append(f"{interface.id} {kind}, so it is left out.")
    parents = (t.table[each.name] for each in interface.supertypes if each.name != OBJECT.name)
    return [base for parent in parents for base in _interfaces(t, symbol, parent, [])]


def _unreached_overrides(t: Translator, symbol: SourceClass) -> list[str]:
    """What a collection's queries answer follows from the methods that are reached, so those are not counted."""
    parent = library_superclass(t, symbol)
    heading = base_heading(t, parent)
    if parent.id in IMPLIED or (heading is not None and heading.first("base") == NO_BASE):
        return []
    names = [
        method.name
        for method in methods_in(symbol)
        if method.name not in _HARMLESS and method.id.partition("#")[2] not in OBJECT_METHODS
        if any(each.owner in parent.ancestors for each in overridden_by(t, method))
        if not (is_collection(parent) and helper_base(t, symbol)) or method.name.startswith(_CHANGING)
        if not (base_override(t, method) or ported_member(t, method)) or method.name in ("addAll", "putAll")
    ]
    listed = ", ".join(dict.fromkeys(names))
    return [f"Calls through .NET's counterpart of {parent.id} do not reach these overrides: {listed}."] if names else []


def _lacks_null_values(t: Translator, symbol: SourceClass) -> bool:
    seen = symbol.ancestors.get("java.util.Map")
    is_written = any(name in symbol.outline.members for name in ("get", "put", "remove"))
    return (
        seen is not None
        and is_written
        and bool(seen.args)
        and t.is_value(seen.args[1])
        and not t.is_lifted(seen.args[1])
    )


def _is_first(t: Translator, symbol: SourceClass, interface: str) -> bool:
    """Whether the class has that interface, and its superclass does not."""
    parent = t.table.find(symbol.supertypes[0].name) if symbol.supertypes else None
    return (
        interface in symbol.ancestors
        and not symbol.is_interface
        and (parent is None or interface not in parent.ancestors)
    )


def _is_first_cloneable(t: Translator, symbol: SourceClass) -> bool:
    return symbol.kind == "class" and _is_first(t, symbol, _CLONEABLE)
