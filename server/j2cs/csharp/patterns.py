"""Patterns, and the expressions that declare variables."""

from tree_sitter import Node

from j2cs.catalog.declarations import TypeRef
from j2cs.csharp.access import Container, meaning, member
from j2cs.csharp.binder import Binder, rule
from j2cs.csharp.creation import deconstruct
from j2cs.csharp.inference import Pending, Value
from j2cs.csharp.nodes import child_of_type, children_of_type, name_of
from j2cs.csharp.operators import either
from j2cs.csharp.types import BOOL, UNKNOWN, without_nullable
from j2cs.syntax.parsing import operands

_DESIGNATIONS = ("parenthesized_variable_designation", "tuple_pattern")
_COMPOSED_TYPES = ("array_type", "nullable_type", "tuple_type", "pointer_type")


class Undeclared(Pending):
    """`out var x`, or `var (a, b)` before an `=`."""

    def __init__(self, binder: Binder, designation: Node) -> None:
        self._binder = binder
        self._designation = designation

    def finish(self, target: TypeRef) -> TypeRef:
        declare(self._binder, self._designation, target)
        return target


def declare(binder: Binder, designation: Node | None, type_: TypeRef) -> None:
    if designation is None:
        return
    if designation.type == "identifier":
        binder.locals[name_of(designation)] = type_
    elif designation.type in _DESIGNATIONS:
        parts = operands(designation)
        for part, element in zip(parts, deconstruct(binder, type_, len(parts)), strict=True):
            declare(binder, part, element)


def written_type(binder: Binder, node: Node) -> TypeRef | None:
    """The type in a declaration, or None for `var`."""
    written = node.child_by_field_name("type")
    inner = written
    while inner and inner.type in ("ref_type", "scoped_type"):
        inner = inner.child_by_field_name("type")
    return None if inner is None or inner.type == "implicit_type" else binder.type(written)


@rule("declaration_expression")
def _declaration(binder: Binder, node: Node) -> Value:
    undeclared = Undeclared(binder, node.children[-1])
    declared = written_type(binder, node)
    return undeclared.finish(declared) if declared else undeclared


@rule("is_expression", "is_pattern_expression")
def _is(binder: Binder, node: Node) -> Value:
    children = node.children
    match(binder, children[-1], binder.typed(children[0]))
    return BOOL


@rule("switch_expression")
def _switch_expression(binder: Binder, node: Node) -> Value:
    subject = binder.typed(node.children[0])
    outer = binder.locals
    values: list[Value] = []
    for arm in children_of_type(node, "switch_expression_arm"):
        binder.locals = outer.copy()
        match(binder, arm.children[0], subject)
        binder.typed(child_of_type(arm, "when_clause"))
        values.append(binder.value(arm.children[-1]))
    binder.locals = outer
    return either(binder, values)


def match(binder: Binder, pattern: Node, subject: TypeRef) -> TypeRef:
    """Declares the pattern's variables, and returns the type to which it narrows the subject."""
    alternatives = []
    while pattern.type == "or_pattern":  # there may be thousands
        alternatives.append(pattern.children[-1])
        pattern = pattern.children[0]
    if alternatives:
        for alternative in (pattern, *alternatives):
            match(binder, alternative, subject)
        return subject
    kind = pattern.type
    if kind in ("declaration_pattern", "var_pattern"):
        narrowed = written_type(binder, pattern) or subject
        declare(binder, pattern.children[-1], narrowed)
        return narrowed
    if kind == "recursive_pattern":
        return _match_parts(binder, pattern, written_type(binder, pattern) or without_nullable(subject))
    if kind == "list_pattern":
        for part in operands(pattern):
            if part.type == "identifier":
                declare(binder, part, subject)
            else:
                match(binder, part, subject if part.type == "slice_pattern" else binder.members.element(subject))
        return subject
    if kind.endswith("_pattern"):
        narrowed = subject
        for part in operands(pattern):
            narrowed = match(binder, part, narrowed)
        return subject if kind == "negated_pattern" else narrowed
    if kind in _COMPOSED_TYPES:
        return binder.type(pattern)
    if kind in ("identifier", "generic_name") and isinstance(named := binder.scope.name(pattern), TypeRef):
        binder.type(pattern)
        return named
    found = meaning(binder, pattern)
    if isinstance(found, Container):
        return found.named if isinstance(found.named, TypeRef) else UNKNOWN
    return binder.finish(found)


def _match_parts(binder: Binder, pattern: Node, subject: TypeRef) -> TypeRef:
    positions = children_of_type(child_of_type(pattern, "positional_pattern_clause"), "subpattern")
    for part, element in zip(positions, deconstruct(binder, subject, len(positions)), strict=True):
        match(binder, part.children[-1], element)
    for part in children_of_type(child_of_type(pattern, "property_pattern_clause"), "subpattern"):
        children = part.children
        match(binder, children[-1], _property(binder, subject, children[0]) if len(children) > 1 else UNKNOWN)
    declare(binder, pattern.child_by_field_name("name"), subject)
    return subject


def _property(binder: Binder, owner: TypeRef, path: Node) -> TypeRef:
    if path.type == "member_access_expression":
        owner, path = without_nullable(_property(binder, owner, path.children[0])), path.children[-1]
    return binder.finish(member(binder, owner, path))
