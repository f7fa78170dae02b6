"""Blocks, locals and the simple statements."""

import re
from collections.abc import Callable, Iterable
from functools import partial

from msgspec.structs import replace
from tree_sitter import Node as JavaNode

from j2cs.catalog.declarations import FINAL, NAMED, PRIMITIVE, TypeRef
from j2cs.java.outline import flags_of, name_of
from j2cs.java.type_names import dimensions_of
from j2cs.java.types import BOOLEAN, STRING, UNKNOWN, array_of, boxed
from j2cs.syntax.parsing import operands, text_of
from j2cs.translate import tree
from j2cs.translate.comments import in_sequence
from j2cs.translate.context import STATEMENTS, Local, Translator, statement
from j2cs.translate.conversions import converted
from j2cs.translate.expansion import macro
from j2cs.translate.operands import DYNAMIC, UNUSED, Operand, Target
from j2cs.translate.strings import text
from j2cs.translate.tree import Imported, Node, Part, Variable
from j2cs.translate.type_mapping import csharp_type, is_boxed, variable_type

_EXPECTING_NULLS = (b"::nonNull", b"::isNull", b"nullsFirst", b"nullsLast")


def translate_statement(t: Translator, node: JavaNode) -> list[Node]:
    handler = STATEMENTS.get(node.type)
    has_own_error = node.has_error and not any(child.has_error and child.type in STATEMENTS for child in node.children)
    if handler is None or (
        has_own_error and node.type in ("expression_statement", "local_variable_declaration", "return_statement")
    ):
        return [tree.line(t.flagged(None, "This could not be read as a Java statement.", node))]
    with t.conditionally():
        return handler(t, node)


def translate_all(t: Translator, nodes: Iterable[JavaNode]) -> list[Node]:
    return in_sequence(t, nodes, partial(translate_statement, t))


def block_of(t: Translator, node: JavaNode | None) -> Node:
    """A statement as a block, which it need not be in Java."""
    if node is None or not node.is_named:
        return tree.block([])
    lines = translate_all(t, node.named_children if node.type in ("block", "constructor_body") else [node])
    return t.remarks.on(node, tree.block(lines))


def with_prelude(t: Translator, root: JavaNode | None, build: Callable[[], Node]) -> list[Node]:
    """A statement, after the variables that its expression `root` needs."""
    outer = t.prelude, t.changing
    prelude: list[Node] = []
    t.prelude, t.is_untouched = prelude, True
    note_changes(t, root)
    try:
        last = build()
        return [*prelude, last]
    finally:
        t.prelude, t.changing = outer


def note_changes(t: Translator, root: JavaNode | None) -> None:
    changes = t.changes.within(root) if root is not None and t.reassigned else ()
    t.changing = {change.name for change in changes if change.node != root} if changes else set()


def effect_of(t: Translator, node: JavaNode | None) -> list[Node]:
    def build() -> Node:
        value = t.operand(node, UNUSED)
        return tree.statements([]) if value.code.kind in ("name", "literal") else tree.discarded(value.code)

    return with_prelude(t, node, build)


def as_result(t: Translator, value: Operand, returns: Target) -> Node:
    """A lambda's result has exactly its Java type, since C# infers type arguments from it."""
    result = converted(t, value, returns)
    if (
        returns.is_precise
        and value.nullable
        and t.is_value(value.type)
        and is_boxed(returns.type)
        and not (returns.admits_null or t.is_lifted(returns.type))
    ):
        if any(map(t.mentions, _EXPECTING_NULLS)):
            t.lacking_null.add(returns.type.name)
        return tree.todo(
            "Java's function may give null here, which a C# type argument cannot hold: this throws then.", result.code
        )
    is_same = result.exact and boxed(result.type) == boxed(returns.type)
    if not returns.is_precise or is_same or UNKNOWN in (result.type, returns.type) or result.code.kind == "throw":
        return result.code
    return tree.cast(csharp_type(t, returns.type, returns.admits_null), result.code)


@statement("block")
def block(t: Translator, node: JavaNode) -> list[Node]:
    return [block_of(t, node)]


@statement("expression_statement")
def expression_statement(t: Translator, node: JavaNode) -> list[Node]:
    inner = node.child(0)
    return translate_statement(t, inner) if inner and inner.type == "switch_expression" else effect_of(t, inner)


@statement("local_variable_declaration")
def local_variables(t: Translator, node: JavaNode) -> list[Node]:
    lines: list[Node] = []
    for declarator in node.children_by_field_name("declarator"):
        value = declarator.child_by_field_name("value")
        lines += with_prelude(t, value, partial(_local_line, t, node, declarator))
    return lines


def _local_line(t: Translator, node: JavaNode, declarator: JavaNode) -> Node:
    return tree.line(*declaration(t, node, declarator), ";")


def declaration(t: Translator, node: JavaNode, declarator: JavaNode, may_be_const: bool = True) -> list[Part]:
    """`Type name = value`, for a local or a resource."""
    name, source = name_of(declarator), declarator.child_by_field_name("value")
    written = node.child_by_field_name("type")
    is_var = written is not None and text_of(written) == "var"
    declared = array_of(t.written_type(written), dimensions_of(declarator))
    declared = variable_type(t, declared, declarator)
    value = t.operand(source, None if is_var else Target(declared, is_boxed(declared))) if source else None
    declared = value.type if is_var and value else declared
    may_get_null = name in t.nulls.names or (value is not None and value.nullable)
    if t.is_value(declared):
        is_nullable = declared.kind != PRIMITIVE and (may_get_null or (is_boxed(declared) and not is_var))
    else:
        is_nullable = not t.is_optional(declared) and (may_get_null or (name in t.rebound and t.may_be_null(declared)))
    variable = t.declare(name, declared, is_nullable)
    shown: Part = csharp_type(t, declared, is_nullable)
    if value is None:
        return [shown, " ", tree.declare(variable)]
    is_evident = value.type == declared and value.exact and value.nullable == is_nullable
    if is_evident and (is_var or value.api == DYNAMIC or (value.code.kind == "new" and declared.kind == NAMED)):
        shown = "var"
    value = value if shown == "var" else converted(t, value, Target(declared, is_nullable))
    if _is_used_again(t, name, declared):
        value = macro(t, "usableOnce", [value]) or value
    known = t.locals[name].value
    if not variable.is_reassigned:
        t.locals[name] = Local(variable, replace(known, natural=value.natural and not is_nullable))
    if (
        may_be_const
        and flags_of(node) & FINAL
        and value.constant is not None
        and (declared.kind == PRIMITIVE or declared == STRING)
    ):
        t.locals[name] = Local(variable, replace(t.locals[name].value, constant=value.constant, nullable=False))
        return ["const ", csharp_type(t, declared), " ", tree.declare(variable), " = ", value.code]
    return [shown, " ", tree.declare(variable), " = ", value.code]


def _is_used_again(t: Translator, name: str, declared: TypeRef) -> bool:
    """Whether it is a stream that the code uses twice, and is ready for Java to refuse."""
    if not declared.name.startswith("java.util.stream.") or not declared.name.endswith("Stream") or t.member is None:
        return False
    code = text_of(t.member)
    return "IllegalStateException" in code and len(re.findall(rf"\b{re.escape(name)}\s*\.", code)) > 1


@statement("return_statement")
def return_statement(t: Translator, node: JavaNode) -> list[Node]:
    if jump := t.body.overruled:
        jump.after = jump.after or Variable("tryEnd", is_temporary=True)
        return [
            *(line for value in operands(node) for line in effect_of(t, value)),
            tree.line("goto ", jump.after, ";"),
        ]
    return returned(t, next(iter(operands(node)), None), t.body.returns)


def returned(t: Translator, source: JavaNode | None, returns: Target) -> list[Node]:
    if source is None:
        return [tree.line("return;")]
    return with_prelude(t, source, lambda: tree.line("return ", as_result(t, t.operand(source, returns), returns), ";"))


@statement("throw_statement")
def throw_statement(t: Translator, node: JavaNode) -> list[Node]:
    source = next(iter(operands(node)), None)
    return with_prelude(t, source, lambda: tree.line("throw ", t.operand(source).code, ";"))


@statement("if_statement")
def if_statement(t: Translator, node: JavaNode) -> list[Node]:
    def build() -> Node:
        parts: list[Part] = []
        branch: JavaNode | None = node
        while branch is not None and branch.type == "if_statement":
            test = branch.child_by_field_name("condition")
            note_changes(t, test)
            parts += ["if (", converted(t, test, Target(BOOLEAN)).code, ")"]
            t.prelude = None  # the later conditions are not always reached
            parts += [block_of(t, branch.child_by_field_name("consequence")), " else "]
            branch = branch.child_by_field_name("alternative")
        return tree.line(*parts, block_of(t, branch)) if branch is not None else tree.line(*parts[:-1])

    return with_prelude(t, node.child_by_field_name("condition"), build)


@statement("synchronized_statement")
def synchronized(t: Translator, node: JavaNode) -> list[Node]:
    lock = t.operand(operands(node)[0])
    code = (
        t.flagged(lock.code, "A struct cannot be locked: lock an object.", operands(node)[0])
        if t.is_value(lock.type)
        else lock.code
    )
    return [tree.line("lock (", code, ")", block_of(t, node.child_by_field_name("body")))]


@statement("assert_statement")
def assert_statement(t: Translator, node: JavaNode) -> list[Node]:
    """Off by default in both languages."""
    test, *message = operands(node)
    values = [converted(t, test, Target(BOOLEAN)).code, *(text(t, t.operand(part)).code for part in message)]
    callee = tree.member(Node("type", (Imported("System.Diagnostics", "Debug"),)), "Assert")
    return [tree.line(tree.call(callee, *values), ";")]
