"""Translates part of a file: the API at the cursor, or a selection."""

import re
from collections.abc import Iterable

from tree_sitter import Node as JavaNode

from j2cs.catalog.declarations import NAMED
from j2cs.java.outline import METHODS, TYPE_KINDS
from j2cs.java.parsed import ParsedFile
from j2cs.java.types import VOID
from j2cs.mapping.answers import Suggestion
from j2cs.syntax.parsing import operands, text_of
from j2cs.translate import handlers, tree  # noqa: F401 (registers them)
from j2cs.translate.classes.declarations import member_declaration, type_declaration
from j2cs.translate.classes.methods import result_target
from j2cs.translate.comments import in_sequence
from j2cs.translate.context import EXPRESSIONS, STATEMENTS, Body, Translator
from j2cs.translate.files import translate_file
from j2cs.translate.operands import UNUSED
from j2cs.translate.printer import Printed, print_tree
from j2cs.translate.statements import effect_of, note_changes, translate_all
from j2cs.translate.tree import Node
from j2cs.translate.type_mapping import csharp_type

_USES = ("method_invocation", "object_creation_expression", "field_access", "method_reference")
_TYPES = ("generic_type", "scoped_type_identifier")
_BODIES = ("class_body", "interface_body", "enum_body", "enum_body_declarations", "annotation_type_body", "program")
_BLOCKS = ("block", "constructor_body", "switch_block_statement_group")
_LONGEST_SHOWN = 48  # bytes of Java in one operand of a hover


def node_at(parsed: ParsedFile, start: int, end: int) -> JavaNode:
    root = parsed.tree.root_node
    return root.descendant_for_byte_range(parsed.tree_offset(start), parsed.tree_offset(end)) or root


def use_around(name: JavaNode) -> JavaNode:
    """The call, the access or the type that a name belongs to."""
    node = name
    while (parent := node.parent) is not None and parent.type in _TYPES:
        if node != parent.children[0 if parent.type == "generic_type" else -1]:
            return node
        node = parent
    if parent is None or parent.type not in _USES:
        return node
    is_qualifier = parent.children[0] == node and parent.child_by_field_name("name") != node
    return node if is_qualifier else parent


def translate_use(
    t: Translator, use: JavaNode, abridged: bool = False, chosen: Suggestion | None = None
) -> Printed | None:
    """One call, access or type. `abridged` puts `…` for long operands."""
    taken = _enter(t, use)
    if chosen:
        t.chosen[use.id] = chosen
    if use.id in t.facts.types or (use.type == "field_access" and operands(use)[-1].id in t.facts.types):
        written = t.written_type(use if use.id in t.facts.types else operands(use)[-1])
        if written.kind == NAMED and not written.args:
            written = t.table[written.name].this
        return print_tree([csharp_type(t, written)])
    if use.type not in EXPRESSIONS:
        return None
    if abridged:
        arguments = use.child_by_field_name("arguments")
        for part in [*filter(None, [use.child_by_field_name("object")]), *(operands(arguments) if arguments else ())]:
            shown = part.child_by_field_name("body") or part if part.type == "lambda_expression" else part
            if shown.end_byte - shown.start_byte > _LONGEST_SHOWN or shown.type == "block":
                t.abridged.add(shown.id)
    return print_tree([*_expression(t, use), *(() if abridged else t.hoisted)], taken=taken)


def translate_selection(t: Translator, start: int, end: int, reserved: Iterable[str] = ()) -> Printed:
    """The smallest expression, statements or members that hold the span. No new variable gets a `reserved` name."""
    node = node_at(t.file.parsed, start, end)
    while node.parent is not None and not _is_unit(node):
        node = node.parent
    low, high = t.file.parsed.tree_offset(start), t.file.parsed.tree_offset(end)
    inside = [child for child in node.named_children if child.end_byte > low and child.start_byte < high]
    is_container = node.type in (*_BODIES, *_BLOCKS) and (node.start_byte < low or node.parent is None)
    parts = [part for part in inside if part.type != "switch_label"] if is_container else [node]
    container = node if is_container else node.parent
    if (
        container is None
        or not parts
        or any(part.type in ("import_declaration", "package_declaration") for part in parts)
    ):
        return translate_file(t)
    taken = (_enter(t, parts[0]) | set(reserved)) - _names_in(parts)
    if container.type in _BODIES and any(part.type in (*METHODS, *TYPE_KINDS) or container.parent for part in parts):
        return print_tree([*in_sequence(t, parts, lambda part: _declaration(t, part)), *t.hoisted])
    if (
        not is_container
        and node.type in EXPRESSIONS
        and not (node.type == "switch_expression" and container.type in _BLOCKS)
    ):
        return print_tree([*_expression(t, node), *t.hoisted], taken=taken)
    return print_tree([*translate_all(t, parts), *t.hoisted], taken=taken)


def line_holder(parsed: ParsedFile, offset: int) -> int:
    """The start of the statement or the member around an offset, which is never inside a text block."""
    node = node_at(parsed, offset, offset + 1)
    while node.parent is not None and node.parent.type not in (*_BODIES, *_BLOCKS, "switch_block"):
        node = node.parent
    return parsed.source_offset(node.start_byte) if node.is_named else offset


def member_around(node: JavaNode) -> JavaNode | None:
    """The method, the field or the initialiser that holds a node."""
    while node.parent is not None:
        if node.parent.type in _BODIES:
            return node
        node = node.parent
    return None


def _is_unit(node: JavaNode) -> bool:
    parent = node.parent
    if node.type == "identifier" or parent is None or not node.is_named:
        return False
    is_name = (
        node.type in ("field_access", "parenthesized_expression")
        and parent.type.endswith("_statement")
        and parent.type != "return_statement"
    )
    return (
        parent.type in _BODIES
        or node.type in (*_BODIES, *_BLOCKS)
        or node.type in STATEMENTS
        or (node.type in EXPRESSIONS and not is_name)
    )


def _declaration(t: Translator, node: JavaNode) -> list[Node]:
    if node.type in TYPE_KINDS and node.id in t.facts.classes:
        return type_declaration(t, t.facts.classes[node.id])
    return member_declaration(t, t.owner, node) if t.owner else translate_all(t, [node])


def _expression(t: Translator, node: JavaNode) -> list[Node]:
    parent = node.parent
    if (
        parent is not None
        and parent.type == "expression_statement"
        and not (parent.parent and parent.parent.type == "switch_rule")
    ):
        lines = tree.flattened(effect_of(t, node))
        if len(lines) == 1 and lines[0].parts[1:] == (";",):
            return [Node("syntax", lines[0].parts[:1])]
        return lines
    note_changes(t, node)
    selection = t.facts.selections.get((node.child_by_field_name("name") or node).id)
    is_void = selection is not None and selection.member.type == VOID and node.type == "method_invocation"
    return [t.operand(node, UNUSED if is_void else None).code]


def _enter(t: Translator, node: JavaNode) -> set[str]:
    """Puts the translator where the node is. Returns the names that are taken there."""
    member = member_around(node) or node
    around: JavaNode | None = member.parent
    while around is not None and around.id not in t.facts.classes:
        around = around.parent
    t.owner = t.facts.classes[around.id] if around is not None else None
    t.begin_member(member)
    if t.owner and member.type in METHODS and (declared := t.owner.member_at(member)):
        t.body = Body(result_target(t, declared))
    return _names_in([member]) if member != node else set()


def _names_in(nodes: list[JavaNode]) -> set[str]:
    return {name for node in nodes for name in re.findall(r"(?<![.\w])[a-z]\w*", text_of(node))}
