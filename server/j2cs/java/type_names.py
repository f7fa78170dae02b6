"""Reads the types that source code spells out."""

from collections.abc import Callable

from msgspec import Struct
from tree_sitter import Node

from j2cs.catalog.declarations import NAMED, VARIABLE, WILDCARD, TypeRef
from j2cs.java.outline import ANNOTATIONS, name_of
from j2cs.java.scopes import Scope
from j2cs.java.stand_ins import PATTERN_DOT
from j2cs.java.types import ANY, MISSING, OBJECT, PACKAGE, PRIMITIVES, UNKNOWN, array_of
from j2cs.syntax.parsing import operands, text_of

# Told of each type name, with its meaning, and of each annotation within a type, with None.
Observer = Callable[[Node, TypeRef | None, Scope], None]


class ParameterSyntax(Struct, frozen=True, gc=False):
    node: Node
    name: str
    type: Node | None
    dimensions: int
    is_varargs: bool


def read_type(node: Node | None, scope: Scope, observe: Observer | None = None) -> TypeRef:
    if node is None:
        return UNKNOWN
    found = _read(node, scope, observe)
    return TypeRef(found.name, found.args, MISSING) if found.kind == PACKAGE else found


def select_type(qualifier: TypeRef, name: str, scope: Scope) -> TypeRef:
    """A member type, a package's class, or else a longer package name."""
    path = f"{qualifier.name}.{name}"
    if qualifier.kind == PACKAGE:
        found = scope.file.find_top_level(path)
        return found.raw if found else TypeRef(path, (), PACKAGE)
    outer = scope.file.table.find(qualifier.name) if qualifier.kind == NAMED else None
    found = outer.member_type(name) if outer else None
    return found.inside(qualifier) if found else TypeRef(path, (), MISSING)


def read_type_parameters(node: Node | None, scope: Scope, observe: Observer | None = None) -> dict[str, TypeRef]:
    if node is None:
        return {}
    bounds: dict[str, list[Node]] = {}
    for parameter in operands(node):
        parts = [part for part in operands(parameter) if part.type not in ANNOTATIONS]
        if parts:
            bounds[text_of(parts[0])] = operands(parts[1]) if len(parts) > 1 else []
    bare = {name: TypeRef(name, (), VARIABLE) for name in bounds}

    def bounded(name: str, others: dict[str, TypeRef], observer: Observer | None) -> TypeRef:
        inner = scope.with_types(others | {name: bare[name]})
        found = [read_type(bound, inner, observer) for bound in bounds[name]]
        return TypeRef(name, () if found == [OBJECT] else tuple(found), VARIABLE)

    if not any(bounds.values()):
        return bare
    # Bounds mention each other, so a second pass gives the variables inside them their bounds too.
    first = {name: bounded(name, bare, observe) for name in bounds}
    return {name: bounded(name, first, None) for name in bounds} if len(first) > 1 else first


def parameters_of(node: Node | None) -> list[ParameterSyntax]:
    parameters = []
    for child in node.named_children if node else ():
        if child.type == "formal_parameter":
            if (name := name_of(child)) != "this":
                written = child.child_by_field_name("type")
                parameters.append(ParameterSyntax(child, name, written, dimensions_of(child), False))
        elif child.type == "spread_parameter":
            parts = [part for part in operands(child) if part.type != "modifiers" and part.type not in ANNOTATIONS]
            parameters.append(ParameterSyntax(child, name_of(parts[-1]), parts[0], 1, True))
    return parameters


def dimensions_of(node: Node) -> int:
    dimensions = node.child_by_field_name("dimensions")
    return sum(child.type == "[" for child in dimensions.children) if dimensions else 0


def _read(node: Node, scope: Scope, observe: Observer | None) -> TypeRef:
    kind = node.type
    if kind in ("type_identifier", "identifier"):
        name = text_of(node)
        found = scope.find_type(name) or _unknown_name(name, scope)
        if observe:
            observe(node, found, scope)
        return found
    if kind == "array_type":
        return array_of(read_type(node.child_by_field_name("element"), scope, observe), dimensions_of(node))
    if kind in ("integral_type", "boolean_type", "void_type", "floating_point_type"):
        return PRIMITIVES.get(text_of(node), UNKNOWN)
    parts = _without_annotations(node, scope, observe)
    if kind == "wildcard":
        if not parts:
            return ANY
        name = "super" if parts[0].type == "super" else "extends"
        return TypeRef(name, (read_type(parts[-1], scope, observe),), WILDCARD)
    if kind == "generic_type":
        base = read_type(parts[0], scope, observe)
        arguments = tuple([read_type(argument, scope, observe) for argument in operands(parts[-1])])
        return TypeRef(base.name, arguments, base.kind) if base.kind in (NAMED, MISSING) else base
    if kind in ("scoped_type_identifier", "scoped_identifier"):
        qualifier, name = _read(parts[0], scope, observe), text_of(parts[-1])
        found = select_type(qualifier, name, scope)
        if found.kind != NAMED and follows_dangling_dot(parts[0], parts[-1]):
            found = PRIMITIVES.get(name) or scope.find_type(name) or found
        if observe:
            observe(parts[-1], found, scope)
        return found
    return read_type(parts[-1], scope, observe) if kind == "annotated_type" and parts else UNKNOWN


def follows_dangling_dot(qualifier: Node, selected: Node) -> bool:
    """A half-typed `list.` swallows the first word of the next statement, and the parser sees no error."""
    row, column = selected.start_point
    return row > qualifier.end_point[0] and column <= qualifier.start_point[1]


def _unknown_name(name: str, scope: Scope) -> TypeRef:
    first, *rest = name.split(PATTERN_DOT)
    found = (scope.find_type(first) if rest else None) or TypeRef(first, (), PACKAGE)
    for segment in rest:
        found = select_type(found, segment, scope)
    return found


def _without_annotations(node: Node, scope: Scope, observe: Observer | None) -> list[Node]:
    parts = []
    for part in operands(node):
        if part.type not in ANNOTATIONS:
            parts.append(part)
        elif observe:
            observe(part, None, scope)
    return parts
