"""Reads what JUnit 3, 4 and 5 make of a class."""

from tree_sitter import Node as JavaNode

from j2cs.catalog.declarations import PUBLIC, STATIC, Member
from j2cs.java.outline import ANNOTATIONS, modifiers_of, name_of
from j2cs.java.scopes import Scope
from j2cs.java.source_class import SourceClass
from j2cs.java.symbols import ClassSymbol
from j2cs.java.types import VOID
from j2cs.syntax.parsing import operands, text_of
from j2cs.translate.context import Translator
from j2cs.translate.families import declaration_of, methods_in, overridden_by
from j2cs.translate.survey import remembered

TESTS = ("Test", "ParameterizedTest", "RepeatedTest")
BEFORE, AFTER = ("Before", "BeforeEach"), ("After", "AfterEach")
BEFORE_ALL, AFTER_ALL = ("BeforeClass", "BeforeAll"), ("AfterClass", "AfterAll")
SKIPS = ("Ignore", "Disabled")
SOURCES = ("ValueSource", "CsvSource", "EnumSource", "MethodSource", "NullSource", "EmptySource", "NullAndEmptySource")

_TEST_CASE = "junit.framework.TestCase"
_HOOKS = {"Before": "setUp()", "After": "tearDown()"}  # JUnit 3's
_OTHERS = ("DisplayName", "Tag", "Timeout", "Nested", "Parameters", "Parameter")
_TRANSLATED = frozenset([*TESTS, *BEFORE, *AFTER, *BEFORE_ALL, *AFTER_ALL, *SKIPS, *SOURCES, *_OTHERS])
_PLAIN_RUNNERS = ("JUnit4.class", "BlockJUnit4ClassRunner.class", "Parameterized.class", "Enclosed.class")

Marks = dict[str, JavaNode]  # JUnit's annotations, by simple name


def annotation_id(scope: Scope, annotation: JavaNode) -> str:
    written = name_of(annotation)
    first, dot, rest = written.partition(".")
    if found := scope.find_type(first):
        return found.name + dot + rest
    # The library is missing, and the file imports a whole package of it.
    packages = [path for path in scope.file.outline.on_demand if not path.startswith("java.")]
    return (
        written
        if dot or not packages
        else f"{next((each for each in packages if 'junit' in each), packages[0])}.{written}"
    )


def elements_of(annotation: JavaNode | None) -> dict[str, JavaNode]:
    arguments = annotation.child_by_field_name("arguments") if annotation else None
    pairs = [(each.child_by_field_name("key"), each) for each in operands(arguments)] if arguments else []
    return {
        text_of(key) if key else "value": each.child_by_field_name("value") or each if key else each
        for key, each in pairs
    }


def items_of(value: JavaNode | None) -> list[JavaNode]:
    return [] if value is None else operands(value) if value.type == "element_value_array_initializer" else [value]


def marks_on(scope: Scope, node: JavaNode | None) -> Marks:
    annotations = [each for each in modifiers_of(node) if each.type in ANNOTATIONS] if node else []
    named = [(annotation_id(scope, each), each) for each in annotations]
    return {name.rpartition(".")[2]: each for name, each in named if name.startswith("org.junit.")}


@remembered
def marks_of(t: Translator, member: Member) -> Marks:
    owner = t.table[member.owner]
    return (
        marks_on(owner.scope, declaration_of(t, member))
        if isinstance(owner, SourceClass) and _uses_junit(t, owner)
        else {}
    )


def class_marks(symbol: SourceClass) -> Marks:
    return marks_on(symbol.outer, symbol.outline.node)


def is_translated_test_annotation(t: Translator, name: str, annotation: JavaNode) -> bool:
    simple, declaration = name.rpartition(".")[2], annotation.parent.parent if annotation.parent else None
    if not name.startswith("org.junit.") or declaration is None:
        return False
    if simple == "RunWith":
        return text_of(elements_of(annotation).get("value", annotation)).rpartition("runners.")[2] in _PLAIN_RUNNERS
    if simple == "Rule":
        return text_of(declaration.child_by_field_name("type") or declaration) in (
            "TemporaryFolder",
            "ExpectedException",
        )
    if simple in (*BEFORE_ALL, *AFTER_ALL):
        return any(modifier.type == "static" for modifier in modifiers_of(declaration))
    return simple in _TRANSLATED and (
        simple not in ("Timeout", "DisplayName", "Tag")
        or declaration.type == "method_declaration"
        or simple == "DisplayName"
    )


def is_test(t: Translator, method: Member) -> bool:
    if any(name in marks_of(t, method) for name in TESTS):
        return True
    is_named_so = method.name.startswith("test") and method.flags & (PUBLIC | STATIC) == PUBLIC and method.type == VOID
    return is_named_so and not method.parameters and is_test_case(t, t.table[method.owner])


def is_test_case(t: Translator, symbol: ClassSymbol) -> bool:
    """JUnit 3's kind."""
    return any(parent.name == _TEST_CASE for name in symbol.ancestors for parent in t.table[name].supertypes)


@remembered
def is_test_class(t: Translator, symbol: SourceClass) -> bool:
    owners = [
        each for name in symbol.ancestors if isinstance(each := t.table[name], SourceClass) and _uses_junit(t, each)
    ]
    nested = filter(None, map(symbol.nested_class, symbol.outline.types)) if owners else ()
    return any(is_test(t, method) for owner in owners for method in methods_in(owner)) or any(
        is_nested_test(t, each) for each in nested
    )


def is_nested_test(t: Translator, symbol: SourceClass) -> bool:
    return _uses_junit(t, symbol) and "Nested" in class_marks(symbol)


def is_parameterized(t: Translator, symbol: SourceClass) -> bool:
    """JUnit 4's kind, which makes an instance for each row."""
    owners = [each for name in symbol.ancestors if isinstance(each := t.table[name], SourceClass)]
    return any(b"Parameterized" in (mark.text or b"") for each in owners if (mark := class_marks(each).get("RunWith")))


def is_called_by_xunit(t: Translator, member: Member) -> bool:
    """It finds public methods only."""
    owner = t.table[member.owner]
    if member.kind != "method" or not isinstance(owner, SourceClass) or not _uses_junit(t, owner):
        return False
    return is_test(t, member) or (bool(member.flags & STATIC) and member.name in _factories(t, owner))


def factory_names(method: Member, source: JavaNode) -> list[str]:
    names = [text_of(item).strip('"').removesuffix("()") for item in items_of(elements_of(source).get("value"))]
    return names or [method.name]


def hooks(t: Translator, symbol: SourceClass, kinds: tuple[str, ...]) -> list[Member]:
    """The methods to run around a test, in order: a superclass's come first before it, and last after it."""
    owners = [each for name in symbol.ancestors if isinstance(each := t.table[name], SourceClass)]
    named = _HOOKS.get(kinds[0]) if is_test_case(t, symbol) else None
    found: list[Member] = []
    for owner in owners:
        marked = [
            method
            for method in methods_in(owner)
            if method.id.partition("#")[2] == named or any(kind in marks_of(t, method) for kind in kinds)
            if not any(method in overridden_by(t, other) for other in found)
            if kinds in (BEFORE, AFTER) or method.flags & STATIC
        ]
        found = [*marked, *found] if kinds in (BEFORE, BEFORE_ALL) else [*found, *marked]
    return found


@remembered
def _factories(t: Translator, symbol: SourceClass) -> frozenset[str]:
    sources = [(method, marks_of(t, method).get("MethodSource")) for method in methods_in(symbol)]
    return frozenset(name for method, source in sources if source for name in factory_names(method, source))


@remembered
def _uses_junit(t: Translator, symbol: SourceClass) -> bool:
    file = symbol.outer.file.outline
    return any("junit" in path for path in (*file.imports.values(), *file.on_demand)) or (
        bool(symbol.supertype_nodes()) and is_test_case(t, symbol)
    )
