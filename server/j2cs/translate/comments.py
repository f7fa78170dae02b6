"""Carries comments over."""

from collections.abc import Callable, Iterable

from tree_sitter import Node as JavaNode

from j2cs.syntax.parsing import text_of
from j2cs.translate.context import Translator
from j2cs.translate.nulls import captures
from j2cs.translate.tree import Node


def comment(t: Translator, node: JavaNode, follows_code: bool = False) -> list[Node]:
    t.comments_kept.add(node.id)
    text = text_of(node)
    if node.type == "block_comment":
        text = text[2:].removesuffix("*/").strip("*").strip()
        lines = [f"// {line.strip().removeprefix('*').removeprefix(' ')}".rstrip() for line in text.splitlines()]
    else:
        lines = [" ".join(text.rstrip().splitlines())]
    return [Node("remark" if follows_code and len(lines) == 1 else "comment", (line,)) for line in lines]


def comments_left_in(t: Translator, node: JavaNode) -> list[Node]:
    """Those inside an expression, which have no place of their own in the C#."""
    return [line for inner in comments_in(node) if inner.id not in t.comments_kept for line in comment(t, inner)]


def comments_in(node: JavaNode) -> list[JavaNode]:
    text = node.text or b""
    if b"//" not in text and b"/*" not in text:
        return []
    return captures("[(line_comment) (block_comment)] @comment", node).get("comment", [])


def in_sequence(t: Translator, nodes: Iterable[JavaNode], translate: Callable[[JavaNode], list[Node]]) -> list[Node]:
    """Statements or members, with the comments and the blank lines between them."""
    result: list[Node] = []
    previous_row = None
    for node in nodes:
        row = node.start_point[0]
        if previous_row is not None and row > previous_row + 1:
            result.append(Node("blank", ()))
        if node.type in ("line_comment", "block_comment"):
            result += comment(t, node, follows_code=row == previous_row)
        else:
            translated = translate(node)
            result += [*comments_left_in(t, node), *translated]
        previous_row = node.end_point[0]
    return result
