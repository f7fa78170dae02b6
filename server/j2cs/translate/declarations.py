"""Classes of static members."""

from tree_sitter import Node as JavaNode

from j2cs.catalog.declarations import FINAL, PRIVATE, PROTECTED, PUBLIC, STATIC, VARARGS, Member
from j2cs.java.outline import FIELDS, TYPE_KINDS
from j2cs.java.source_class import SourceClass
from j2cs.java.types import VOID
from j2cs.translate import tree
from j2cs.translate.comments import in_sequence
from j2cs.translate.context import Translator
from j2cs.translate.conversions import converted
from j2cs.translate.naming import class_name, member_name
from j2cs.translate.operands import UNUSED, Target
from j2cs.translate.own_members import constant_field, is_lifted
from j2cs.translate.statements import block_of
from j2cs.translate.tree import Node, Part
from j2cs.translate.type_mapping import csharp_type


def type_declaration(t: Translator, symbol: SourceClass) -> list[Node]:
    node = symbol.outline.node
    if symbol.kind != "class" or len(symbol.supertype_nodes()) or symbol.type_parameters:
        return [tree.line(t.flagged(None, "Only plain classes are translated.", node))]
    outer, t.owner = t.owner, symbol
    body = node.child_by_field_name("body") or node
    members = in_sequence(t, body.named_children, lambda part: member_declaration(t, symbol, part))
    t.owner = outer
    return [
        tree.line(
            "public " if symbol.flags & PUBLIC else "internal ", "class ", class_name(symbol), tree.block(members)
        )
    ]


def member_declaration(t: Translator, owner: SourceClass, node: JavaNode) -> list[Node]:
    t.begin_member(node)
    if node.type in TYPE_KINDS and node.id in t.facts.classes:
        return type_declaration(t, t.facts.classes[node.id])
    if node.type in FIELDS:
        pairs = [(owner.member_at(declarator), declarator) for declarator in node.children_by_field_name("declarator")]
        return [_field(t, member, declarator) for member, declarator in pairs if member]
    if node.type == "method_declaration" and (member := owner.member_at(node)):
        return [_method(t, member, node)]
    return [tree.line(t.flagged(None, "This member is not translated.", node))]


def result_target(t: Translator, method: Member) -> Target:
    return UNUSED if method.type == VOID else Target(method.type, is_lifted(t, method.owner, method.name, method.type))


def _modifiers(member: Member) -> str:
    flags = member.flags
    access = (
        "public"
        if flags & PUBLIC
        else "private"
        if flags & PRIVATE
        else "protected internal"
        if flags & PROTECTED
        else "internal"
    )
    return f"{access} static " if flags & STATIC else f"{access} "


def _field(t: Translator, member: Member, declarator: JavaNode) -> Node:
    lifted = is_lifted(t, member.owner, member.name, member.type)
    modifiers = _modifiers(member) + ("readonly " if member.flags & FINAL else "")
    if constant_field(t, member):
        modifiers = modifiers.replace("static readonly", "const")
    parts: list[Part] = [modifiers, csharp_type(t, member.type, lifted), " ", member_name(t, member)]
    if source := declarator.child_by_field_name("value"):
        with t.inside(UNUSED):
            parts += [" = ", converted(t, source, Target(member.type, lifted)).code]
    return Node("member", (*parts, ";"))


def _method(t: Translator, member: Member, node: JavaNode) -> Node:
    lifted = is_lifted(t, member.owner, member.name, member.type)
    with t.inside(result_target(t, member)):
        parameters = []
        for parameter in member.parameters:
            is_nullable = is_lifted(t, member.owner, parameter.name, parameter.type)
            variable = t.declare(parameter.name, parameter.type, is_nullable or t.may_be_null(parameter.type))
            prefix = "params " if member.flags & VARARGS and parameter is member.parameters[-1] else ""
            parameters.append(
                Node("syntax", (prefix, csharp_type(t, parameter.type, is_nullable), " ", tree.declare(variable)))
            )
        body = block_of(t, node.child_by_field_name("body"))
    name = tree.generic(member_name(t, member), [csharp_type(t, variable) for variable in member.type_parameters])
    return Node(
        "member",
        (_modifiers(member), csharp_type(t, member.type, lifted), " ", name, tree.arguments_of(parameters), body),
    )
