"""Statements, and the scopes of the locals that they declare. Those without a handler need none."""

from collections.abc import Iterable

from tree_sitter import Node

from j2cs.catalog.declarations import ARRAY, FINAL, TypeRef
from j2cs.java.attribution.declarations import annotate, initialise
from j2cs.java.attribution.flow import breaks_out, completes_normally
from j2cs.java.attribution.patterns import Variables, condition, given, has_patterns
from j2cs.java.attribution.walk import Walk, statement
from j2cs.java.outline import TYPE_KINDS, flags_of, name_of
from j2cs.java.relations import as_super, least_upper_bound
from j2cs.java.scopes import Scope
from j2cs.java.symbols import ClassTable
from j2cs.java.type_names import dimensions_of
from j2cs.java.types import INT, OBJECT, UNKNOWN, array_of, upper_bound
from j2cs.syntax.parsing import operands, text_of

_DECLARING = frozenset(["local_variable_declaration", *TYPE_KINDS])
_THROWABLE = TypeRef("java.lang.Throwable")
_BINDING = ("if_statement", "while_statement", "for_statement", "do_statement")


@statement("block", "constructor_body")
def block(walk: Walk, node: Node, scope: Scope) -> None:
    execute_all(walk, node.named_children, scope.nested())


def execute_all(walk: Walk, statements: Iterable[Node], scope: Scope) -> None:
    # Every result of a lambda or a switch counts towards its type.
    is_focused = walk.focus is not None and walk.yields is None and isinstance(walk.returns, TypeRef)
    for node in statements:
        if is_focused and walk.skips(node):
            if walk.focus is not None and node.start_byte > walk.focus[1]:
                return
            test = node.child_by_field_name("condition") if node.type in _BINDING else None
            if node.type not in _DECLARING and not (test and has_patterns(test)):
                continue
        walk.execute(node, scope)


@statement("break_statement", "continue_statement", "line_comment", "block_comment")
def nothing(walk: Walk, node: Node, scope: Scope) -> None:
    pass


@statement("labeled_statement")
def labelled(walk: Walk, node: Node, scope: Scope) -> None:
    execute_all(walk, operands(node)[1:], scope)


@statement("local_variable_declaration")
def local_variables(walk: Walk, node: Node, scope: Scope) -> None:
    declared = _declared_type(walk, node, scope)
    for declarator in node.children_by_field_name("declarator"):
        _declare(walk, declarator, declared, scope)
        if declared == INT and flags_of(node) & FINAL and (value := declarator.child_by_field_name("value")):
            scope.finals = scope.finals | {name_of(declarator): value}


@statement("return_statement")
def return_statement(walk: Walk, node: Node, scope: Scope) -> None:
    for value in operands(node):
        if isinstance(walk.returns, TypeRef):
            walk.type_of(value, scope, walk.returns)
        else:
            walk.returns.append(walk.value(value, scope))


@statement("if_statement")
def if_statement(walk: Walk, node: Node, scope: Scope) -> None:
    branch: Node | None = node
    inner = scope
    while branch is not None and branch.type == "if_statement":  # a loop, since else-if chains can be long
        when_true, when_false = condition(walk, branch.child_by_field_name("condition"), inner)
        then, otherwise = branch.child_by_field_name("consequence"), branch.child_by_field_name("alternative")
        _substatement(walk, then, given(inner, when_true))
        inner = given(inner, when_false)
        if branch is node and (when_true or when_false):
            inner = inner.nested()
            ends = completes_normally(then), completes_normally(otherwise)
            scope.variables.update(when_true if ends == (True, False) else when_false if ends == (False, True) else {})
        branch = otherwise
    _substatement(walk, branch, inner)


@statement("while_statement", "do_statement", "for_statement")
def loop(walk: Walk, node: Node, scope: Scope) -> None:
    inner = scope.nested()
    for part in node.children_by_field_name("init"):
        walk.execute(part, inner)
    when_true, when_false = condition(walk, node.child_by_field_name("condition"), inner)
    inner = inner if node.type == "do_statement" else given(inner, when_true)
    for part in node.children_by_field_name("update"):
        walk.execute(part, inner)
    _substatement(walk, node.child_by_field_name("body"), inner)
    if when_false and not breaks_out(node):
        scope.variables.update(when_false)


@statement("enhanced_for_statement")
def for_each(walk: Walk, node: Node, scope: Scope) -> None:
    declared = _declared_type(walk, node, scope)
    source = walk.type_of(node.child_by_field_name("value"), scope)
    variable = array_of(declared, dimensions_of(node)) if declared else element_type(walk.table, source)
    _substatement(walk, node.child_by_field_name("body"), given(scope, {name_of(node): variable}))


@statement("try_with_resources_statement")
def try_with_resources(walk: Walk, node: Node, scope: Scope) -> None:
    inner = scope.nested()
    for part in operands(node):
        walk.execute(part, inner if part.type in ("resource_specification", "block") else scope)


@statement("resource")
def resource(walk: Walk, node: Node, scope: Scope) -> None:
    if node.child_by_field_name("type"):
        _declare(walk, node, _declared_type(walk, node, scope), scope)
    else:
        walk.execute(node.child(0), scope)


@statement("catch_clause")
def catch(walk: Walk, node: Node, scope: Scope) -> None:
    caught: Variables = {}
    for parameter in operands(node)[:-1]:
        unions = [part for part in operands(parameter) if part.type == "catch_type"]
        alternatives = [walk.read_type(written, scope) for union in unions for written in operands(union)]
        common = least_upper_bound(walk.table, alternatives)
        caught[name_of(parameter)] = _THROWABLE if common == UNKNOWN else common
    _substatement(walk, node.child_by_field_name("body"), given(scope, caught))


def _substatement(walk: Walk, node: Node | None, scope: Scope) -> None:
    if node is not None:
        execute_all(walk, (node,), scope)


def _declared_type(walk: Walk, node: Node, scope: Scope) -> TypeRef | None:
    """None for `var`, and for Lombok's `val`."""
    annotate(walk, node, scope)
    written = node.child_by_field_name("type")
    if written is not None and written.type == "type_identifier" and text_of(written) in ("var", "val"):
        return None
    return walk.read_type(written, scope)


def _declare(walk: Walk, declarator: Node, declared: TypeRef | None, scope: Scope) -> None:
    name, value = name_of(declarator), declarator.child_by_field_name("value")
    if declared is None:
        scope.variables[name] = walk.type_of(value, scope)
    else:
        scope.variables[name] = target = array_of(declared, dimensions_of(declarator))
        initialise(walk, value, target, scope)


def element_type(table: ClassTable, source: TypeRef) -> TypeRef:
    if (array := upper_bound(source)).kind == ARRAY:
        return array.args[0]
    iterable = as_super(table, source, "java.lang.Iterable")
    return UNKNOWN if iterable is None else iterable.args[0] if iterable.args else OBJECT
