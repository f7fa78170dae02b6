"""Finds the functions of a file: whatever holds code, from a method to a field's initializer."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from tree_sitter import Node

from j2cs_training.corpus.grammars import Grammar
from j2cs_training.corpus.shards import FunctionKind

_UNNAMED: Final = {"indexer_declaration": "this", "operator_declaration": "operator"}
_PARAMETERS: Final = {"formal_parameter", "spread_parameter", "parameter", "identifier"}  # C#'s `params` has no node


class Span(NamedTuple):
    start: int
    end: int
    owner: str
    name: str
    kind: FunctionKind
    parameters: int = 0


def function_spans(grammar: Grammar, root: Node) -> list[Span]:
    spans: list[Span] = []
    top_level: list[Node] = []
    pending = [(root, "")]
    while pending:
        container, owner = pending.pop()
        for node in container.named_children:
            node_type = node.type
            if node_type in grammar.functions:
                spans += _spans(node, owner, grammar.functions[node_type])
            elif node_type in grammar.classes:
                name = _text(node.child_by_field_name("name"))
                pending.append((node, f"{owner}.{name}" if owner else name))
            elif node_type in grammar.containers:
                pending.append((node, owner))
            elif node_type == "global_statement":
                top_level.append(node)
    if top_level:
        # C# allows no class between top-level statements; in broken code, the first function ends them.
        start, end = min(node.start_byte for node in top_level), max(node.end_byte for node in top_level)
        end = min([end, *(span.start for span in spans if span.start > start)])
        spans.append(Span(start, end, "Program", "Main", "method"))
    return sorted(spans)


def _spans(node: Node, owner: str, kind: FunctionKind) -> Iterator[Span]:
    declarator = _declarator(node) if kind == "initializer" else None
    name = (declarator or node).child_by_field_name("name")
    parameters = node.child_by_field_name("parameters")
    span = Span(
        node.start_byte,
        node.end_byte,
        owner,
        _text(name) or _UNNAMED.get(node.type, ""),
        kind,
        sum(child.type in _PARAMETERS for child in parameters.named_children) if parameters else 0,
    )
    if kind == "getter":
        yield from _accessor_spans(node, span)
    elif declarator or node.child_by_field_name("body") or node.type in ("block", "static_initializer"):
        yield span


def _accessor_spans(node: Node, whole: Span) -> Iterator[Span]:
    accessors = node.child_by_field_name("accessors")
    start = whole.start  # the first accessor's sequence opens with the property's type
    for accessor in accessors.named_children if accessors else ():
        if accessor.child_by_field_name("body"):
            reads = _text(accessor.child_by_field_name("name")) == "get"
            yield whole._replace(start=start, end=accessor.end_byte, kind="getter" if reads else "setter")
            start = accessor.end_byte
    if node.child_by_field_name("value"):
        yield whole._replace(start=start, kind="initializer" if accessors else "getter")


def _declarator(field: Node) -> Node | None:
    """The first variable of a field that is given a value."""
    for child in field.named_children:
        if child.type == "variable_declaration":
            return _declarator(child)
        if child.type == "variable_declarator" and any(part.type == "=" for part in child.children):
            return child
    return None


def _text(node: Node | None) -> str:
    return node.text.decode() if node and node.text else ""
