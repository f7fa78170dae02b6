"""The little of flow analysis that scopes and lambda shapes depend on (JLS 14.22)."""

from collections.abc import Iterator

from tree_sitter import Node

from j2cs.syntax.parsing import operands, text_of

_JUMPS = ("return_statement", "throw_statement", "break_statement", "continue_statement", "yield_statement")
_LOOPS = ("while_statement", "for_statement", "do_statement")
_OWN_BODY = ("lambda_expression", "class_body", "expression_statement", "local_variable_declaration")


def completes_normally(node: Node | None) -> bool:
    if node is None:
        return True
    kind = node.type
    if kind in ("block", "switch_block_statement_group", "switch_rule", "finally_clause", "catch_clause"):
        statements = operands(node)
        return not statements or completes_normally(statements[-1])
    if kind == "if_statement":
        branches = [node.child_by_field_name(branch) for branch in ("consequence", "alternative")]
        return any(map(completes_normally, branches))
    if kind in _LOOPS:
        condition = node.child_by_field_name("condition")
        return (condition is not None and text_of(condition).strip("() ") != "true") or breaks_out(node)
    if kind == "synchronized_statement":
        return completes_normally(node.child_by_field_name("body"))
    if kind in ("try_statement", "try_with_resources_statement"):
        paths = [part for part in operands(node) if part.type in ("block", "catch_clause")]
        endings = [part for part in operands(node) if part.type == "finally_clause"]
        return any(map(completes_normally, paths)) and all(map(completes_normally, endings))
    if kind == "switch_expression" and (body := node.child_by_field_name("body")) and (cases := operands(body)):
        has_default = any("default" in text_of(case.children[0]).split() for case in cases)
        last = cases if cases[0].type == "switch_rule" else cases[-1:]
        return not has_default or any(map(completes_normally, last)) or breaks_out(node)
    return kind not in _JUMPS


def breaks_out(statement: Node) -> bool:
    inner = (*_LOOPS, "enhanced_for_statement", "switch_expression")
    return any(True for _ in _found_in(statement, "break_statement", inner))


def returns_in(body: Node) -> Iterator[Node]:
    return _found_in(body, "return_statement", ())


def _found_in(root: Node, wanted: str, opaque: tuple[str, ...]) -> Iterator[Node]:
    pending = root.named_children[:]
    while pending:
        node = pending.pop()
        if node.type == wanted:
            yield node
        elif node.type not in _OWN_BODY and node.type not in opaque:
            pending += node.named_children
