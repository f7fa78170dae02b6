"""The project's own annotation types, as attribute classes."""

import re

from tree_sitter import Node as JavaNode

from j2cs.catalog.declarations import Member
from j2cs.java.outline import annotations_of
from j2cs.java.source_class import SourceClass
from j2cs.syntax.parsing import text_of
from j2cs.translate import tree
from j2cs.translate.classes.annotations import element_value
from j2cs.translate.context import Translator
from j2cs.translate.families import declaration_of
from j2cs.translate.naming import member_name
from j2cs.translate.spelling import class_name
from j2cs.translate.tree import Imported, Node, Part
from j2cs.translate.type_mapping import csharp_type

# A getter or a record's component may have become a property.
_TARGETS = {
    "TYPE": "Class Interface Enum",
    "ANNOTATION_TYPE": "Class",
    "FIELD": "Field Property",
    "METHOD": "Method Property",
    "RECORD_COMPONENT": "Property",
    "PARAMETER": "Parameter Property",
    "CONSTRUCTOR": "Constructor",
    "TYPE_PARAMETER": "GenericParameter",
}


def usage(t: Translator, symbol: SourceClass) -> list[Node]:
    if symbol.kind != "annotation":
        return []
    marks = {name.rpartition(".")[2]: node for name, node in annotations_of(symbol.outline.node).items()}
    kinds = re.findall(r"\b[A-Z_]{4,}\b", text_of(marks["Target"])) if "Target" in marks else []
    names = dict.fromkeys(name for kind in kinds for name in _TARGETS.get(kind, "").split())
    targets = [
        tree.member(Node("type", (Imported("System", "AttributeTargets"),)), name)
        for name in (names if names and "TYPE_USE" not in kinds else ["All"])
    ]
    options = [*["AllowMultiple = true"] * ("Repeatable" in marks), *["Inherited = false"] * ("Inherited" not in marks)]
    values: list[Part] = [Node("syntax", tuple(tree.listed(targets, " | "))), *options]
    return [tree.line("[", Imported("System", "AttributeUsage"), tree.arguments_of(values), "]")]


def element(t: Translator, member: Member, node: JavaNode) -> Node:
    parts: list[Part] = ["public ", csharp_type(t, member.type), " ", member_name(t, member), " { get; set; }"]
    if (default := node.child_by_field_name("value")) is not None:
        is_annotation = b"@" in (default.text or b"")[:2]
        value = (
            t.untranslated(default, "An annotation cannot be a default.", member.type).code
            if is_annotation
            else element_value(t, default, member.type)
        )
        parts += [" = ", value, ";"]
    return Node("member", tuple(parts))


def constructors(t: Translator, symbol: SourceClass) -> list[Node]:
    """`value` is the one element that both languages give without its name."""
    found = []
    for member in symbol.declared("value") if symbol.kind == "annotation" else ():
        head, node = f"public {class_name(symbol)}", declaration_of(t, member)
        if node and node.child_by_field_name("value"):
            found.append(Node("member", (f"{head}() {{ }}",)))
        found.append(
            Node("member", (f"{head}(", csharp_type(t, member.type), f" value) => {member_name(t, member)} = value;"))
        )
    return found
