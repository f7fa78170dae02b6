"""Enums: a C# enum if there are only constants, and otherwise a class with one instance for each."""

from tree_sitter import Node as JavaNode

from j2cs.java.source_class import SourceClass
from j2cs.recipes import helpers
from j2cs.translate import tree
from j2cs.translate.classes import declarations
from j2cs.translate.context import Translator
from j2cs.translate.naming import member_name
from j2cs.translate.operands import UNUSED
from j2cs.translate.own_members import constructor_arguments
from j2cs.translate.references import arguments_of, selected
from j2cs.translate.shapes import is_plain_enum
from j2cs.translate.spelling import class_name
from j2cs.translate.tree import Imported, Node


def base_class(symbol: SourceClass) -> Node:
    """It has what java.lang.Enum gives."""
    return tree.generic(Imported(helpers.NAMESPACE, "EnumClass", "EnumClass"), [tree.literal(class_name(symbol))])


def constant(t: Translator, symbol: SourceClass, node: JavaNode) -> Node:
    member = symbol.member_at(node)
    assert member is not None
    if is_plain_enum(symbol):
        return tree.line(member_name(t, member), ",")
    call, body = selected(t, node, node, None, None, arguments_of(node)), node.child_by_field_name("body")
    with t.inside(UNUSED):
        unknown = [t.untranslated(node, "The constructor is not known.").code] if arguments_of(node) else []
        values = constructor_arguments(t, call) if call else unknown
        created = tree.new(declarations.hoist(t, t.facts.classes[body.id], call), *values) if body else None
    value = created or Node("new", ("new", tree.arguments_of(values)))
    return Node("member", (f"public static readonly {class_name(symbol)} {member_name(t, member)} = ", value, ";"))
