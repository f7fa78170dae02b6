"""Files, namespaces, types and members: where the walk enters a new scope."""

from tree_sitter import Node

from j2cs.csharp.binder import Binder, rule
from j2cs.csharp.lambdas import async_result
from j2cs.csharp.nodes import (
    NAMESPACE_DECLARATIONS,
    TYPE_DECLARATIONS,
    child_of_type,
    children_of_type,
    declared_name,
    name_of,
)
from j2cs.csharp.own import read_parameters
from j2cs.csharp.patterns import written_type
from j2cs.csharp.scopes import NamespaceScope, TypeScope
from j2cs.csharp.statements import walk_statements
from j2cs.csharp.types import STRING, array_of
from j2cs.syntax.parsing import operands

_CODE = {
    "attribute_list",
    "base_list",
    "constructor_initializer",
    "type_parameter_constraints_clause",
    "explicit_interface_specifier",
    "block",
    "arrow_expression_clause",
    "accessor_list",
    "extension_body",
    "type_parameter_list",
}


@rule("compilation_unit")
def _file(binder: Binder, node: Node) -> None:
    binder.locals["args"] = array_of(STRING)
    children = node.named_children
    walk_statements(binder, [each.children[0] if each.type == "global_statement" else each for each in children])


@rule("using_directive")
def _using(binder: Binder, node: Node) -> None:
    for target in operands(node)[-1:]:
        binder.namespace.without_usings.type(target, binder.uses)


@rule(*NAMESPACE_DECLARATIONS)
def _namespace(binder: Binder, node: Node) -> None:
    scope = binder.index.scopes.get(node.start_byte)
    if isinstance(scope, NamespaceScope):
        outer = binder.namespace
        binder.scope = binder.namespace = scope
        body = node.child_by_field_name("body")
        binder.walk_each(body.named_children if body else operands(node)[1:])
        binder.scope = binder.namespace = outer


@rule(*TYPE_DECLARATIONS)
def _type(binder: Binder, node: Node) -> None:
    scope = binder.index.scopes.get(node.start_byte)
    if not isinstance(scope, TypeScope):
        return
    outer = binder.scope, binder.enclosing, binder.visible, binder.locals
    binder.scope, binder.enclosing, binder.visible, binder.locals = scope, scope.enclosing, {}, {}
    _member(binder, node)
    body = node.child_by_field_name("body")
    binder.walk_each(body.named_children if body else ())
    binder.scope, binder.enclosing, binder.visible, binder.locals = outer


@rule(
    "method_declaration",
    "local_function_statement",
    "constructor_declaration",
    "destructor_declaration",
    "operator_declaration",
    "conversion_operator_declaration",
    "property_declaration",
    "indexer_declaration",
    "event_declaration",
    "enum_member_declaration",
    "extension_declaration",
)
def _member(binder: Binder, node: Node) -> None:
    outer = binder.scope, binder.locals, binder.returns, binder.returned
    children = node.named_children
    kinds = [child.type for child in children]
    if "type_parameter_list" in kinds and node.type not in TYPE_DECLARATIONS:
        binder.scope = binder.scope.with_type_parameters(node)[0]
    binder.locals, binder.returned = binder.locals.copy(), None
    binder.returns = binder.type(node.child_by_field_name("returns") or node.child_by_field_name("type"))
    for child, kind in zip(children, kinds, strict=True):
        if kind in _CODE:
            binder.value(child)
        elif kind in ("parameter_list", "bracketed_parameter_list"):
            _parameters(binder, child)
        elif kind == "modifier" and name_of(child) == "async":
            binder.returns = async_result(binder.returns)
        elif kind == "receiver_parameter":
            binder.locals[declared_name(child)] = binder.type(child.child_by_field_name("type"))
    if (initial := node.child_by_field_name("value")) and initial.type != "arrow_expression_clause":
        binder.typed(initial, binder.returns)
    binder.scope, binder.locals, binder.returns, binder.returned = outer


@rule("field_declaration", "event_field_declaration")
def _field(binder: Binder, node: Node) -> None:
    outer, binder.locals = binder.locals, binder.locals.copy()
    binder.walk(node.named_children)
    binder.locals = outer


@rule("accessor_declaration")
def _accessor(binder: Binder, node: Node) -> None:
    outer, binder.locals = binder.locals, binder.locals.copy()
    if declared_name(node) != "get":
        binder.locals["value"] = binder.returns
    if not (binder.enclosing and binder.members.named(binder.enclosing[0].this, "field")):
        binder.locals["field"] = binder.returns
    binder.walk(node.named_children)
    binder.locals = outer


@rule("type_parameter_constraints_clause")
def _constraints(binder: Binder, node: Node) -> None:
    for constraint in node.named_children:
        written_type(binder, constraint)


@rule("type_parameter")
def _type_parameter(binder: Binder, node: Node) -> None:
    binder.walk(children_of_type(node, "attribute_list"))


@rule("explicit_interface_specifier")
def _explicit_interface(binder: Binder, node: Node) -> None:
    binder.type(node.children[0])


def _parameters(binder: Binder, node: Node) -> None:
    parameters = read_parameters(node, binder.scope, binder.uses)[0]
    for child in node.named_children:
        if child.type == "attribute_list":
            binder.value(child)
        elif child.type == "parameter" and child.child_count > 2:
            binder.walk(part for part in child.children if part.type == "attribute_list")
            if child_of_type(child, "="):
                binder.typed(child.children[-1])
    binder.locals.update({parameter.name: parameter.type for parameter in parameters})
