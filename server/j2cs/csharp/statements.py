"""Statements."""

from tree_sitter import Node

from j2cs.csharp.binder import Binder, rule
from j2cs.csharp.lambdas import give_back
from j2cs.csharp.members import Candidate
from j2cs.csharp.nodes import child_of_type, declared_name, name_of
from j2cs.csharp.own import read_member
from j2cs.csharp.patterns import declare, match, written_type
from j2cs.csharp.types import INT, SOME_CONSTANT, UNKNOWN
from j2cs.syntax.parsing import operands


@rule("block", "for_statement", "while_statement", "using_statement", "fixed_statement", "catch_clause")
def _block(binder: Binder, node: Node) -> None:
    outer, binder.locals = binder.locals, binder.locals.copy()
    walk_statements(binder, node.named_children)
    binder.locals = outer


def walk_statements(binder: Binder, statements: list[Node]) -> None:
    for statement in statements:
        if statement.type == "local_function_statement":  # it can be called before it is declared
            name = declared_name(statement)
            binder.locals[name] = Candidate(read_member(statement, binder.scope, None, name), {})
    binder.walk_each(statements)


@rule("variable_declaration")
def _variables(binder: Binder, node: Node) -> None:
    declared = written_type(binder, node)
    for declarator in node.named_children[1:]:
        if declarator.type == "variable_declarator":
            parts = declarator.children
            declare(binder, parts[0], declared or UNKNOWN)
            if len(parts) > 1:
                initial = binder.typed(parts[-1], declared or UNKNOWN)
                if declared is None:
                    declare(binder, parts[0], initial)
                elif declared == INT and (before := node.prev_sibling) and name_of(before) == "const":
                    declare(binder, parts[0], SOME_CONSTANT)


@rule("catch_declaration")
def _catch(binder: Binder, node: Node) -> None:
    declare(binder, node.child_by_field_name("name"), binder.type(node.child_by_field_name("type")))


@rule("if_statement")
def _if(binder: Binder, node: Node) -> None:
    branch: Node | None = node
    while branch and branch.type == "if_statement":  # there may be thousands of `else if`
        binder.typed(branch.child_by_field_name("condition"))
        binder.value(branch.child_by_field_name("consequence"))
        branch = branch.child_by_field_name("alternative")
    binder.value(branch)


@rule("foreach_statement")
def _foreach(binder: Binder, node: Node) -> None:
    outer, binder.locals = binder.locals, binder.locals.copy()
    element = binder.members.element(binder.typed(node.child_by_field_name("right")))
    variable = node.child_by_field_name("left")
    if variable and variable.type == "identifier":
        declare(binder, variable, written_type(binder, node) or element)
    else:
        binder.typed(variable, element)
    binder.value(node.child_by_field_name("body"))
    binder.locals = outer


@rule("switch_statement")
def _switch(binder: Binder, node: Node) -> None:
    subject = binder.typed(node.child_by_field_name("value"))
    outer, binder.locals = binder.locals, binder.locals.copy()
    for section in operands(node.child_by_field_name("body") or node):
        parts = operands(section)
        if parts and child_of_type(section, "case"):
            match(binder, parts.pop(0), subject)
        walk_statements(binder, parts)
    binder.locals = outer


@rule("return_statement", "arrow_expression_clause")
def _return(binder: Binder, node: Node) -> None:
    for expression in operands(node):
        give_back(binder, expression)


@rule("yield_statement")
def _yield(binder: Binder, node: Node) -> None:
    for expression in operands(node):
        binder.typed(expression, binder.members.element(binder.returns))


@rule("labeled_statement")
def _labeled(binder: Binder, node: Node) -> None:
    binder.walk(node.named_children[1:])


@rule("goto_statement")
def _goto(binder: Binder, node: Node) -> None:
    if child_of_type(node, "case"):
        binder.walk(node.named_children)
