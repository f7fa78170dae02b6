"""Conditions, and the pattern variables that they bring into scope (JLS 6.3.1, 14.30)."""

from typing import NamedTuple

from tree_sitter import Node

from j2cs.catalog.declarations import NAMED, TypeRef
from j2cs.java.attribution.walk import Walk
from j2cs.java.relations import seen_through
from j2cs.java.scopes import Scope
from j2cs.java.source_class import SourceClass
from j2cs.java.types import BOOLEAN, UNKNOWN
from j2cs.syntax.parsing import operands, text_of

Variables = dict[str, TypeRef]


class Outcomes(NamedTuple):
    when_true: Variables
    when_false: Variables


_NO_VARIABLES = Outcomes({}, {})


def has_patterns(node: Node) -> bool:
    return b"instanceof" in (node.text or b"")


def condition(walk: Walk, node: Node | None, scope: Scope) -> Outcomes:
    if node is None:
        return _NO_VARIABLES
    if not has_patterns(node):
        walk.type_of(node, scope, BOOLEAN)
        return _NO_VARIABLES
    kind, operator = node.type, _operator(node)
    if kind == "parenthesized_expression":
        return condition(walk, next(iter(operands(node)), None), scope)
    if operator == "!":
        when_true, when_false = condition(walk, node.child_by_field_name("operand"), scope)
        return Outcomes(when_false, when_true)
    if operator in ("&&", "||"):
        return _junction(walk, node, operator, scope)
    if kind == "instanceof_expression":
        return Outcomes(instance_test(walk, node, scope), {})
    walk.type_of(node, scope, BOOLEAN)
    return _NO_VARIABLES


def given(scope: Scope, variables: Variables) -> Scope:
    if variables:
        scope = scope.nested()
        scope.variables.update(variables)
    return scope


def instance_test(walk: Walk, node: Node, scope: Scope) -> Variables:
    tested = walk.type_of(node.child_by_field_name("left"), scope)
    if record := node.child_by_field_name("pattern"):
        return bound_by(walk, record, tested, scope)
    written, name = walk.read_type(node.child_by_field_name("right"), scope), node.child_by_field_name("name")
    return {text_of(name): written} if name else {}


def bound_by(walk: Walk, pattern: Node, matched: TypeRef, scope: Scope) -> Variables:
    parts = operands(pattern)
    if pattern.type == "pattern" and parts:
        return bound_by(walk, parts[0], matched, scope)
    if len(parts) < 2:
        return {}
    if pattern.type != "record_pattern":
        if text_of(parts[0]) != "var":
            matched = walk.read_type(parts[0], scope)
        elif walk.facts:
            walk.facts.types[parts[0].id] = matched
        return {text_of(parts[-1]): matched}
    components = _components(walk, walk.read_type(parts[0], scope), matched)
    variables: Variables = {}
    for index, nested in enumerate(operands(parts[-1])):
        variables |= bound_by(walk, nested, components[index] if index < len(components) else UNKNOWN, scope)
    return variables


def _components(walk: Walk, record: TypeRef, matched: TypeRef) -> list[TypeRef]:
    symbol = walk.table.find(record.name) if record.kind == NAMED else None
    if not isinstance(symbol, SourceClass):
        return []
    if symbol.type_parameters and not record.args:  # inferred from the matched value (JLS 18.5.5)
        record = seen_through(symbol.this, walk.inference.instantiate(symbol.type_parameters, {}))
        walk.inference.subtype(record, matched)
        record = walk.inference.solve(record)
    return [seen_through(component.type, symbol.bindings(record)) for component in symbol.components]


def _junction(walk: Walk, node: Node, operator: str, scope: Scope) -> Outcomes:
    terms: list[Node | None] = []
    left: Node | None = node
    while left is not None and _operator(left) == operator:
        terms.append(left.child_by_field_name("right"))
        left = left.child_by_field_name("left")
    known: Variables = {}
    for term in [left, *reversed(terms)]:
        known = known | condition(walk, term, given(scope, known))[operator == "||"]
    return Outcomes(known, {}) if operator == "&&" else Outcomes({}, known)


def _operator(node: Node) -> str:
    operator = node.child_by_field_name("operator")
    return operator.type if operator else ""
