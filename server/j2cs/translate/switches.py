"""Switch statements and expressions."""

from functools import reduce
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace
from tree_sitter import Node as JavaNode

from j2cs.catalog.declarations import PRIMITIVE
from j2cs.java.attribution.flow import completes_normally
from j2cs.java.relations import classes_of, least_upper_bound
from j2cs.java.types import BOOLEAN, BYTE, INT, NULL, OBJECT, STRING, UNKNOWN, unboxed
from j2cs.syntax.parsing import operands, text_of
from j2cs.translate import tree
from j2cs.translate.comments import in_sequence
from j2cs.translate.context import Jump, Translator, expression, statement
from j2cs.translate.conversions import converted, null_pointer, unwrapped
from j2cs.translate.loops import leavable, leave
from j2cs.translate.operands import ACTS, Operand, Target
from j2cs.translate.operators import unified
from j2cs.translate.patterns import erased_test, pattern
from j2cs.translate.shapes import is_enum_class
from j2cs.translate.statements import returned, translate_all, with_prelude
from j2cs.translate.tree import Imported, Node, Part, Variable
from j2cs.translate.type_mapping import csharp_type

_BY_NAME = "java.lang.Enum#name()"  # an enum that becomes a class is switched on by its name


class _Labels(NamedTuple):
    patterns: list[Node]
    guard: Node | None
    is_default: bool


@statement("switch_expression")
def switch_statement(t: Translator, node: JavaNode) -> list[Node]:
    return with_prelude(t, node.child_by_field_name("condition"), lambda: _sections(t, node, Jump("switch")))


@expression("switch_expression")
def switch_expression(t: Translator, node: JavaNode, target: Target | None) -> Operand:
    cases = [case for case in _cases(node) if not case.is_extra]
    if cases and all(case.type == "switch_rule" and operands(case)[-1].type != "block" for case in cases):
        return _arms(t, node, cases, target)
    hoists = t.can_hoist
    result = (
        least_upper_bound(t.table, options)
        if len(options := [t.solved(o) for o in t.facts.results.get(node.id, [UNKNOWN])]) > 1
        else options[0]
    )
    result = target.type if target and target.type.kind != PRIMITIVE and target.type != OBJECT else result
    wanted = Target(result, result.kind != PRIMITIVE and b"null" in (node.text or b""))
    is_nullable = wanted.admits_null or t.may_be_null(result)
    shown = csharp_type(t, result, wanted.admits_null)
    if not hoists or t.prelude is None:
        with t.inside(wanted):
            body = _sections(t, node, Jump("yield", deliver=lambda value: returned(t, value, wanted)))
        function = tree.cast(tree.generic(Imported("System", "Func"), [shown]), tree.function([], tree.block([body])))
        return Operand(tree.call(function), result, ACTS, is_nullable)
    variable, prelude = Variable("result", is_temporary=True), t.prelude

    def deliver(value: JavaNode) -> list[Node]:
        lines = with_prelude(t, value, lambda: tree.line(variable, " = ", converted(t, value, wanted).code, ";"))
        nearest = next(other for other in reversed(t.body.jumps) if other.kind != "label")
        return [*lines, tree.line("break;") if nearest is jump else leave(jump, "switchEnd")]

    jump = Jump("yield", deliver=deliver)
    lines = [tree.local(shown, variable), _sections(t, node, jump)]
    prelude += lines
    t.is_untouched = True
    return Operand(tree.name(variable), result, nullable=is_nullable)


@statement("yield_statement")
def yield_statement(t: Translator, node: JavaNode) -> list[Node]:
    deliver = next((jump.deliver for jump in reversed(t.body.jumps) if jump.deliver), None)
    if deliver is None or not operands(node):
        return [tree.line(t.flagged(None, "There is no switch to yield to.", node))]
    return deliver(operands(node)[0])


def _cases(node: JavaNode) -> list[JavaNode]:
    body = node.child_by_field_name("body")
    return body.named_children if body else []


def _has_patterns(node: JavaNode) -> bool:
    return any(part.type == "pattern" for case in _cases(node) if case.children for part in case.children[0].children)


def _selector(t: Translator, node: JavaNode) -> Operand:
    value = t.operand(node.child_by_field_name("condition"))
    has_null = any(text_of(case.children[0]).startswith("case null") for case in _cases(node) if case.children)
    if any(map(is_enum_class, classes_of(t.table, value.type))) and not (_has_patterns(node) or has_null):
        return Operand(tree.call(tree.member(value.code, "Name")), STRING, value.effect, api=_BY_NAME)
    if has_null:
        return value
    if value.nullable and not t.is_value(value.type) and t.catches_null_pointers:
        return replace(value, code=tree.binary(value.code, "??", null_pointer()))
    return converted(t, value, Target(INT, is_precise=True)) if unboxed(value.type) == BYTE else unwrapped(t, value)


def _labels(t: Translator, case: JavaNode, selector: Operand) -> _Labels:
    patterns: list[Node] = []
    instances: list[Node] = []
    guard, is_default = None, False
    for label in [part for part in operands(case) if part.type == "switch_label"]:
        is_default |= text_of(label).endswith("default")
        for part in operands(label):
            if part.type == "guard":
                written = converted(t, operands(part)[0], Target(BOOLEAN)).code
                guard = tree.binary(guard, "&&", written) if guard else written
            elif part.type == "pattern":
                test, guard = _case_pattern(t, part, selector)
                patterns.append(test)
            elif selector.api == _BY_NAME and part.type != "null_literal":
                patterns.append(Node("call", ("nameof(", t.operand(part).code, ")")))
            elif text_of(part) != "default":
                value = converted(t, part, Target(selector.type, admits_null=True))
                is_constant = (
                    value.constant is not None
                    or value.type == NULL
                    or (
                        t.is_value(value.type) and value.type.kind != PRIMITIVE and tree.bare(value.code).kind != "call"
                    )
                )
                (patterns if is_constant else instances).append(value.code)
    if instances:  # a pattern can name neither a constant of an enum that becomes a class, nor what is not ported
        item = Variable("item", is_temporary=True)
        subject = (
            tree.name(item)
            if t.is_value(selector.type) or selector.type == STRING
            else tree.cast(tree.literal("object"), tree.name(item))
        )
        tests = [tree.binary(subject, "==", each) for each in (*patterns, *instances)]
        patterns, guard = (
            [Node("pattern", ("var ", tree.declare(item)))],
            reduce(lambda a, b: tree.binary(a, "||", b), tests),
        )
    return _Labels([] if is_default else patterns, guard, is_default)


def _case_pattern(t: Translator, node: JavaNode, selector: Operand) -> tuple[Node, Node | None]:
    """The pattern, and the guard that it needs."""
    item, parts = Variable("item", is_temporary=True), [part for inner in operands(node) for part in operands(inner)]
    if len(parts) == 2 and (guard := erased_test(t, Operand(tree.name(item), selector.type), *parts)):
        return Node("pattern", ("var ", tree.declare(item))), guard
    return pattern(t, node), None


def _arms(t: Translator, node: JavaNode, cases: list[JavaNode], target: Target | None) -> Operand:
    selector = _selector(t, node)
    heads, values = [], {}
    thrown: dict[int, Node] = {}
    with t.conditionally():
        for index, case in enumerate(cases):
            heads.append(_labels(t, case, selector))
            body = operands(case)[-1]
            if body.type == "throw_statement":
                thrown[index] = Node("throw", ("throw ", t.operand(operands(body)[0]).code))
            else:
                values[index] = t.operand(body.child(0), target)
        if not values:
            return t.untranslated(node, "The switch has no result.")
        converted_values, result = unified(t, list(values.values()), target)
    codes = thrown | {index: value.code for index, value in zip(values, converted_values, strict=True)}
    arms = []
    for index in sorted(codes, key=lambda index: (heads[index].is_default, index)):
        patterns, guard, is_default = heads[index]
        tests: list[Part] = ["_"] if is_default else tree.listed(patterns, " or ")
        arms.append(Node("scope", (*tests, *((" when ", guard) if guard else ()), " => ", codes[index], ",")))
    code = Node("switch", (tree.operand(selector.code, tree.RANGE), " switch", tree.block(arms)), tree.SWITCH)
    return replace(result, code=code, effect=ACTS)


def _sections(t: Translator, node: JavaNode, jump: Jump) -> Node:
    selector = _selector(t, node)
    cases = [case for case in _cases(node) if not case.is_extra]
    heads: dict[int, _Labels] = {}
    successors = {case.id: following for case, following in pairwise(cases)}

    def head(case: JavaNode) -> _Labels:
        if case.id not in heads:
            heads[case.id] = _labels(t, case, selector)
        return heads[case.id]

    def section(case: JavaNode) -> list[Node]:
        patterns, guard, is_default = head(case)
        when: tuple[Part, ...] = (" when ", guard) if guard else ()
        labels = [tree.line("default:")] if is_default else [tree.line("case ", test, *when, ":") for test in patterns]
        parts = [part for part in case.named_children if part.type != "switch_label"]
        if case.is_error or (case.type == "switch_rule" and not parts):
            return [tree.line(t.flagged(None, "This could not be read as a case.", case))]
        following = successors.get(case.id)
        if case.type == "switch_rule" and jump.deliver and parts[-1].type == "expression_statement":
            body = jump.deliver(parts[-1].children[0])
        else:
            is_braced = case.type == "switch_rule" and parts[-1].type == "block"
            body = translate_all(t, parts[-1].named_children if is_braced else parts)
            if following is not None and case.type != "switch_rule" and all(part.is_extra for part in parts):
                return [*labels, *body]
            if completes_normally(case):
                body.append(_ending(None if case.type == "switch_rule" or following is None else head(following)))
        is_scoped = case.type == "switch_rule" and any(tree.declared_in(line) for line in body)
        return [
            Node(
                "scope" if tree.declared_in(labels[0]) else "syntax",
                (tree.statements(labels), tree.block(body) if is_scoped else Node("section", tuple(body))),
            )
        ]

    def build() -> list[Node]:
        with t.conditionally():
            sections = in_sequence(t, _cases(node), section)
        is_exhaustive = jump.deliver is not None or _has_patterns(node)
        if is_exhaustive and not any(labels.is_default for labels in heads.values()):
            failure = tree.new(Node("type", (Imported("System.Diagnostics", "UnreachableException"),)))
            sections.append(tree.line("default:", Node("section", (tree.line("throw ", failure, ";"),))))
        return [tree.line("switch (", selector.code, ")", tree.block(sections))]

    return tree.statements(leavable(t, jump, build))


def _ending(next_section: _Labels | None) -> Node:
    """C# does not fall through by itself."""
    if next_section is None:
        return tree.line("break;")
    if not next_section.patterns:
        return tree.line("goto default;")
    if next_section.guard is None and next_section.patterns[0].kind != "pattern":
        return tree.line("goto case ", next_section.patterns[0], ";")
    return tree.line(tree.todo("C# cannot fall through into a case that is no constant.", tree.literal("break")), ";")
