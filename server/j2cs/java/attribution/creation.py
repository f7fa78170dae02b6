"""`new`, for objects and arrays (JLS 15.9, 15.10)."""

from collections.abc import Sequence

from msgspec.structs import replace
from tree_sitter import Node

from j2cs.catalog.declarations import NAMED, PROTECTED, PUBLIC, TypeRef
from j2cs.catalog.java import CONSTRUCTOR
from j2cs.java.attribution.calls import arguments_of
from j2cs.java.attribution.declarations import attribute_anonymous_class, initialise
from j2cs.java.attribution.overloads import apply, candidates_at, choose, complete_blindly, note_choice
from j2cs.java.attribution.values import Candidate, Pending, Postponed, Task, Value
from j2cs.java.attribution.walk import Walk, expression
from j2cs.java.inference import variables_in
from j2cs.java.members import new_method
from j2cs.java.scopes import Scope
from j2cs.java.symbols import ClassSymbol
from j2cs.java.type_names import select_type
from j2cs.java.types import UNKNOWN, VOID, array_of, upper_bound
from j2cs.syntax.parsing import operands, text_of


@expression("object_creation_expression")
def object_creation(walk: Walk, node: Node, scope: Scope) -> Value:
    written = node.child_by_field_name("type")
    if written is None:
        return UNKNOWN
    is_generic = written.type == "generic_type"
    name = operands(written)[0] if is_generic else written
    name = operands(name)[-1] if name.type == "scoped_type_identifier" else name
    children = node.children
    if children[0].type != "new":
        inner = select_type(upper_bound(walk.type_of(children[0], scope)), text_of(name), scope)
        created = walk.read_type(written, scope.with_types({text_of(name): inner}))
    else:
        created = walk.read_type(written, scope)
    arguments = arguments_of(walk, node, scope)
    body = children[-1] if children[-1].type == "class_body" else None
    result: Value = created
    if created.kind == NAMED:
        is_diamond = is_generic and not created.args
        result = construct(walk, name, created, is_diamond, arguments, scope, subclasses=body is not None)
    else:
        complete_blindly(walk, arguments)
    if body is None:
        return result
    if isinstance(result, Pending):
        return Pending(result.type, [*result.tasks, Task(_DiamondBody(walk, body, scope), result.type)])
    return attribute_anonymous_class(walk, body, walk.complete(result), scope)


def construct(
    walk: Walk,
    name: Node,
    created: TypeRef,
    is_diamond: bool,
    arguments: Sequence[Value],
    scope: Scope,
    subclasses: bool = False,
) -> Value:
    symbol = walk.table[created.name]
    candidates = constructors_of(walk, symbol, created, is_diamond, scope, subclasses)
    if not candidates:
        complete_blindly(walk, arguments)
        return created
    choice = choose(walk, candidates, arguments)
    if not symbol.is_interface:
        note_choice(walk, name, choice, "new", created)
    result = apply(walk, name, choice, arguments)
    if is_diamond and not choice.is_exact:
        return TypeRef(symbol.id, (UNKNOWN,) * len(symbol.type_parameters))
    return result if is_diamond else created


def constructors_of(
    walk: Walk, symbol: ClassSymbol, created: TypeRef, is_diamond: bool, scope: Scope, subclasses: bool = False
) -> list[Candidate]:
    constructors = (
        [new_method(symbol.id, CONSTRUCTOR, PUBLIC, VOID)] if symbol.is_interface else symbol.declared(CONSTRUCTOR)
    )
    if subclasses:
        constructors = [replace(c, flags=c.flags | PUBLIC) if c.flags & PROTECTED else c for c in constructors]
    if not is_diamond:
        return candidates_at(walk, created, constructors, scope)
    # A diamond is inferred as a generic method that returns the class (JLS 15.9.3).
    factories = [
        replace(c, type=symbol.this, type_parameters=symbol.type_parameters + c.type_parameters) for c in constructors
    ]
    return candidates_at(walk, symbol.this, factories, scope)


class _DiamondBody(Postponed):
    def __init__(self, walk: Walk, body: Node, scope: Scope) -> None:
        self._walk, self._body, self._scope = walk, body, scope

    def inputs(self, target: TypeRef) -> list[TypeRef]:
        return variables_in(target)

    def attribute(self, target: TypeRef) -> list[Task]:
        attribute_anonymous_class(self._walk, self._body, self._walk.inference.solve(target), self._scope)
        return []


@expression("array_creation_expression")
def array_creation(walk: Walk, node: Node, scope: Scope) -> TypeRef:
    created = walk.read_type(node.child_by_field_name("type"), scope)
    for dimensions in node.children_by_field_name("dimensions"):
        created = array_of(created, sum(child.type == "[" for child in dimensions.children))
        walk.execute(dimensions, scope)
    initialise(walk, node.child_by_field_name("value"), created, scope)
    return created
