"""Where a file may hold a null, judged by names. It decides between `DateOnly` and `DateOnly?`."""

import re
from typing import NamedTuple
from weakref import WeakKeyDictionary

from tree_sitter import Node

from j2cs.java.outline import FileOutline, name_of
from j2cs.syntax.parsing import operands, text_of
from j2cs.syntax.searching import nodes_at

ANY_TYPE = "*"

_LONGEST_TYPE = 100
_ARRAY_TYPE = re.compile(r"\b(\w+)\s*(?:\[\s*\]\s*|\.\.\.\s*)+$")
# How a loop or a call may fill an array.
_FILLED = (r"(?<![\w$])([\w$]++)\[(?=[^]\d])", r"[(,]\s*+([\w$]++)\s*(?=,)", r"toArray\(([\w$]+)")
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
    made = [(new, name_of(new.parent)) for new in arrays if new.parent and new.parent.type == "variable_declarator"]
    filled = {name for pattern in _FILLED for name in re.findall(pattern, source)} if made else set()
    element_types = {_created_type(new) for new, name in made if name not in filled}
    given_null: set[str] = set()  # the names of arrays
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
            given_null.update(map(_array_name, places))
        elif parent.type == "array_initializer":
            element_types.add(_initialised_type(parent))
        elif parent.type == "return_statement":
            while parent is not None and parent.type not in ("method_declaration", "lambda_expression"):
                parent = parent.parent
            names.add(name_of(parent) if parent else "")
    element_types.update(_declared_types(given_null, source) if given_null else ())
    return Nulls(frozenset(names), makes_any, frozenset(element_types))


def _declared_types(arrays: set[str], source: str) -> list[str]:
    types: dict[str, list[str]] = {array: [] for array in arrays}
    for use in re.finditer(r"[\].]\s*+([\w$]+)", source):
        end = use.start()
        if use[1] in types and (written := _ARRAY_TYPE.search(source, max(0, end - _LONGEST_TYPE), end + 1)):
            types[use[1]].append(written[1])
    return [name for found in types.values() for name in found or [ANY_TYPE]]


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
