"""Parses a template as the C# that it is, with its holes standing as identifiers."""

import re

from tree_sitter import Node

from j2cs.recipes.entries import Place
from j2cs.syntax.parsing import parse, text_of

MARK = "_H_"

_DOLLAR = re.compile(r"\$(?=[A-Za-z])")


def parse_template(template: str, place: Place, is_type: bool = False) -> Node:
    """An expression, a block or a type."""
    code = _DOLLAR.sub(MARK, template)
    before, after = ("_ = default(", ");") if is_type else ("", "") if code.startswith("{") else ("return ", ";")
    root = parse("csharp", f"{before}{code}{after}".encode()).root_node
    node = root.named_descendant_for_byte_range(len(before), len(before) + len(code.encode()))
    if root.has_error or node is None or text_of(node) != code:
        raise place.error(f"`{template}` is not a C# {'type' if is_type else 'expression or block'}")
    return node


def hole_name(node: Node) -> str:
    """`key` for `$key` and `text` for `$text<T>`. Empty for anything else."""
    name = text_of(node.children[0] if node.type == "generic_name" else node)
    return name.removeprefix(MARK) if node.type in ("identifier", "generic_name") and name.startswith(MARK) else ""
