"""Carries over the comments and the blank lines between statements and between members."""

import re
from collections.abc import Callable, Iterable, Sequence

from msgspec import Struct
from tree_sitter import Node as JavaNode

from j2cs.java.outline import FIELDS, METHODS, TYPE_KINDS, name_of
from j2cs.syntax.parsing import text_of
from j2cs.translate import tree
from j2cs.translate.context import Translator
from j2cs.translate.prose.docs import documentation
from j2cs.translate.prose.remarks import COMMENTS, lines_of
from j2cs.translate.tree import Node, Remarked

BLANK = Node("blank", ())

_DOCUMENTED = frozenset(
    [*TYPE_KINDS, *METHODS, *FIELDS[:2], "constructor_declaration", "compact_constructor_declaration", "enum_constant"]
)
_CASES = ("switch_block_statement_group", "switch_rule")
_ACCESSOR = re.compile("(?:get|set|is)(?=[A-Z_])")


class _Entry(Struct):
    """A statement or a member, with the comments that belong to it."""

    above: list[Node]
    docs: list[list[JavaNode]]
    after: list[Node]
    node: JavaNode | None = None  # none for the comments that end the sequence
    code: list[Node] = []


def in_sequence(t: Translator, nodes: Iterable[JavaNode], translate: Callable[[JavaNode], list[Node]]) -> list[Node]:
    """Statements or members, with the comments and the blank lines between them."""
    entries = [entry := _Entry([], [], [])]
    previous_row = None
    for node in nodes:
        row = node.start_point[0]
        is_comment = node.type in COMMENTS
        if previous_row is not None and row > previous_row + 1 and (is_comment or not entry.docs):
            entry.above += [*_plain(entry.docs), BLANK]
            entry.docs = []
        if not is_comment:
            t.remarks.scan(node)
            entry.node, entry.code = node, translate(node)
            entries.append(entry := _Entry([], [], []))
        elif node.id not in t.remarks.tied:
            _read(node, entries, is_trailing=row == previous_row or (previous_row is None and _ends_label(node)))
        previous_row = node.end_point[0]
    for entry in entries:
        if not entry.code and entry.node is not None and (entry.docs or entry.above or entry.after):
            _move_to_property(entry, entries)
    return [line for entry in entries for line in _lines(t, entry)]


def is_doc(comment: JavaNode) -> bool:
    return re.match(r"/\*\*(?![*/])|///(?!/)", text_of(comment)) is not None


def _read(comment: JavaNode, entries: list[_Entry], is_trailing: bool) -> None:
    entry = entries[-1]
    following = comment.next_sibling if is_trailing and comment.type == "block_comment" else None
    precedes_code = following is not None and following.is_named and following.start_point[0] == comment.end_point[0]
    if is_trailing and not precedes_code and not entry.docs and len(lines := lines_of(comment)) == 1:
        earlier = entries[-2] if len(entries) > 1 and not entry.above else None
        added = _added_endings(earlier.node) if earlier and earlier.node else ()
        (earlier.after if earlier else entry.above).append(Node("remark", (lines[0], *added)))
    elif not is_doc(comment):
        entry.above += _plain([[comment]])
    elif entry.docs and comment.type == entry.docs[0][0].type == "line_comment":
        entry.docs[0].append(comment)
    else:
        entry.above += _plain(entry.docs)
        entry.docs = [[comment]]


def _ends_label(comment: JavaNode) -> bool:
    token = comment.prev_sibling
    return token is not None and token.type in (":", "->") and token.end_point[0] == comment.start_point[0]


def _added_endings(node: JavaNode) -> tuple[str, ...]:
    """What C# needs at the end of a `case`, after the line that a comment is on."""
    is_open = node.type in _CASES and not text_of(node).endswith(("break;", "}"))
    return ("break;", "goto case ", "goto default;") if is_open else ()


def _move_to_property(entry: _Entry, entries: Sequence[_Entry]) -> None:
    """A field's or an accessor's comments, where a property stands for several."""
    name = _property_name(entry.node)
    hosts = [other for other in entries if other.code and _property_name(other.node) == name] if name else []
    if hosts and entry.node is not None:
        host = max(hosts, key=_likeness_to_property)
        start = max((at + 1 for at, line in enumerate(entry.above) if line is BLANK), default=0)
        host.above += entry.above[start:]
        host.docs = (
            [*entry.docs, *host.docs] if name_of(entry.node).startswith(("get", "is")) else host.docs + entry.docs
        )
        host.after += entry.after
        entry.above, entry.docs, entry.after = entry.above[:start], [], []


def _likeness_to_property(entry: _Entry) -> tuple[bool, bool]:
    parts = [part for line in tree.flattened(entry.code) for part in line.parts if isinstance(part, Node)]
    return all(part.kind != "arguments" for part in parts), entry.node is not None and entry.node.type in METHODS


def _property_name(node: JavaNode | None) -> str:
    if node is not None and node.type == "field_declaration":
        node = node.child_by_field_name("declarator")
    if node is None or node.type not in ("variable_declarator", "method_declaration"):
        return ""
    return _ACCESSOR.sub("", name_of(node), 1).strip("_").casefold()


def _lines(t: Translator, entry: _Entry) -> list[Node]:
    node, code, above = entry.node, entry.code, entry.above
    if not (above or entry.docs or entry.after or t.remarks.tied):
        return code
    spare: list[Node] = []
    if node is not None and (inside := t.remarks.inside(node)):
        spare = [Remarked("spare", (), before=tuple(inside))]
        code = [t.remarks.on_parameters(node, line) for line in code]
    if entry.docs:
        member = next((line for line in tree.flattened(code) if line.kind == "member"), code[0] if code else None)
        is_documented = node is not None and node.type in _DOCUMENTED
        is_declared = member is not None and (member.kind == "member" or (node and node.type == "enum_constant"))
        docs = documentation(t, entry.docs, node, member) if node and member and is_documented and is_declared else None
        above = [*above, *spare, *docs] if docs else [*above, *_plain(entry.docs), *spare]
    else:
        above = [*above, *spare]
    after = entry.after if code else [Node("comment", remark.parts[:1]) for remark in entry.after]
    return [*above, *code, *after] if above or after else code


def _plain(docs: Iterable[Iterable[JavaNode]]) -> list[Node]:
    return [Node("comment", (line,)) for doc in docs for comment in doc for line in lines_of(comment)]


def comments_in(node: JavaNode) -> list[JavaNode]:
    return []
