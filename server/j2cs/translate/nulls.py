"""Where a file may hold a null, judged by names. It decides between `DateOnly` and `DateOnly?`."""

import re
from typing import NamedTuple
from weakref import WeakKeyDictionary

from tree_sitter import Node

from j2cs.java.outline import FileOutline, name_of
from j2cs.syntax.parsing import operands, text_of
from j2cs.syntax.searching import captures as captures
from j2cs.syntax.searching import nodes_at

ANY_TYPE = "*"

_LONGEST_TYPE = 100
_ARRAY_TYPE = re.compile(r"\b(\w+)\s*(?:\[\s*\]\s*|\.\.\.\s*)+$")
_TRANSPARENT = ("ternary_expression", "parenthesized_expression", "cast_expression")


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
    arrays = [
        new
        for new in nodes_at(rb"new\s+[A-Z]", file.top.node, "array_creation_expression")
        if not new.child_by_field_name("value")
    ]
    makes_any = bool(arrays)
    element_types = {_created_type(new) for new in arrays if _is_left_unset(new, source)}
    for node in nodes_at(rb"null", file.top.node, "null_literal"):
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
    ends = [match.start() for match in re.finditer(rf"[\].]\s*{re.escape(array)}\b", source)]
    found = [_ARRAY_TYPE.search(source, max(0, end - _LONGEST_TYPE), end + 1) for end in ends]
    return [match[1] for match in found if match] or [ANY_TYPE]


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


def _place(node: Node) -> Node:
    while node.type in ("parenthesized_expression", "assignment_expression") and operands(node):
        node = operands(node)[0]
    return node


def _last_name(node: Node) -> str:
    node = _place(node)
    return text_of(node.child_by_field_name("field") or node.child_by_field_name("name") or node)
