"""Where a file may hold a null, judged by names. It decides between `DateOnly` and `DateOnly?`."""

from functools import cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

from tree_sitter import Node, Query, QueryCursor

from j2cs.java.outline import FileOutline, name_of
from j2cs.syntax.parsing import grammar, operands, text_of

ELEMENTS = "[]"  # stands for the elements of any array

_TRANSPARENT = ("ternary_expression", "parenthesized_expression", "cast_expression")
_NEVER_NULL = ("string_literal", "binary_expression", "object_creation_expression", "array_creation_expression")
_ASSIGNED = """
(assignment_expression left: (identifier) @assigned)
(update_expression (identifier) @assigned)
"""


class Nulls(NamedTuple):
    names: frozenset[str]  # of the variables and methods that are given a null, or compared with one
    makes_any: bool


_known: WeakKeyDictionary[FileOutline, Nulls] = WeakKeyDictionary()


def nulls_in(file: FileOutline) -> Nulls:
    if file not in _known:
        _known[file] = _found_in(file)
    return _known[file]


def _found_in(file: FileOutline) -> Nulls:
    names: set[str] = set()
    found = captures(
        "(null_literal) @null (array_creation_expression type: (type_identifier) !value) @array", file.top.node
    )
    makes_any = "array" in found
    for node in found.get("null", ()):
        parent = node.parent
        while parent is not None and parent.type in _TRANSPARENT:
            parent = parent.parent
        if parent is None:
            continue
        makes_any |= parent.type != "binary_expression" or "+" in [child.type for child in parent.children]
        if parent.type == "variable_declarator":
            names.add(name_of(parent))
        elif parent.type in ("binary_expression", "assignment_expression"):
            names.update(map(_last_name, operands(parent)))
        elif parent.type == "array_initializer":
            names.add(ELEMENTS)
        elif parent.type == "return_statement":
            while parent is not None and parent.type not in ("method_declaration", "lambda_expression"):
                parent = parent.parent
            names.add(name_of(parent) if parent else "")
    return Nulls(frozenset(names), makes_any)


def assigned_in(node: Node) -> list[Node]:
    """The names of the variables that code assigns or steps."""
    return captures(_ASSIGNED, node).get("assigned", [])


def may_assign_null(name: Node) -> bool:
    assignment = name.parent or name
    operator, value = assignment.child_by_field_name("operator"), assignment.child_by_field_name("right")
    return operator is not None and operator.type == "=" and value is not None and value.type not in _NEVER_NULL


def captures(pattern: str, node: Node) -> dict[str, list[Node]]:
    return QueryCursor(_query(pattern)).captures(node)


@cache
def _query(pattern: str) -> Query:
    return Query(grammar("java"), pattern)


def _last_name(node: Node) -> str:
    while node.type in ("parenthesized_expression", "assignment_expression") and operands(node):
        node = operands(node)[0]
    if node.type == "array_access":
        return ELEMENTS
    return text_of(node.child_by_field_name("field") or node.child_by_field_name("name") or node)
