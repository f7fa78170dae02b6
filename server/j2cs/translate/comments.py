"""Carries over the comments and the blank lines between statements and between members."""

import re
from collections.abc import Callable, Iterable, Sequence

from msgspec import Struct
from tree_sitter import Node as JavaNode

from j2cs.catalog.declarations import Member
from j2cs.java.outline import FIELDS, METHODS, TYPE_KINDS
from j2cs.java.source_class import SourceClass
from j2cs.syntax.parsing import text_of
from j2cs.translate import tree
from j2cs.translate.context import Translator
from j2cs.translate.naming import member_name
from j2cs.translate.prose.docs import documentation
from j2cs.translate.prose.remarks import COMMENTS, lines_of
from j2cs.translate.tree import Node, Remarked

BLANK = Node("blank", ())

_DOCUMENTED = frozenset(
    [*TYPE_KINDS, *METHODS, *FIELDS[:2], "constructor_declaration", "compact_constructor_declaration", "enum_constant"]
)
_DOC = re.compile(r"/\*\*(?![*/])|///(?!/)")
_CASES = ("switch_block_statement_group", "switch_rule")


class _Entry(Struct):
    """A statement or a member, with the comments that belong to it."""

    above: list[Node]
    docs: list[list[JavaNode]]
    after: list[Node]
    node: JavaNode | None = None  # none for the comments that end the sequence
    code: list[Node] = []

    @property
    def has_comments(self) -> bool:
        return bool(self.docs or self.after) or any(line is not BLANK for line in self.above)


def in_sequence(t: Translator, nodes: Iterable[JavaNode], translate: Callable[[JavaNode], list[Node]]) -> list[Node]:
    """Statements or members, with the comments and the blank lines between them."""
    entries = [entry := _Entry([], [], [])]
    previous_row, has_gaps = None, False
    for node in nodes:
        row = node.start_point[0]
        is_comment = node.type in COMMENTS
        if previous_row is not None and row > previous_row + 1 and (is_comment or not entry.docs):
            entry.above += [*_plain(entry.docs), BLANK]
            entry.docs = []
        if not is_comment:
            t.remarks.scan(node)
            entry.node, entry.code = node, translate(node)
            has_gaps = has_gaps or not entry.code
            entries.append(entry := _Entry([], [], []))
        elif node.id not in t.remarks.tied:
            _read(node, entries, is_trailing=row == previous_row or (previous_row is None and _ends_label(node)))
        previous_row = node.end_point[0]
    if has_gaps and t.owner and any(not entry.code and entry.node and entry.has_comments for entry in entries):
        _move_to_properties(t, t.owner, entries)
    lines: list[Node] = []
    for entry in entries:
        lines += _lines(t, entry) if entry.above or entry.docs or entry.after or t.remarks.tied else entry.code
    return lines


def is_doc(comment: JavaNode) -> bool:
    return _DOC.match(text_of(comment)) is not None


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


def _move_to_properties(t: Translator, owner: SourceClass, entries: Sequence[_Entry]) -> None:
    """A field's or an accessor's comments, where one property stands for several members."""
    named = [(entry, member) for entry in entries if (member := _member_of(owner, entry.node))]
    hosts = {member_name(t, member): entry for entry, member in named if entry.code}
    for entry, member in named:
        if entry.code or (host := hosts.get(member_name(t, member))) is None:
            continue
        start = max((at + 1 for at, line in enumerate(entry.above) if line is BLANK), default=0)
        is_getter = member.kind == "method" and not member.parameters
        host.above += entry.above[start:]
        host.docs = entry.docs + host.docs if is_getter else host.docs + entry.docs
        host.after += entry.after
        entry.above, entry.docs, entry.after = entry.above[:start], [], []


def _member_of(owner: SourceClass, node: JavaNode | None) -> Member | None:
    if node is not None and node.type == "field_declaration":
        node = node.child_by_field_name("declarator")
    return owner.member_at(node) if node and node.type in ("variable_declarator", "method_declaration") else None


def _lines(t: Translator, entry: _Entry) -> list[Node]:
    node, code, above = entry.node, entry.code, entry.above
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
