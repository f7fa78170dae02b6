"""`try`: its resources and its `finally`."""

from tree_sitter import Node as JavaNode

from j2cs.java.attribution.flow import completes_normally, returns_in
from j2cs.java.outline import name_of
from j2cs.java.source_class import SourceClass
from j2cs.java.types import UNKNOWN
from j2cs.syntax.parsing import operands
from j2cs.syntax.searching import captures, nodes_at
from j2cs.translate import tree
from j2cs.translate.calls import call_by_name
from j2cs.translate.catches import catch_clause
from j2cs.translate.context import Jump, Translator, statement
from j2cs.translate.expansion import macro
from j2cs.translate.loops import leavable
from j2cs.translate.operands import UNUSED, Operand
from j2cs.translate.statements import block_of, declaration
from j2cs.translate.tree import Imported, Node, Part, Variable

_EXCEPTION = Node("type", (Imported("System", "Exception"),))


@statement("try_statement", "try_with_resources_statement")
def try_statement(t: Translator, node: JavaNode) -> list[Node]:
    last = operands(node)[-1]
    if last.type != "finally_clause":
        return _tried(t, node, [])
    ending = operands(last)[0]
    always_returns = any(True for _ in returns_in(ending)) and not completes_normally(ending)
    if always_returns and not captures("[(break_statement) (continue_statement)] @jump", node):
        return _overruled(t, node, ending)
    if any(True for _ in returns_in(ending)) and not any(map(_has_jumps, operands(node)[:-1])):
        return _resumed(t, node, ending)
    return _tried(t, node, [last])


def _has_jumps(node: JavaNode) -> bool:
    return any(nodes_at(rb"return|break|continue", node, "return_statement", "break_statement", "continue_statement"))


def _resumed(t: Translator, node: JavaNode, ending: JavaNode) -> list[Node]:
    """C# cannot return from a `finally`, so that runs after the `try`, and the exception waits."""
    failure, caught = Variable("failure", is_temporary=True), Variable("e", is_temporary=True)
    holder = Node("type", (Imported("System.Runtime.ExceptionServices", "ExceptionDispatchInfo"),))
    noting = tree.line(failure, " = ", tree.call(tree.member(holder, "Capture"), tree.name(caught)), ";")
    clause = Node("scope", (" catch (", _EXCEPTION, " ", tree.declare(caught), ")", tree.block([noting])))
    tried = tree.line("try", tree.block(_tried(t, node, [])), clause)
    return [
        tree.local(holder, failure, tree.literal("null")),
        tried,
        block_of(t, ending),
        tree.line(failure, "?.Throw();"),
    ]


def _overruled(t: Translator, node: JavaNode, ending: JavaNode) -> list[Node]:
    """A `finally` that always returns discards the result and the exception of all before it."""
    jump = Jump("label")
    outer, t.body.overruled = t.body.overruled, jump
    try:
        lines = leavable(t, jump, lambda: [tree.line("try", tree.block(_tried(t, node, [])), " catch", tree.block([]))])
    finally:
        t.body.overruled = outer
    return [*lines, *tree.flattened(block_of(t, ending).parts)]


def _tried(t: Translator, node: JavaNode, endings: list[JavaNode]) -> list[Node]:
    resources = node.child_by_field_name("resources")
    body = _guarded(t, operands(resources) if resources else [], node.child_by_field_name("body"))
    catches = [part for part in operands(node) if part.type == "catch_clause"]
    parts: list[Part] = [
        catch_clause(t, clause, catches[:index], catches[index + 1 :]) for index, clause in enumerate(catches)
    ]
    for clause in endings:
        keyword = tree.literal(" finally")
        if any(True for _ in returns_in(clause)):
            keyword = t.flagged(keyword, "C# cannot return from a finally block.", None)
        parts += [keyword, block_of(t, operands(clause)[0])]
    if not parts:
        return list(tree.flattened(body.parts)) if resources else [body]
    return [tree.line("try", body, *parts)]


def _guarded(t: Translator, resources: list[JavaNode], body: JavaNode | None) -> Node:
    if not resources:
        return block_of(t, body)
    resource = resources[0]
    declared = declaration(t, resource, resource, may_be_const=False) if resource.child_by_field_name("type") else None
    value = t.locals[name_of(resource)].value if declared else t.operand(resource.child(0))
    closing = call_by_name(t, value, "close", [], UNUSED)
    inner = _guarded(t, resources[1:], body)
    if closing and _may_hide_failure(t, value):
        return _suppressing(t, declared, value, closing, inner)
    if closing is None or (tree.bare(closing.code).kind == "call" and "Dispose" in tree.words(closing.code)):
        is_stacked = (
            len(resources) > 1
            and len(inner.parts) == 1
            and isinstance(inner.parts[0], Node)
            and inner.parts[0].parts[:1] == ("using (",)
        )
        used = tree.statements(tree.flattened(inner.parts)) if is_stacked else inner
        return tree.block([Node("scope", ("using (", *(declared or [value.code]), ")", used))])
    opening = [tree.line(*declared, ";")] if declared else []
    ending = tree.block([tree.discarded(closing.code)])
    if not ending.parts:
        return tree.block([tree.block([*opening, *tree.flattened(inner.parts)])])
    if value.nullable:
        ending = tree.block([tree.line("if (", value.code, " != null)", ending)])
    return tree.block([*opening, tree.line("try", inner, " finally", ending)])


def _may_hide_failure(t: Translator, resource: Operand) -> bool:
    """With `using`, an exception from `close` replaces the body's. Java keeps the body's."""
    symbol = t.table.find(resource.type.name)
    written = symbol.outline.members.get("close", ()) if isinstance(symbol, SourceClass) else ()
    return t.mentions(b"getSuppressed") or any(captures("(throw_statement) @throw", each.node) for each in written)


def _suppressing(t: Translator, declared: list[Part] | None, resource: Operand, closing: Operand, body: Node) -> Node:
    failure, caught = Variable("failure", is_temporary=True), Variable("e", is_temporary=True)
    action = closing.code if closing.code.kind == "call" else tree.block([tree.discarded(closing.code)])
    close = Operand(tree.function([], action), UNKNOWN)
    ending = tree.discarded((macro(t, "closeAfter", [close, Operand(tree.name(failure), UNKNOWN)]) or closing).code)
    if resource.nullable:
        ending = tree.line("if (", resource.code, " != null)", tree.block([ending]))
    noting = tree.block([tree.line(failure, " = ", caught, ";"), tree.line("throw;")])
    clause = Node("scope", (" catch (", _EXCEPTION, " ", tree.declare(caught), ")", noting))
    opening = [tree.line(*declared, ";")] if declared else []
    opening.append(tree.local(_EXCEPTION, failure, tree.literal("null")))
    return tree.block([tree.block([*opening, tree.line("try", body, clause, " finally", tree.block([ending]))])])
