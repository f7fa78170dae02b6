"""Loops, labels and the jumps out of them."""

import re
from collections.abc import Callable

from msgspec.structs import replace
from tree_sitter import Node as JavaNode

from j2cs.catalog.declarations import NAMED, PRIMITIVE, VARIABLE, TypeRef
from j2cs.java.attribution.statements import element_type
from j2cs.java.outline import name_of
from j2cs.java.relations import as_super
from j2cs.java.type_names import dimensions_of
from j2cs.java.types import BOOLEAN, array_of
from j2cs.syntax.parsing import operands, text_of
from j2cs.translate import tree
from j2cs.translate.binding import narrowed_to
from j2cs.translate.context import Jump, Local, Translator, statement
from j2cs.translate.conversions import converted
from j2cs.translate.expansion import macro
from j2cs.translate.operands import Operand, Target
from j2cs.translate.statements import block_of, declaration, effect_of, note_changes, translate_statement, with_prelude
from j2cs.translate.tree import Imported, Node, Part, Variable
from j2cs.translate.type_mapping import concrete, csharp_type, denotable, has_null_elements, is_open

_LOOPS = ("while_statement", "do_statement", "for_statement", "enhanced_for_statement", "labeled_statement")


@statement("while_statement")
def while_loop(t: Translator, node: JavaNode) -> list[Node]:
    before: list[Node] = []

    def build(body: Callable[[], Node]) -> Node:
        test = _test(t, node)
        matched = [variable for variable in tree.declared_in(test) if not variable.is_temporary]
        if not matched or not text_of(node.child_by_field_name("condition") or node).startswith("(!("):
            return Node("scope", ("while (", test, ")", body()))
        # Java keeps the variables of the pattern that ends the loop, and C# does not.
        ending = []
        for inner in (variable for variable in matched if t.locals[variable.name].variable is variable):
            known = t.locals[inner.name].value
            outer = t.declare(inner.name, known.type, known.nullable)
            before.append(tree.local(csharp_type(t, known.type), outer))
            ending.append(tree.line(outer, " = ", inner, ";"))
        leaving = tree.line("if (", tree.negation(test), ")", tree.block([*ending, tree.line("break;")]))
        return Node("scope", ("while (true)", tree.block([leaving, *tree.flattened(body().parts)])))

    loop = _loop(t, build, node)
    return [*before, *loop]


@statement("do_statement")
def do_loop(t: Translator, node: JavaNode) -> list[Node]:
    return _loop(t, lambda body: Node("scope", ("do", body(), " while (", _test(t, node), ");")), node)


@statement("for_statement")
def for_loop(t: Translator, node: JavaNode) -> list[Node]:
    before: list[Node] = []

    def build(body: Callable[[], Node]) -> Node:
        start: list[Part] = []
        for part in node.children_by_field_name("init"):
            if part.type != "local_variable_declaration":
                before.extend(effect_of(t, part))
                continue
            declarators = part.children_by_field_name("declarator")
            lines = [declaration(t, part, declarator, may_be_const=False) for declarator in declarators]
            if len(lines) == 1 or all(line[0] == lines[0][0] != "var" for line in lines):
                start = [*lines[0], *(piece for line in lines[1:] for piece in (", ", *line[2:]))]
            else:
                before.extend(tree.line(*line, ";") for line in lines)
            _note_counter(t, node, declarators[0])
        if not start and (expressions := _as_expressions(before)) is not None:
            start = tree.listed(expressions)
            before.clear()
        test: list[Part] = [" ", _test(t, node)] if node.child_by_field_name("condition") else []
        steps = list(
            tree.flattened(line for part in node.children_by_field_name("update") for line in effect_of(t, part))
        )
        updates = _as_expressions(steps)
        if updates is None:
            action = Node("type", (Imported("System", "Action"),))
            updates = [tree.call(tree.cast(action, tree.function([], tree.block(steps))))]
        return Node(
            "scope", ("for (", *start, ";", *test, "; " if updates else ";", *tree.listed(updates), ")", body())
        )

    loop = _loop(t, build, node)
    return [*before, *loop]


@statement("enhanced_for_statement")
def for_each(t: Translator, node: JavaNode) -> list[Node]:
    name, written = name_of(node), node.child_by_field_name("type")

    def build(body: Callable[[], Node]) -> Node:
        source = t.operand(node.child_by_field_name("value"))
        if walk := _special_walk(t, node, source):
            source = replace(source, code=(macro(t, walk, [source]) or source).code)
        walked = denotable(t, source.type)
        element = denotable(t, element_type(t.table, walked if is_open(t, walked) else concrete(t, walked)))
        if walked.kind in (NAMED, VARIABLE):
            source = converted(t, source, Target(TypeRef("java.lang.Iterable", (element,))))
        is_var = written is not None and written.id not in t.facts.types
        declared = element if is_var else array_of(t.written_type(written), dimensions_of(node))
        is_lifted = source.type.name == "[]" and element.kind != PRIMITIVE and has_null_elements(t, element)
        is_nullable = t.may_be_null(declared) or (is_lifted and declared.kind != PRIMITIVE)
        item = Variable("item", is_temporary=True)
        value = converted(t, Operand(tree.name(item), element, nullable=is_lifted), Target(declared, is_nullable))
        value = narrowed_to(t, value, declared) if declared.kind != PRIMITIVE else value
        shown = "var" if is_var else csharp_type(t, declared, is_nullable)
        variable = t.declare(name, declared, is_nullable)
        if value.code == tree.name(item) and not any(each.name == name for each in t.changes.within(node)):
            variable.is_reassigned = False
            return Node("scope", ("foreach (", shown, " ", tree.declare(variable), " in ", source.code, ")", body()))
        inner = tree.block([tree.local(shown, variable, value.code), *tree.flattened(body().parts)])
        return Node("scope", ("foreach (var ", tree.declare(item), " in ", source.code, ")", inner))

    return with_prelude(t, node.child_by_field_name("value"), lambda: tree.statements(_loop(t, build, node)))


def _special_walk(t: Translator, loop: JavaNode, source: Operand) -> str | None:
    """The macro for a loop that changes its collection, which .NET's enumerators notice at other times."""
    written, code = text_of(loop.child_by_field_name("value") or loop), text_of(loop)
    if f"{written}.set(" in code:
        return "liveItems"
    owner = re.sub(r"\.(?:keySet|entrySet|values)\(\)$", "", written)
    is_collection = as_super(t.table, source.type, "java.util.Collection") is not None
    is_removing = is_collection and f"{owner}.remove(" in code
    return "failFast" if is_removing and t.mentions(b"ConcurrentModificationException") else None


@statement("labeled_statement")
def labelled(t: Translator, node: JavaNode) -> list[Node]:
    label, *rest = operands(node)
    if not rest:
        return []
    if rest[0].type in _LOOPS:
        t.body.labels.append(text_of(label))
        return translate_statement(t, rest[0])
    jump = Jump("label", [*t.body.labels, text_of(label)])
    return leavable(t, jump, lambda: translate_statement(t, rest[0]))


@statement("break_statement", "continue_statement")
def jump_statement(t: Translator, node: JavaNode) -> list[Node]:
    keyword, label = node.children[0].type, "".join(map(text_of, operands(node)))
    kinds = ("loop", "switch", "yield") if keyword == "break" else ("loop",)
    nearest = next((jump for jump in reversed(t.body.jumps) if jump.kind in kinds), None)
    target = next((jump for jump in reversed(t.body.jumps) if label in jump.labels), None) if label else nearest
    if target is nearest or target is None:
        is_lost = label and target is None
        return [
            tree.line(
                t.flagged(tree.literal(keyword), "The label is not declared here.", node) if is_lost else keyword, ";"
            )
        ]
    if keyword == "break":
        return [leave(target, f"{label}End")]
    target.again = target.again or Variable(f"{label}Next", is_temporary=True)
    return [tree.line("goto ", target.again, ";")]


def leave(jump: Jump, name: str) -> Node:
    jump.after = jump.after or Variable(name, is_temporary=True)
    return tree.line("goto ", jump.after, ";")


def leavable(t: Translator, jump: Jump, build: Callable[[], list[Node]]) -> list[Node]:
    t.body.labels = []
    t.body.jumps.append(jump)
    try:
        lines = build()
    finally:
        t.body.jumps.pop()
    return [*lines, tree.line(tree.declare(jump.after), ":;")] if jump.after else lines


def _loop(t: Translator, build: Callable[[Callable[[], Node]], Node], node: JavaNode) -> list[Node]:
    jump = Jump("loop", t.body.labels)

    def body() -> Node:
        inner = block_of(t, node.child_by_field_name("body"))
        return Node("block", (*inner.parts, tree.line(tree.declare(jump.again), ":;"))) if jump.again else inner

    return leavable(t, jump, lambda: [build(body)])


def _test(t: Translator, node: JavaNode) -> Node:
    test = node.child_by_field_name("condition")
    note_changes(t, test)
    return converted(t, test, Target(BOOLEAN)).code


def _as_expressions(lines: list[Node]) -> list[Node] | None:
    """The statements without their semicolons, if all are expressions."""
    lines = list(tree.flattened(lines))
    if all(line.kind == "statement" and line.parts[-1:] == (";",) and line.parts[1:2] != (" ",) for line in lines):
        return [Node("syntax", line.parts[:-1]) for line in lines]
    return None


def _note_counter(t: Translator, loop: JavaNode, declarator: JavaNode) -> None:
    """`for (int i = 0; i < n; i++)` never makes `i` negative."""
    name, start = name_of(declarator), declarator.child_by_field_name("value")
    changes = [text_of(change.node) for change in t.changes.within(loop) if change.name == name]
    is_counter = changes in ([f"{name}++"], [f"++{name}"])
    if is_counter and start is not None and text_of(start).isdigit():
        t.locals[name] = Local(t.locals[name].variable, replace(t.locals[name].value, natural=True))
