"""What a declaration needs to know of the rest of the project. It is read once, from outlines, and keyed by ids."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import wraps
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from tree_sitter import Node as JavaNode

from j2cs.java.compilation import Attributed
from j2cs.java.outline import TYPE_KINDS, ClassOutline, name_of
from j2cs.java.project import Project
from j2cs.java.source_class import SourceClass
from j2cs.java.symbols import ClassTable
from j2cs.syntax.parsing import operands, text_of

if TYPE_CHECKING:
    from j2cs.translate.context import Translator

# Each starts with a literal, which a regular expression finds far sooner than a walk of the tree would.
_SUPER_CALL = rb"super\s*(?:\.|::)\s*(\w+)"
_NULL_ARGUMENT = rb"null\s*[,)]"
_NULL_TEST = rb"= null\b(?<=[=!]= null)"
_TESTED = rb"\.(\w+)(?:\([^()]*\))?\s*[=!]$"
_LISTS_FIELDS = (
    b"getDeclaredFields()",
    b"lass.getFields()",
    b"lass().getFields()",
    b"com.google.gson.",
    b"fasterxml.jackson.",
)
_NAMES_CLASSES = (b"Class.forName(", b"loadClass(", b"getClass().getName(")
_COMPUTED = rb'get(?:Declared)?%b\(\s*(?:[^"\s)]|"\w*"\s*\+)'
_LOOKUPS = (
    rb'get(?:Declared)?(?:Field|Method)\(\s*"(\w+)"',
    rb'newUpdater\([^"();]*"(\w+)"',
    rb'find(?:VarHandle|Virtual|Getter)\([^"();]*"(\w+)"',
)
_ANONYMOUS = rb"new\s[^;{}]*\)\s*\{"
_CLASS = rb"class\s+\w+\s*(?:\{|<|extends\b|implements\b)"


class Survey:
    def __init__(self, is_whole: bool) -> None:
        self.is_whole = is_whole  # it has seen every class that could extend one of these
        self.packages: dict[str, list[str]] = {}  # the top-level classes in each
        self.class_ids: list[str] = []  # member classes too, but not local ones
        self.subtypes: dict[str, list[str]] = {}  # indirect ones too
        self.local_methods: set[str] = set()  # the names that anonymous and local classes declare
        self.super_calls: set[str] = set()  # the names that follow `super.`
        self.null_arguments: set[tuple[str, int, int]] = (
            set()
        )  # a method or a created class, which argument, of how many
        self.null_tested: set[str] = set()  # the methods and the qualified fields that are compared with null
        self.class_literals: set[str] = set()  # the simple names before `.class`
        self.has_lambdas = False
        self.reflected: set[str] = set()  # the names that reflection asks for
        self.lists_fields = False  # reflection walks over the fields of some class
        self.lists_methods = False
        self.names_classes = False  # it finds a class by its name, or asks for the name of one
        self.namespaces: dict[str, str] = {}  # by package, as they are named
        self.sources: list[bytes] = []
        self._table: ClassTable | None = None
        self._memo: dict[tuple[object, str], Any] = {}

    @classmethod
    def of_project(cls, project: Project, paths: Iterable[str] | None = None) -> "Survey":
        survey = cls(is_whole=True)
        for path in project.files if paths is None else paths:
            outline = project.parsed(path).outline
            table = project.compilation(path).table
            found = (table.find(f"{outline.package}.{name}".lstrip(".")) for name in outline.top.types)
            survey._read(outline.top.node, [symbol for symbol in found if isinstance(symbol, SourceClass)])
        return survey

    @classmethod
    def of_file(cls, file: Attributed) -> "Survey":
        outline = file.scope.outline
        survey = cls(is_whole=not outline.package)
        implicit = file.facts.classes.get(outline.top.node.id)
        classes = [implicit] if implicit and outline.is_compact else list(file.scope.classes.values())
        survey._read(outline.top.node, classes)
        return survey

    def memo(self, table: ClassTable) -> dict[tuple[object, str], Any]:
        """For decisions that hold symbols, and so last as long as their table."""
        if table is not self._table:
            self._table, self._memo = table, {}
        return self._memo

    def _read(self, root: JavaNode, top_level: list[SourceClass]) -> None:
        source, start = root.text or b"", root.start_byte
        self.sources.append(source)
        for top in top_level:
            self.packages.setdefault(top.package, []).append(top.id)
            for symbol in with_nested(top):
                self._read_class(symbol)
        self.super_calls.update(name.decode() for name in re.findall(_SUPER_CALL, source))
        self.reflected.update(name.decode() for pattern in _LOOKUPS for name in re.findall(pattern, source))
        self.names_classes |= any(sign in source for sign in _NAMES_CLASSES)
        self.lists_fields |= b"reflect." in source and re.search(_COMPUTED % b"Field", source) is not None
        self.lists_methods |= b"reflect." in source and re.search(_COMPUTED % b"Method", source) is not None
        for match in re.finditer(rb"\.class\b", source):
            self.class_literals.update(
                re.findall(r"\w+$", source[max(match.start() - 80, 0) : match.start()].decode(errors="ignore"))
            )
        self.has_lambdas |= b"->" in source or b"::" in source
        for match in re.finditer(_NULL_TEST, source):
            if tested := re.search(_TESTED, source[max(match.start() - 80, 0) : match.start()]):
                self.null_tested.add(tested[1].decode())
        self.lists_fields |= any(sign in source for sign in _LISTS_FIELDS)
        self.lists_methods |= (
            b"getDeclaredMethods()" in source or b".getMethods()" in source or b"Introspector" in source
        )
        for match in re.finditer(_NULL_ARGUMENT, source):
            self._read_null(root.descendant_for_byte_range(start + match.start(), start + match.start() + 4))
        for match in (*re.finditer(_ANONYMOUS, source), *re.finditer(_CLASS, source)):
            token = root.descendant_for_byte_range(start + match.end() - 1, start + match.end())
            self._read_local_class(token)

    def _read_class(self, symbol: SourceClass) -> None:
        self.class_ids.append(symbol.id)
        if symbol.supertype_nodes():
            for ancestor in list(symbol.ancestors)[1:]:
                self.subtypes.setdefault(ancestor, []).append(symbol.id)
        for constant in symbol.outline.parts if symbol.kind == "enum" else ():
            if constant.type == "enum_constant" and (body := constant.child_by_field_name("body")):
                self.local_methods.update(ClassOutline(body, body, "class").members)

    def _read_local_class(self, token: JavaNode | None) -> None:
        """`token` is the end of what looked like the head of a class."""
        if token is None or token.is_named:
            return
        owner = token.parent.parent if token.parent else None
        if owner is None or owner.type not in ("object_creation_expression", "class_declaration"):
            return
        is_member = owner.parent is not None and owner.parent.type.endswith(("program", "class_body", "face_body"))
        if not is_member:
            self.local_methods.update(ClassOutline(owner, owner.children[-1], "class").members)

    def _read_null(self, null: JavaNode | None) -> None:
        arguments = null.parent if null is not None and null.type == "null_literal" else None
        if null is None or arguments is None or arguments.type != "argument_list" or (call := arguments.parent) is None:
            return
        self.null_arguments.add((_called_name(call), operands(arguments).index(null), len(operands(arguments))))


def _called_name(call: JavaNode) -> str:
    """A method's, or that of the class whose constructor it is."""
    created, owner = call.child_by_field_name("type"), call
    if call.type in ("explicit_constructor_invocation", "enum_constant"):
        while owner.parent is not None and owner.type not in TYPE_KINDS:
            owner = owner.parent
        parent = owner.child_by_field_name("superclass") if text_of(call).startswith("super") else None
        created = operands(parent)[0] if parent else None
    return text_of(created).partition("<")[0].rpartition(".")[2] if created else name_of(owner)


def with_nested(symbol: SourceClass) -> Iterator[SourceClass]:
    yield symbol
    for name in symbol.outline.types:
        if nested := symbol.nested_class(name):
            yield from with_nested(nested)


def source_class(table: ClassTable, class_id: str) -> SourceClass | None:
    """A table knows a nested class only once its outer class has been asked for it."""
    found = table.find(class_id)
    if found is None and "." in class_id:
        outer_id, _, name = class_id.rpartition(".")
        outer = source_class(table, outer_id)
        found = outer.nested_class(name) if outer else None
    return found if isinstance(found, SourceClass) else None


class _Identified(Protocol):
    @property
    def id(self) -> str: ...


_UNDECIDED: Any = object()
_Subject = TypeVar("_Subject", bound=_Identified)
_Decision = TypeVar("_Decision")


def remembered(decide: Callable[["Translator", _Subject], _Decision]) -> Callable[["Translator", _Subject], _Decision]:
    """For what is decided of a class or a member, whichever file asks."""

    @wraps(decide)
    def recalled(t: "Translator", subject: _Subject) -> _Decision:
        survey, key = t.survey, (decide, subject.id)
        memo = survey._memo if survey._table is t.table else survey.memo(t.table)
        decision: _Decision = memo.get(key, _UNDECIDED)
        if decision is _UNDECIDED:
            decision = memo[key] = decide(t, subject)
        return decision

    return recalled
