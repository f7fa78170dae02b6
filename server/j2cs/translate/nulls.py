"""Where a file may hold a null, judged by names. It decides between `DateOnly` and `DateOnly?`."""

import re
from functools import cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

from tree_sitter import Node, Query, QueryCursor

from j2cs.java.outline import FileOutline, name_of
from j2cs.syntax.parsing import grammar, operands, text_of

ANY_TYPE = "*"

_TRANSPARENT = ("ternary_expression", "parenthesized_expression", "cast_expression")
_NEVER_NULL = ("string_literal", "binary_expression", "object_creation_expression", "array_creation_expression")
_ASSIGNED = """
(assignment_expression left: (identifier) @assigned)
(update_expression (identifier) @assigned)
"""


class Nulls(NamedTuple):
    names: frozenset[str]  # of the variables and methods that are given a null, or compared with one
    makes_any: bool
    element_types: frozenset[str]  # the simple names of the types whose arrays may have null elements


_known: WeakKeyDictionary[FileOutline, Nulls] = WeakKeyDictionary()


def nulls_in(file: FileOutline) -> Nulls:
    if file not in _known:
        _known[file] = _found_in(file)
    return _known[file]


def _found_in(file: FileOutline) -> Nulls:
    names: set[str] = set()
    source = text_of(file.top.node)
    found = captures(
        "(null_literal) @null (array_creation_expression type: (type_identifier) !value) @array", file.top.node
    )
    makes_any = "array" in found
    element_types = {_created_type(new) for new in found.get("array", ()) if _is_left_unset(new, source)}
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
            places = [place for place in map(_place, operands(parent)) if place.type == "array_access"]
            element_types.update(name for place in places for name in _declared_types(_array_name(place), source))
        elif parent.type == "array_initializer":
            element_types.add(_initialised_type(parent))
        elif parent.type == "return_statement":
            while parent is not None and parent.type not in ("method_declaration", "lambda_expression"):
                parent = parent.parent
            names.add(name_of(parent) if parent else "")
    return Nulls(frozenset(names), makes_any, frozenset(element_types))


def _is_left_unset(creation: Node, source: str) -> bool:
    """Whether no loop or call can have filled the new array."""
    name = name_of(creation.parent) if creation.parent and creation.parent.type == "variable_declarator" else ""
    filling = rf"\b{re.escape(name)}\[[^]\d]|[(,]\s*{re.escape(name)}\s*,|toArray\({re.escape(name)}"
    return bool(name) and re.search(filling, source) is None


def _declared_types(array: str, source: str) -> list[str]:
    return re.findall(rf"(\w+)\s*(?:\[\s*\]\s*|\.\.\.\s*)+{re.escape(array)}\b", source) or [ANY_TYPE]


def _initialised_type(node: Node) -> str:
    while node.parent is not None and node.type in ("array_initializer", "variable_declarator"):
        node = node.parent
    return _created_type(node)


def _created_type(node: Node) -> str:
    written = node.child_by_field_name("type")
    return re.split(r"[<\[]", text_of(written))[0].rpartition(".")[2].strip() if written else ANY_TYPE


def _array_name(access: Node) -> str:
    while inner := access.child_by_field_name("array"):
        access = inner
    return _last_name(access)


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


def _place(node: Node) -> Node:
    while node.type in ("parenthesized_expression", "assignment_expression") and operands(node):
        node = operands(node)[0]
    return node


def _last_name(node: Node) -> str:
    node = _place(node)
    return text_of(node.child_by_field_name("field") or node.child_by_field_name("name") or node)
