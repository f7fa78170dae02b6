"""Names that depend on nothing but the thing named, and the names that a class has no room for."""

import re
from functools import lru_cache

from tree_sitter import Node as JavaNode

from j2cs.catalog.java import CONSTRUCTOR
from j2cs.java.outline import name_of
from j2cs.java.relations import overridden_library_method
from j2cs.java.source_class import SourceClass
from j2cs.java.symbols import ClassSymbol
from j2cs.syntax.parsing import text_of
from j2cs.syntax.searching import captures
from j2cs.translate.context import Translator
from j2cs.translate.families import subtypes
from j2cs.translate.printer import identifier
from j2cs.translate.shapes import ADAPTER, is_local
from j2cs.translate.survey import remembered

ANONYMOUS = "Anonymous"

_OF_OBJECT = ("GetType", "MemberwiseClone", "Finalize", "GetHashCode", "ReferenceEquals")
_GENERATED = {
    "java.lang.AutoCloseable": ("Dispose",),
    "java.lang.Iterable": ("GetEnumerator",),
    "java.lang.Record": ("Clone", "Deconstruct", "EqualityContract", "PrintMembers"),
}
_LOCAL_CLASSES = """
(object_creation_expression (class_body) @class)
(block [(class_declaration) (record_declaration) (enum_declaration) (interface_declaration)] @class)
"""


@lru_cache(maxsize=1 << 16)
def pascal_case(name: str) -> str:
    """`MaxSize` for `maxSize` and for `MAX_SIZE`."""
    if name.isupper():
        name = re.sub(r"(?<![0-9])_+(?=.)|_+(?=[A-Z])", "", name.title())
    return identifier(name[:1].upper() + name[1:])


def property_name(method: str) -> str:
    """`Width` for `getWidth` and `IsEmpty` for `isEmpty`. Empty for what is no getter's name."""
    if method.startswith("get") and method[3:4].isupper():
        return identifier(method[3:])
    return pascal_case(method) if method.startswith("is") and method[2:3].isupper() else ""


def class_name(symbol: ClassSymbol) -> str:
    if not isinstance(symbol, SourceClass):
        return identifier(symbol.id.rpartition(".")[2])
    if (name := symbol.__dict__.get("_csharp_name")) is None:
        name = symbol.__dict__["_csharp_name"] = _class_name(symbol)
    return str(name)


def companion_name(symbol: SourceClass) -> str:
    """Of the static class beside a generic type."""
    return identifier(name_of(symbol.outline.node)) if symbol.is_interface else class_name(symbol)


@remembered
def barred_names(t: Translator, symbol: ClassSymbol) -> frozenset[str]:
    """What none of its members can be called."""
    names = {class_name(symbol), *_OF_OBJECT, *(parameter.name for parameter in symbol.type_parameters)}
    names.update(
        name for ancestor, generated in _GENERATED.items() if ancestor in symbol.ancestors for name in generated
    )
    if isinstance(symbol, SourceClass):
        names.update(_type_names(symbol))
    return frozenset(names)


@remembered
def type_names(t: Translator, symbol: ClassSymbol) -> frozenset[str]:
    """Its nested types and its type parameters."""
    nested = _type_names(symbol) if isinstance(symbol, SourceClass) else ()
    return frozenset([*nested, *(parameter.name for parameter in symbol.type_parameters)])


@remembered
def method_names(t: Translator, symbol: ClassSymbol) -> frozenset[str]:
    """What its own methods and nested types are called, if none of them is a property."""
    if not isinstance(symbol, SourceClass):
        names = symbol.declared_names() if symbol.id in ("java.lang.Object", "java.lang.Enum") else ()
        return frozenset(pascal_case(name) for name in names if name not in ("notify", "wait", "clone"))
    written = (
        name
        for name, declarations in symbol.outline.members.items()
        if name != CONSTRUCTOR
        and any(declared.node.type.endswith(("method_declaration", "element_declaration")) for declared in declarations)
    )
    implicit = ["values", "valueOf"] if symbol.kind == "enum" else [each.name for each in symbol.components]
    return frozenset([*map(pascal_case, (*written, *implicit)), *_type_names(symbol)])


@remembered
def relatives(t: Translator, symbol: ClassSymbol) -> list[ClassSymbol]:
    """The classes whose members can hide its own, or be hidden by them."""
    names = {name: None for each in (symbol, *subtypes(t, symbol)) for name in each.ancestors}
    return [t.table[name] for name in names]


def _type_names(symbol: SourceClass) -> list[str]:
    nested = [found for name in symbol.outline.types if (found := symbol.nested_class(name))]
    companions = [companion_name(each) for each in nested if each.type_parameters]
    return [*map(class_name, nested), *companions, *([ADAPTER] if symbol.kind == "interface" else ())]


def _class_name(symbol: SourceClass) -> str:
    node = symbol.outline.node
    if node.parent is None:
        return "Program"
    if is_local(symbol):
        return _local_name(symbol)
    name, outer = name_of(node), symbol.outer.owner
    if name == "Main" and "main" in symbol.outline.members:
        # No member may have its class's name, and the entry point must be `Main`.
        return "MainProgram" if symbol.find_type("Program") or "program" in symbol.outline.members else "Program"
    if symbol.kind == "annotation":
        return identifier(
            name if name.endswith("Attribute") or symbol.outer.find_type(f"{name}Attribute") else f"{name}Attribute"
        )
    if symbol.kind == "interface" and not re.match("I[A-Z][a-z]", name) and name[:1].isupper():
        rival = outer.outline.types.get(f"I{name}") if outer else symbol.outer.find_type(f"I{name}")
        return identifier(name if rival else f"I{name}")
    return identifier(f"{name}Impl" if outer and _is_wanted_by_a_member(outer, name) else name)


def _is_wanted_by_a_member(outer: SourceClass, name: str) -> bool:
    """As `KeySet` is in a map, whose method must have that name."""
    if name in ("Keys", "Values") and "java.util.Map" in outer.ancestors:
        return True
    methods = outer.declared(name[:1].lower() + name[1:]) if outer.supertype_nodes() else ()
    return any(overridden_library_method(outer.table, method) for method in methods)


def _local_name(symbol: SourceClass) -> str:
    """Local and anonymous classes all become members, so those of one name are numbered."""
    node, outer = symbol.outline.node, symbol.outer.owner
    name = _wished_name(node)
    if outer is None:
        return name
    *_, top = outer.scope.enclosing_classes()
    if (found := top.__dict__.get("_local_classes")) is None:
        nodes = captures(_LOCAL_CLASSES, top.outline.node).get("class", ())
        found = top.__dict__["_local_classes"] = [(each.start_byte, _wished_name(each)) for each in nodes]
    number = 1 + sum(start < node.start_byte and other == name for start, other in found)
    number += name in outer.outline.types or (
        not name.startswith(ANONYMOUS) and name[:1].lower() + name[1:] in outer.outline.members
    )
    return f"{name}{number}" if number > 1 else name


def _wished_name(node: JavaNode) -> str:
    if node.type != "class_body" or node.parent is None:
        return identifier(name_of(node))
    base = node.parent.child_by_field_name("type")
    stem = text_of(base).partition("<")[0].rpartition(".")[2].strip() if base else name_of(node.parent)
    return ANONYMOUS + (stem if base and stem[:1].isupper() else pascal_case(stem)).replace("$", "_")
