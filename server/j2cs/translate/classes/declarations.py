"""Type declarations, wherever Java has them."""

from msgspec.structs import replace
from tree_sitter import Node as JavaNode

from j2cs.catalog.declarations import ABSTRACT
from j2cs.java.outline import FIELDS, TYPE_KINDS, name_of
from j2cs.java.source_class import SourceClass
from j2cs.translate import tree
from j2cs.translate.calls import Call
from j2cs.translate.captures import captured_by, type_variables_around
from j2cs.translate.classes import enums, records
from j2cs.translate.classes.construction import Construction
from j2cs.translate.classes.inheritance import base_list, bridges
from j2cs.translate.classes.methods import method
from j2cs.translate.classes.modifiers import attributes, generic_parts, is_sealed, type_access
from j2cs.translate.comments import comments_in, in_sequence
from j2cs.translate.context import Local, Translator, statement
from j2cs.translate.naming import class_name
from j2cs.translate.printer import identifier
from j2cs.translate.shapes import is_enum_class, is_plain_enum
from j2cs.translate.tree import Imported, Node, Part
from j2cs.translate.type_mapping import csharp_type


def type_declaration(t: Translator, symbol: SourceClass, inherited: Call | None = None) -> list[Node]:
    """`inherited` is an anonymous class's call of its superclass's constructor."""
    node = symbol.outline.node
    if symbol.kind == "annotation":
        return [tree.line(t.flagged(None, "An annotation type is not translated.", node))]
    construction = Construction(t, symbol)
    fields = construction.captured_fields()  # typed by the locals around the class
    captured = {
        name: Local(local.variable, replace(local.value, code=Node("free", (identifier(name),)), constant=None))
        for name in captured_by(t, symbol).variables
        if (local := t.locals.get(name))
    }
    with t.in_class(symbol, captured) as hoisted:
        written = in_sequence(t, _parts(symbol), lambda part: member_declaration(t, symbol, part, construction))
        generated = [
            *construction.static_constructor(),
            *construction.default_constructor(inherited),
            *bridges(t, symbol),
        ]
        generated += records.members(t, symbol) if symbol.kind == "record" else ()
        generated += enums.members(symbol) if symbol.kind == "enum" and is_enum_class(symbol) else ()
        members = _spaced([*fields, *written, *(generated if not is_plain_enum(symbol) else ()), *hoisted])
        head = _head(t, symbol)
    return [
        *attributes(t, node),
        Node("member", (*head, tree.block(members) if members or symbol.kind != "record" else ";")),
    ]


def member_declaration(
    t: Translator, owner: SourceClass, node: JavaNode, construction: Construction | None = None
) -> list[Node]:
    construction = construction or Construction(t, owner)
    kind = node.type
    t.begin_member(node)
    if kind in TYPE_KINDS and node.id in t.facts.classes:
        return type_declaration(t, t.facts.classes[node.id])
    if kind in FIELDS:
        return construction.fields(node)
    if kind == "enum_constant":
        return [tree.line(identifier(name_of(node)), ",")] if is_plain_enum(owner) else enums.constant(t, owner, node)
    if kind == "compact_constructor_declaration" and owner.kind == "record":
        return [records.canonical_constructor(t, owner, node)]
    if kind in ("static_initializer", "block"):
        t.comments_kept.update(comment.id for comment in comments_in(node))
        return []  # they go into the constructors
    if kind in ("method_declaration", "constructor_declaration") and (member := owner.member_at(node)):
        return [
            *attributes(t, node),
            method(t, member, node) if kind == "method_declaration" else construction.constructor(member, node),
        ]
    return [tree.line(t.flagged(None, "This could not be read as a member.", node))]


@statement(*TYPE_KINDS)
def local_class(t: Translator, node: JavaNode) -> list[Node]:
    if node.id not in t.facts.classes:
        return [tree.line(t.flagged(None, "This class is not translated.", node))]
    hoist(t, t.facts.classes[node.id], None)
    return []


def hoist(t: Translator, symbol: SourceClass, inherited: Call | None) -> Node:
    """Declares a local or an anonymous class beside the current member, and gives its type."""
    if symbol.id not in t.hoisted_ids:  # an initialiser is translated once for each constructor
        t.hoisted_ids.add(symbol.id)
        declaration = type_declaration(t, symbol, inherited)
        t.hoisted += declaration
    return csharp_type(t, symbol.this)


def _head(t: Translator, symbol: SourceClass) -> list[Part]:
    node = symbol.outline.node
    own = symbol.type_parameters if node.child_by_field_name("type_parameters") else ()
    variables, constraints = generic_parts(t, [*own, *type_variables_around(symbol)])
    bases = base_list(t, symbol)
    if symbol.kind == "enum" and is_enum_class(symbol):
        bases.append(tree.generic(Imported("System", "IComparable"), [tree.literal(class_name(symbol))]))
    head: list[Part] = [type_access(symbol), _keywords(symbol), tree.generic(class_name(symbol), variables)]
    head += records.positional_parameters(t, symbol) if symbol.kind == "record" else ()
    return [*head, *((" : ", *tree.listed(bases)) if bases else ()), *constraints]


def _keywords(symbol: SourceClass) -> str:
    if symbol.is_interface or is_plain_enum(symbol):
        return "interface " if symbol.is_interface else "enum "
    if symbol.kind == "record":
        return "sealed record "
    names = (
        {name for owner in symbol.ancestors for name in symbol.table[owner].declared_names()}
        if symbol.kind == "enum"
        else ()
    )
    is_abstract = symbol.flags & ABSTRACT or any(
        method.flags & ABSTRACT for name in names for method in symbol.methods(name)
    )
    return "abstract class " if is_abstract else "sealed class " if is_sealed(symbol) else "class "


def _parts(symbol: SourceClass) -> list[JavaNode]:
    node = symbol.outline.node
    body = node.child_by_field_name("body") or node
    parts = [
        inner
        for part in body.named_children
        for inner in (part.named_children if part.type == "enum_body_declarations" else [part])
    ]
    return [part for part in parts if part.type not in ("import_declaration", "package_declaration")]


def _spaced(members: list[Node]) -> list[Node]:
    """With a blank line after each member that has a body."""
    spaced = []
    for member in tree.flattened(members):
        spaced.append(member)
        if member.kind == "member" and isinstance(last := member.parts[-1], Node) and last.kind == "block":
            spaced.append(Node("blank", ()))
    return spaced
