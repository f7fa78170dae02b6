"""Finds the variables that code assigns or steps."""

from bisect import bisect_left
from operator import attrgetter

from msgspec import Struct
from tree_sitter import Node

from j2cs.syntax.parsing import text_of
from j2cs.syntax.searching import nodes_at

_OPERATOR = rb"=(?<![=!]=)(?!=)|\+\+|--"
_NEVER_NULL = ("string_literal", "binary_expression", "object_creation_expression", "array_creation_expression")


class Change(Struct, frozen=True, gc=False):
    start: int
    node: Node  # the assignment or the step
    name: str
    may_give_null: bool


class Changes:
    """Of one file. Code is searched once, and the code inside it is then looked up."""

    def __init__(self) -> None:
        self._start = self._end = 0
        self._found: list[Change] = []
        self._starts: list[int] = []

    def within(self, node: Node) -> list[Change]:
        start, end = node.byte_range
        if start < self._start or end > self._end:
            self._start, self._end, self._found = start, end, _changes_in(node)
            self._starts = [change.start for change in self._found]
        return self._found[bisect_left(self._starts, start) : bisect_left(self._starts, end)]


def _changes_in(code: Node) -> list[Change]:
    """In the order in which they start."""
    found = []
    for node in nodes_at(_OPERATOR, code, "assignment_expression", "update_expression"):
        if (name := node.named_child(0)) is not None and name.type == "identifier":
            found.append(Change(node.start_byte, node, text_of(name), _may_give_null(node)))
    return sorted(found, key=attrgetter("start"))


def _may_give_null(change: Node) -> bool:
    operator, value = change.child_by_field_name("operator"), change.child_by_field_name("right")
    return operator is not None and operator.type == "=" and value is not None and value.type not in _NEVER_NULL
