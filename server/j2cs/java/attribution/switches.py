"""Switch statements and expressions (JLS 14.11, 15.28)."""

from functools import reduce

from tree_sitter import Node

from j2cs.catalog.declarations import PRIMITIVE, TypeRef
from j2cs.java.attribution.names import field_of
from j2cs.java.attribution.patterns import Variables, bound_by, condition, given
from j2cs.java.attribution.statements import execute_all
from j2cs.java.attribution.values import Branches, Pending, Value
from j2cs.java.attribution.walk import Walk, expression, statement
from j2cs.java.relations import classes_of
from j2cs.java.scopes import Scope
from j2cs.java.types import UNKNOWN, is_numeric, promoted, unboxed
from j2cs.syntax.parsing import operands


@statement("switch_expression")
def switch_statement(walk: Walk, node: Node, scope: Scope) -> None:
    _cases(walk, node, scope, None)


@expression("switch_expression")
def switch_expression(walk: Walk, node: Node, scope: Scope) -> Value:
    results: list[Value] = []
    outer, walk.yields = walk.yields, results
    _cases(walk, node, scope, results)
    walk.yields = outer
    value = _combined(results)
    if walk.facts:
        options = value.options if isinstance(value, Branches) else [value]
        walk.facts.results[node.id] = [
            o if isinstance(o, TypeRef) else o.type if isinstance(o, Pending) else UNKNOWN for o in options
        ]
    return value


def _combined(results: list[Value]) -> Value:
    types = [result for result in results if isinstance(result, TypeRef)]
    if results and len(types) == len(results):
        if len(set(types)) == 1:
            return types[0]
        if all(is_numeric(unboxed(ref)) for ref in types):
            return reduce(promoted, types)
    return Branches(results) if results else UNKNOWN


@statement("yield_statement")
def yield_statement(walk: Walk, node: Node, scope: Scope) -> None:
    value = walk.value(next(iter(operands(node)), None), scope)
    if walk.yields is None:
        walk.complete(value, UNKNOWN)
    else:
        walk.yields.append(value)


def _cases(walk: Walk, node: Node, scope: Scope, results: list[Value] | None) -> None:
    selector = walk.type_of(node.child_by_field_name("condition"), scope)
    body = node.child_by_field_name("body")
    shared = scope.nested()  # a local declared under one label is in scope under the later ones
    for case in operands(body) if body else ():
        parts = operands(case)
        variables: Variables = {}
        while parts and parts[0].type == "switch_label":
            variables |= _label(walk, parts.pop(0), selector, shared)
        inner = given(shared, variables)
        if results is not None and case.type == "switch_rule" and parts and parts[0].type == "expression_statement":
            results.append(walk.value(parts[0].child(0), inner))
        else:
            execute_all(walk, parts, inner)


def _label(walk: Walk, label: Node, selector: TypeRef, scope: Scope) -> Variables:
    variables: Variables = {}
    is_enum = selector.kind != PRIMITIVE and any(symbol.kind == "enum" for symbol in classes_of(walk.table, selector))
    for part in operands(label):
        if part.type == "pattern":
            variables |= bound_by(walk, part, selector, scope)
        elif part.type == "guard":
            variables |= condition(walk, next(iter(operands(part)), None), given(scope, variables)).when_true
        elif is_enum and part.type == "identifier":
            field_of(walk, selector, part)
        else:
            walk.type_of(part, scope)
    return variables
