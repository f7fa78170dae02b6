"""Annotations where they are used: as attributes, as nothing, or as a TODO."""

import re
from collections.abc import Iterator

from tree_sitter import Node as JavaNode

from j2cs.catalog.declarations import ARRAY, Member, TypeRef
from j2cs.catalog.store import Catalog
from j2cs.java.outline import ANNOTATIONS, modifiers_of, name_of
from j2cs.java.scopes import Scope
from j2cs.java.source_class import SourceClass
from j2cs.java.types import STRING
from j2cs.memo import cache_on_first
from j2cs.recipes import helpers
from j2cs.syntax.parsing import operands
from j2cs.translate import tree
from j2cs.translate.classes.junit import annotation_id, elements_of, is_translated_test_annotation
from j2cs.translate.context import Translator
from j2cs.translate.conversions import converted
from j2cs.translate.literals import constant
from j2cs.translate.naming import member_name, namespace_of, own_type
from j2cs.translate.operands import UNUSED, Target
from j2cs.translate.shapes import is_local
from j2cs.translate.spelling import class_name
from j2cs.translate.tree import Imported, Node, Part
from j2cs.translate.type_mapping import csharp_type

# Those that only a compiler or a checker reads, and those that become an attribute's usage.
_WITHOUT_EFFECT = (
    "java.lang.",
    "java.io.Serial",
    "javax.annotation.concurrent.",
    "javax.annotation.processing.Generated",
    *(
        f"{root}.annotation.{name}"
        for root in ("javax", "jakarta")
        for name in ("Null", "Nonn", "Check", "Generated", "Parameters")
    ),
    "org.jspecify.",
    "org.jetbrains.annotations.",
    "org.intellij.lang.annotations.",
    "org.checkerframework.",
    "org.springframework.lang.",
    "org.apiguardian.",
    "com.google.errorprone.",
    "com.google.j2objc.",
    "com.google.common.annotations.",
    "edu.umd.cs.findbugs.",
    "net.jcip.",
    "androidx.annotation.",
)
_JSON = "System.Text.Json.Serialization"
_JSON_NAMES = ("com.google.gson.annotations.SerializedName", "com.fasterxml.jackson.annotation.JsonProperty")
_JSON_IGNORE = "com.fasterxml.jackson.annotation.JsonIgnore"
_JSON_MEMBERS = ("field_declaration", "enum_constant")


def attributes(t: Translator, node: JavaNode) -> list[Node]:
    return [tree.line(each) for each in dict.fromkeys(_translated(t, node, ""))]


def serializable(symbol: SourceClass) -> list[Node]:
    """C# does not inherit the attribute. Exceptions and enums need none."""
    is_marked = "java.io.Serializable" in symbol.ancestors and symbol.kind in ("class", "record")
    if not is_marked or not symbol.ancestors.keys().isdisjoint(("java.lang.Throwable", "java.lang.Enum")):
        return []
    return [tree.line("[", Imported("System", "Serializable"), "]")]


def java_name(t: Translator, symbol: SourceClass) -> list[Node]:
    """For reflection, where it could not work the Java name out from the C# one."""
    if not t.survey.names_classes or is_local(symbol):
        return []
    name, package = name_of(symbol.outline.node), symbol.package
    is_kept = class_name(symbol) == name and symbol.is_interface and re.match("I[A-Z]|.*Attribute$", name)
    parts = namespace_of(package, t.options, t.survey).split(".")
    is_moved = symbol.outer.owner is None and ".".join(part[:1].lower() + part[1:] for part in parts) != package
    if not (is_kept or is_moved):
        return []
    binary = f"{package}.{symbol.id.removeprefix(package).lstrip('.').replace('.', '$')}".lstrip(".")
    mark = Imported(helpers.NAMESPACE, "JavaName", "JavaNameAttribute")
    return [tree.line(_attribute("", mark, constant(binary, STRING).code))]


def inline_attributes(t: Translator, node: JavaNode, place: str = "") -> list[Part]:
    """For a parameter. `place` is the attribute's target, such as `property: `."""
    return [part for each in _translated(t, node, place) for part in ((each,) if each.kind == "todo" else (each, " "))]


def element_value(t: Translator, source: JavaNode, wanted: TypeRef) -> Node:
    """Java lets one item stand for an array."""
    with t.inside(UNUSED):
        if wanted.kind != ARRAY:
            return converted(t, source, Target(wanted, is_precise=True)).code
        items = operands(source) if source.type == "element_value_array_initializer" else [source]
        values = tree.listed([converted(t, item, Target(wanted.args[0])).code for item in items])
    return Node("new", ("new ", csharp_type(t, wanted), " { ", *values, " }" if items else "}"))


def is_attribute_argument(t: Translator, ref: TypeRef) -> bool:
    if ref.kind == ARRAY:
        return is_attribute_argument(t, ref.args[0])
    return ref.name in ("java.lang.String", "java.lang.Class") or t.is_value(ref)


def _translated(t: Translator, node: JavaNode, place: str) -> Iterator[Node]:
    for annotation in (modifier for modifier in modifiers_of(node) if modifier.type in ANNOTATIONS):
        if name_of(annotation) in ("Override", "SuppressWarnings"):
            continue
        name = annotation_id(t.owner.scope if t.owner else Scope(t.file.scope), annotation)
        symbol, given = t.table.find(name), elements_of(annotation)
        is_json_member = bool(place) or node.type in _JSON_MEMBERS
        if name == "java.lang.Deprecated":
            yield from [_attribute(place, Imported("System", "Obsolete"))] * (node.type != "formal_parameter")
        elif isinstance(symbol, SourceClass) and (own := _own(t, symbol, given, place)):
            yield own
        elif name in _JSON_NAMES and given.keys() == {"value"} and is_json_member:
            value = element_value(t, given["value"], STRING)
            yield _attribute(place, Imported(_JSON, "JsonPropertyName"), value)
        elif name == _JSON_IGNORE and not given and is_json_member:
            yield _attribute(place, Imported(_JSON, "JsonIgnore"))
        elif not name.startswith(_WITHOUT_EFFECT) and not is_translated_test_annotation(t, name, annotation):
            yield t.flagged(None, "This annotation is not translated.", annotation)


def _own(t: Translator, symbol: SourceClass, given: dict[str, JavaNode], place: str) -> Node | None:
    """None if C# could not take one of the values."""
    elements: list[Member] = [each for name in given for each in symbol.declared(name)]
    if len(elements) != len(given) or not all(is_attribute_argument(t, each.type) for each in elements):
        return None
    values = []
    for element in sorted(elements, key=lambda each: each.name != "value"):
        value = element_value(t, given[element.name], element.type)
        values.append(value if element.name == "value" else Node("syntax", (member_name(t, element), " = ", value)))
    name = own_type(t, symbol, ())  # in full, the printer keeps it apart from .NET's
    return _attribute(
        place, name if class_name(symbol) in _attribute_names(t.book.dotnet) else _without_suffix(name), *values
    )


@cache_on_first
def _attribute_names(catalog: Catalog) -> frozenset[str]:
    return frozenset(name.rpartition(".")[2] for name in catalog.type_ids if name.endswith("Attribute"))


def _without_suffix(name: Node) -> Node:
    *front, last = name.parts
    if isinstance(last, Imported):
        return Node("type", (*([Imported(last.namespace)] if last.namespace else ()), _short(last.name)))
    return Node("type", (*front, _without_suffix(last) if isinstance(last, Node) else _short(str(last))))


def _short(name: str) -> str:
    return name.removesuffix("Attribute") or name


def _attribute(place: str, name: Part, *values: Node) -> Node:
    return Node("syntax", ("[", place, name, *([tree.arguments_of(values)] if values else ()), "]"))
