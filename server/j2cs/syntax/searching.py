"""Finds nodes in a Java tree."""

import re
from collections.abc import Iterator
from functools import cache

from tree_sitter import Node, Query, QueryCursor

from j2cs.syntax.parsing import grammar


def captures(pattern: str, node: Node) -> dict[str, list[Node]]:
    return QueryCursor(_query(pattern)).captures(node)


def nodes_at(pattern: bytes, root: Node, *kinds: str) -> Iterator[Node]:
    """The smallest named node around each match, if it is of those kinds. This is far faster than a query."""
    start, around = root.start_byte, root.named_descendant_for_byte_range
    for match in re.finditer(pattern, root.text or b""):
        node = around(start + match.start(), start + match.end())
        if node is not None and node.type in kinds:
            yield node


def descendants(root: Node) -> Iterator[Node]:
    """The named ones, and the root. For a small tree, this is done before a query could be compiled."""
    pending = [root]
    while pending:
        yield (node := pending.pop())
        pending += node.named_children


@cache
def _query(pattern: str) -> Query:
    return Query(grammar("java"), pattern)
