"""Writes a JUnit class as an xUnit one."""

from collections.abc import Iterator

from tree_sitter import Node as JavaNode

from j2cs.catalog.declarations import ABSTRACT, STATIC, Member
from j2cs.catalog.java import CONSTRUCTOR
from j2cs.java.source_class import SourceClass
from j2cs.java.types import INT, STRING
from j2cs.syntax.parsing import text_of
from j2cs.translate import tree
from j2cs.translate.classes import junit, theories
from j2cs.translate.classes.annotations import element_value
from j2cs.translate.classes.theories import XUNIT, attribute
from j2cs.translate.context import Translator
from j2cs.translate.converters.assertions import expect_thrown
from j2cs.translate.families import declaration_of, methods_in, subtypes
from j2cs.translate.lifting import parameter_is_lifted, result_is_lifted
from j2cs.translate.naming import member_name, static_holder
from j2cs.translate.printer import identifier
from j2cs.translate.shapes import OUTER
from j2cs.translate.spelling import class_name
from j2cs.translate.survey import remembered
from j2cs.translate.tree import Imported, Node, Part
from j2cs.translate.type_mapping import csharp_type

_FIXTURE = "ClassFixture"
_SUBJECT = "_instance"  # no parameter is likely to be called so
_ROWS = "Rows"
_DISPOSABLE = Node("type", (Imported("System", "IDisposable"),))
_MILLISECONDS = {"MILLISECONDS": 1, "SECONDS": 1000, "MINUTES": 60_000, "HOURS": 3_600_000}


def test_attributes(t: Translator, method: Member) -> list[Node]:
    owner = t.table[method.owner]
    if not isinstance(owner, SourceClass) or not junit.is_test(t, method) or junit.is_parameterized(t, owner):
        return []
    marks = junit.marks_of(t, method)
    rows = theories.data_attributes(t, method)
    lines = [attribute("Theory" if rows else "Fact", *_options(t, owner, method)), *rows]
    if tag := junit.elements_of(marks.get("Tag")).get("value"):
        lines.append(attribute("Trait", tree.literal('"Category"'), element_value(t, tag, STRING)))
    if "RepeatedTest" in marks:
        lines.insert(0, tree.line(t.flagged(None, "xUnit runs this once.", marks["RepeatedTest"])))
    if method.parameters and not rows:
        lines.insert(0, tree.line(tree.todo("xUnit has nothing to pass for these parameters.")))
    return lines


def with_expectation(t: Translator, method: Member, body: Node) -> Node:
    """For `@Test(expected = …)`, and for the rule `ExpectedException`."""
    owner = t.table[method.owner]
    if not isinstance(owner, SourceClass) or not junit.is_test(t, method):
        return body
    for rule in _rules(t, owner, "ExpectedException"):
        if f"{rule.name}." in text_of(declaration_of(t, method) or owner.outline.node):
            check = tree.member(Node("free", (member_name(t, rule),)), "Check")
            body = tree.block([tree.line(tree.call(check, tree.function([], body)), ";")])
    expected = junit.elements_of(junit.marks_of(t, method).get("Test")).get("expected")
    if expected is None or expected.type != "class_literal":
        return body
    return tree.block([tree.line(expect_thrown(t, t.written_type(expected.child(0)), tree.function([], body)), ";")])


def bases(t: Translator, symbol: SourceClass) -> list[Node]:
    if not _runs(t, symbol) or junit.is_parameterized(t, symbol):
        return []
    return [*[_DISPOSABLE] * _has_tear_down(t, symbol), *_fixture_base(t, symbol)]


def has_set_up(t: Translator, symbol: SourceClass) -> bool:
    return _runs(t, symbol) and not junit.is_parameterized(t, symbol) and bool(junit.hooks(t, symbol, junit.BEFORE))


def set_up(t: Translator, symbol: SourceClass) -> list[Node]:
    """The end of the constructor. JUnit constructs the whole object first, so only the last subclass runs it."""
    if not has_set_up(t, symbol):
        return []
    lines = _calls(t, junit.hooks(t, symbol, junit.BEFORE))
    return (
        [tree.line(f"if (GetType() == typeof({class_name(symbol)}))", tree.block(lines))]
        if subtypes(t, symbol)
        else lines
    )


def constructor_access(t: Translator, constructor: Member) -> str:
    """xUnit wants one public constructor, and passes it nothing."""
    owner = t.table[constructor.owner]
    if not isinstance(owner, SourceClass) or not _runs(t, owner):
        return ""
    return "internal " if constructor.parameters else "public "


def members(t: Translator, symbol: SourceClass) -> Iterator[Node]:
    if not junit.is_test_class(t, symbol):
        return
    yield from theories.data_members(t, symbol)
    if not _runs(t, symbol):
        return
    is_repeated = any(
        _runs(t, each) for name in list(symbol.ancestors)[1:] if isinstance(each := t.table[name], SourceClass)
    )
    constructors = [[each.type for each in member.parameters] for member in symbol.declared(CONSTRUCTOR)]
    if junit.is_parameterized(t, symbol):
        yield _rows_class(t, symbol)
    elif constructors == [[STRING]] and junit.is_test_case(t, symbol):
        yield Node("member", (f"public {class_name(symbol)}() : this(nameof({class_name(symbol)}))", tree.block([])))
    if _has_tear_down(t, symbol) and not junit.is_parameterized(t, symbol):
        head: tuple[Part, ...] = ("void ", _DISPOSABLE, ".") if is_repeated else ("public void ",)
        yield Node("member", (*head, "Dispose()", tree.block(_tear_down(t, symbol, ""))))
    if _fixture_base(t, symbol):
        before, after = (
            tree.block(_calls(t, junit.hooks(t, symbol, kinds))) for kinds in (junit.BEFORE_ALL, junit.AFTER_ALL)
        )
        parts = [Node("member", (f"public {_FIXTURE}()", before)), Node("member", ("public void Dispose()", after))]
        yield Node("member", (f"public sealed class {_FIXTURE} : ", _DISPOSABLE, tree.block(parts)))


@remembered
def _runs(t: Translator, symbol: SourceClass) -> bool:
    return (
        symbol.kind == "class"
        and not symbol.flags & ABSTRACT
        and symbol.outline.node.type != "class_body"
        and junit.is_test_class(t, symbol)
    )


def _options(t: Translator, owner: SourceClass, method: Member) -> Iterator[Node]:
    marks = junit.marks_of(t, method)
    around = [marks, *(junit.class_marks(each) for each in owner.scope.enclosing_classes())]
    if name := junit.elements_of(marks.get("DisplayName")).get("value"):
        yield Node("syntax", ("DisplayName = ", element_value(t, name, STRING)))
    if skip := next((each[kind] for each in around for kind in junit.SKIPS if kind in each), None):
        reason = junit.elements_of(skip).get("value")
        yield Node("syntax", ("Skip = ", element_value(t, reason, STRING) if reason else '"Disabled"'))
    if limit := junit.elements_of(marks.get("Test")).get("timeout"):
        yield Node("syntax", ("Timeout = ", _milliseconds(t, limit, 1)))
    elif limit := (given := junit.elements_of(marks.get("Timeout"))).get("value"):
        unit = text_of(given["unit"]).rpartition(".")[2] if "unit" in given else "SECONDS"
        yield Node("syntax", ("Timeout = ", _milliseconds(t, limit, _MILLISECONDS.get(unit, 1))))


def _milliseconds(t: Translator, limit: JavaNode, factor: int) -> Node:
    if (digits := text_of(limit).replace("_", "").rstrip("lL")).isdigit():
        return tree.literal(str(int(digits) * factor))
    value = tree.cast(csharp_type(t, INT), t.operand(limit).code)
    return value if factor == 1 else tree.binary(value, "*", tree.literal(str(factor)))


def _calls(t: Translator, methods: list[Member], receiver: str = "") -> list[Node]:
    lines = []
    for method in methods:
        name = member_name(t, method)
        holder = static_holder(t, method, name) if method.flags & STATIC else None
        callee = tree.member(holder, name) if holder else tree.literal(receiver + name)
        lines.append(
            tree.line(
                tree.call(callee, *[tree.todo("JUnit passes this.", tree.literal("default"))] * len(method.parameters)),
                ";",
            )
        )
    return lines


def _rules(t: Translator, symbol: SourceClass, kind: str) -> list[Member]:
    owners = [each for name in symbol.ancestors if isinstance(each := t.table[name], SourceClass)]
    members = [member for owner in owners for name in owner.declared_names() for member in owner.declared(name)]
    return [
        each
        for each in members
        if each.kind == "field" and each.type.name.endswith(f".{kind}") and "Rule" in junit.marks_of(t, each)
    ]


def _has_tear_down(t: Translator, symbol: SourceClass) -> bool:
    return bool(junit.hooks(t, symbol, junit.AFTER) or _rules(t, symbol, "TemporaryFolder")) or _tears_outer_down(
        t, symbol
    )


def _tears_outer_down(t: Translator, symbol: SourceClass) -> bool:
    outer = symbol.outer.owner
    return outer is not None and junit.is_nested_test(t, symbol) and _has_tear_down(t, outer)


def _tear_down(t: Translator, symbol: SourceClass, receiver: str) -> list[Node]:
    lines = _calls(t, junit.hooks(t, symbol, junit.AFTER), receiver)
    lines += [
        tree.line(f"{receiver}{member_name(t, folder)}.Dispose();") for folder in _rules(t, symbol, "TemporaryFolder")
    ]
    return [*lines, *[tree.line("((", _DISPOSABLE, f"){OUTER}).Dispose();")] * _tears_outer_down(t, symbol)]


def _fixture_base(t: Translator, symbol: SourceClass) -> list[Node]:
    """A base class's fixture serves its subclasses too, unless they add to it."""
    found = [method for kinds in (junit.BEFORE_ALL, junit.AFTER_ALL) for method in junit.hooks(t, symbol, kinds)]
    parents = [
        each for name in list(symbol.ancestors)[1:] if isinstance(each := t.table[name], SourceClass) and _runs(t, each)
    ]
    if not found or (parents and all(method.owner in parents[0].ancestors for method in found)):
        return []
    return [tree.generic(Imported(XUNIT, "IClassFixture"), [tree.literal(f"{class_name(symbol)}.{_FIXTURE}")])]


def _rows_class(t: Translator, symbol: SourceClass) -> Node:
    """xUnit gives rows to methods, not to constructors. So each test gets a theory that makes the instance."""
    owners = [each for name in symbol.ancestors if isinstance(each := t.table[name], SourceClass)]
    methods = {method.name: method for owner in reversed(owners) for method in methods_in(owner)}
    members = [member for owner in owners for name in owner.declared_names() for member in owner.declared(name)]
    marked = [(member, mark) for member in members if (mark := junit.marks_of(t, member).get("Parameter"))]
    places = {member.id: "".join(filter(str.isdigit, text_of(mark))) for member, mark in marked}
    fields = sorted((member for member, _ in marked), key=lambda member: int(places[member.id] or 0))
    constructor = symbol.declared(CONSTRUCTOR)[0]
    inputs = [(each.name, each.type, result_is_lifted(t, each)) for each in fields] or [
        (each.name, each.type, parameter_is_lifted(t, constructor, index))
        for index, each in enumerate(constructor.parameters)
    ]
    parameters = [
        Node("syntax", (csharp_type(t, ref, is_lifted), " ", identifier(name))) for name, ref, is_lifted in inputs
    ]
    given = ", ".join(f"{member_name(t, each)} = {identifier(each.name)}" for each in fields)
    made = f" {{ {given} }}" if fields else f"({', '.join(identifier(name) for name, *_ in inputs)})"
    source = next((method for method in methods.values() if "Parameters" in junit.marks_of(t, method)), None)
    lines = [theories.rows_property(t, "Data", source, len(inputs))] if source else []
    for method in (each for each in methods.values() if junit.is_test(t, each)):
        run = [tree.line(f"{_SUBJECT}.{member_name(t, method)}();")]
        if after := _tear_down(t, symbol, f"{_SUBJECT}."):
            run = [tree.line("try", tree.block(run), "finally", tree.block(after))]
        before = _calls(t, junit.hooks(t, symbol, junit.BEFORE), f"{_SUBJECT}.")
        body = tree.block([tree.line(f"var {_SUBJECT} = new {class_name(symbol)}{made};"), *before, *run])
        lines += [
            attribute("Theory", *_options(t, symbol, method)),
            attribute("MemberData", tree.literal("nameof(Data)")),
        ]
        lines.append(Node("member", ("public void ", member_name(t, method), tree.arguments_of(parameters), body)))
    fixture = _fixture_base(t, symbol)
    return Node("member", (f"public sealed class {_ROWS}", " : " * bool(fixture), *fixture, tree.block(lines)))
