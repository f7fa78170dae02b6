"""Ties each comment inside an expression or a statement's head to the code that it is about."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace
from tree_sitter import Node as JavaNode

from j2cs.syntax.parsing import operands, text_of
from j2cs.translate.tree import Comment, Node, Remarked

COMMENTS = ("line_comment", "block_comment")

_SEQUENCES = frozenset(
    "program block constructor_body switch_block switch_block_statement_group class_body interface_body enum_body"  # noqa: SIM905
    " enum_body_declarations annotation_type_body".split()
)
_CLAUSES = ("catch_clause", "finally_clause", "switch_rule", "expression_statement", "variable_declarator")
_TOKEN = re.compile(
    rb'''//[^\n]*|/\*.*?(?:\*/|\Z)|"""(?:[^"\\]++|\\.|"(?!""))*+"""|"(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+\'''',
    re.DOTALL,
)
_BREAKING = re.compile(r"[\x00-\x08\x0a-\x1f\x85\u2028\u2029]")  # C# ends a comment at more characters than Java does
_INDENT = re.compile(r"\n[ \t]*(?=\S)")  # a literal start is found far sooner than `^`
_MARGIN = re.compile(r"\n[ \t]*\*+(?!/)")


def content_of(comment: JavaNode) -> str:
    """A block comment's text, without its margin."""
    text = text_of(comment)[2:].removesuffix("*/").strip("*").replace("\r\n", "\n").replace("\r", "\n")
    first, _, rest = text.partition("\n")
    rest = _MARGIN.sub("\n", f"\n{rest}")
    rest = rest.replace(min(_INDENT.findall(rest), key=len, default="\n"), "\n")
    return f"{first.strip()}{rest}".strip("\n").rstrip()


def lines_of(comment: JavaNode) -> list[str]:
    """As `//` comments, which C# does not take for documentation."""
    if comment.type == "line_comment":
        lines = [re.sub("^///(?!/)", "//", text_of(comment))]
    else:
        lines = [f"// {line}" for line in content_of(comment).split("\n")]
    return [_BREAKING.sub(" ", line).rstrip() for line in lines]


class Remarks:
    def __init__(self) -> None:
        self.anchors: dict[int, tuple[list[Comment], list[Comment]]] = {}  # before and after each Java node
        self.tied: set[int] = set()  # the comments' own ids
        self._parameters: set[int] = set()  # the lists that have comments
        self._scanned = range(0)
        self._inside: dict[int, list[Comment]] = {}  # by the statement or the member that holds them

    def scan(self, node: JavaNode) -> None:
        """Before the node is translated."""
        if node.start_byte in self._scanned:
            return
        self._scanned = range(node.start_byte, node.end_byte)
        for comment in _comments_in(node):
            parent = comment.parent
            if parent and comment.id not in self.tied and (parent.type not in _SEQUENCES or _has_arms(parent)):
                self._tie(comment, parent)

    def inside(self, node: JavaNode) -> Sequence[Comment]:
        return self._inside.get(node.id, ())

    def on(self, node: JavaNode | None, code: Node) -> Node:
        """The translation of a node, with that node's comments."""
        if node is None or node.id not in self.anchors:
            return code
        before, after = self.anchors[node.id]
        known = _remarked(code)
        return replace(
            known,
            before=tuple(dict.fromkeys([*before, *known.before])),
            after=tuple(dict.fromkeys([*known.after, *after])),
        )

    def rows(self, table: JavaNode, items: Sequence[Node]) -> list[Node]:
        """The elements of an array, in the rows that the Java gave them."""
        nodes = operands(table)
        if not nodes or table.start_point[0] == table.end_point[0]:
            return [self.on(node, item) for node, item in zip(nodes, items, strict=True)]
        is_short = nodes[0].start_point[0] == nodes[-1].end_point[0]
        result, row = [], -1
        for node, item in zip(nodes, items, strict=True):
            starts_row = node.start_point[0] > row and not is_short
            result.append(
                replace(_remarked(self.on(node, item)), starts_row=True) if starts_row else self.on(node, item)
            )
            row = node.end_point[0]
        return result

    def on_parameters(self, declaration: JavaNode, member: Node) -> Node:
        listed = declaration.child_by_field_name("parameters") if self._parameters else None
        if listed is None or listed.id not in self._parameters or member.kind != "member":
            return member
        for index, part in enumerate(member.parts):
            if isinstance(part, Node) and part.kind == "arguments":
                nodes = iter(operands(listed))
                marked = tuple(self.on(next(nodes, None), p) if isinstance(p, Node) else p for p in part.parts)
                return Node("member", (*member.parts[:index], Node("arguments", marked), *member.parts[index + 1 :]))
        return member

    def _tie(self, node: JavaNode, parent: JavaNode) -> None:
        earlier, later = _code_beside(node, "prev_sibling"), _code_beside(node, "next_sibling")
        is_trailing = node.prev_sibling is not None and node.prev_sibling.end_point[0] == node.start_point[0]
        lines = lines_of(node)
        is_inline = later is not None and later.start_point[0] == node.end_point[0] and len(lines) == 1
        comment = Comment(tuple(lines), f"/* {lines[0][2:].strip()} */" if is_inline else "", is_trailing)
        self.tied.add(node.id)
        holder = parent
        while holder.parent is not None and (holder.parent.type not in _SEQUENCES or _has_arms(holder.parent)):
            holder = holder.parent
        self._inside.setdefault(holder.id, []).append(comment)
        if parent.type == "formal_parameters":
            self._parameters.add(parent.id)
        previous, following = _code_beside(node, "prev_named_sibling"), _code_beside(node, "next_named_sibling")
        is_selected = following is not None and following in map(parent.child_by_field_name, ("name", "field"))
        if previous is not None and _core(previous).type == "block" and parent.type != "switch_block":
            goes_after = True
        elif is_inline:
            goes_after = later != following or is_selected
        else:
            goes_after = following is None or is_selected or (is_trailing and _ends_value(earlier, previous, following))
        anchor = previous if goes_after and previous is not None else following
        if anchor is not None:
            is_after = anchor == previous
            if is_after and anchor.type == "binary_expression":  # a chain's inner links are not translated one by one
                anchor = operands(anchor)[-1]
            self.anchors.setdefault(_core(anchor).id, ([], []))[is_after].append(comment)


def _ends_value(token: JavaNode | None, previous: JavaNode | None, following: JavaNode) -> bool:
    is_head = token is not None and token.type in ("=", "->", "else")
    return previous is not None and not is_head and following.type not in ("block", "constructor_body")


def _comments_in(node: JavaNode) -> Iterator[JavaNode]:
    start = node.start_byte
    for token in _TOKEN.finditer(node.text or b""):
        if token[0][:1] == b"/":
            found = node.descendant_for_byte_range(start + token.start(), start + token.start() + 2)
            if found is not None and found.type in COMMENTS:
                yield found


def _code_beside(node: JavaNode, direction: str) -> JavaNode | None:
    sibling: JavaNode | None = getattr(node, direction)
    while sibling is not None and sibling.is_extra:
        sibling = getattr(sibling, direction)
    return sibling


def _core(node: JavaNode) -> JavaNode:
    """The expression or the block that stands for a clause."""
    while node.type in _CLAUSES and operands(node):
        node = operands(node)[-1]
    return node


def _has_arms(body: JavaNode) -> bool:
    """Whether it is the body of a switch that C# writes as an expression too."""
    user = body.parent.parent if body.type == "switch_block" and body.parent else None
    return (
        user is not None
        and user.type not in (*_SEQUENCES, "expression_statement", "labeled_statement")
        and all(case.type == "switch_rule" and operands(case)[-1].type != "block" for case in operands(body))
    )


def _remarked(code: Node) -> Remarked:
    return code if isinstance(code, Remarked) else Remarked(code.kind, code.parts, code.precedence)
