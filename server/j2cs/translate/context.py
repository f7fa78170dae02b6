"""The state of one file's translation, and the dispatch on node kinds."""

import re
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace
from tree_sitter import Node as JavaNode

from j2cs.catalog.declarations import FINAL, NAMED, PRIMITIVE, VARIABLE, WILDCARD, Member, TypeRef
from j2cs.catalog.java import CONSTRUCTOR
from j2cs.java.attribution.walk import registrar
from j2cs.java.compilation import Attributed
from j2cs.java.outline import FIELDS, flags_of, name_of
from j2cs.java.relations import seen_through
from j2cs.java.source_class import SourceClass
from j2cs.java.types import UNKNOWN, upper_bound
from j2cs.mapping.answers import Suggestion
from j2cs.mapping.model import Model
from j2cs.recipes.book import RecipeBook
from j2cs.recipes.entries import Place
from j2cs.syntax.parsing import operands, text_of
from j2cs.syntax.searching import captures
from j2cs.translate import tree
from j2cs.translate.changes import Changes
from j2cs.translate.nulls import Nulls, nulls_in
from j2cs.translate.open_classes import open_classes
from j2cs.translate.operands import ACTS, DYNAMIC, STABLE, Operand, Target
from j2cs.translate.options import DEFAULTS, Options
from j2cs.translate.prose.remarks import Remarks
from j2cs.translate.shapes import is_plain_enum
from j2cs.translate.survey import Survey
from j2cs.translate.tree import Node, Variable

Expression = Callable[["Translator", JavaNode, Target | None], Operand]
Statement = Callable[["Translator", JavaNode], list[Node]]

EXPRESSIONS: dict[str, Expression] = {}
STATEMENTS: dict[str, Statement] = {}
expression = registrar(EXPRESSIONS)
statement = registrar(STATEMENTS)

_LONGEST_QUOTE = 400
_ESCAPE = re.compile(r"\\u([0-9a-fA-F]{4})")


class Local(Struct, frozen=True):
    variable: Variable
    value: Operand  # what reading it gives


class Jump(Struct):
    """A statement that `break`, `continue` or `yield` can leave."""

    kind: str  # "loop", "switch", "yield" or "label"
    labels: list[str] = []
    after: Variable | None = None  # C# labels, made when a `goto` needs them
    again: Variable | None = None
    deliver: Callable[[JavaNode], list[Node]] | None = None  # what `yield` does


class Body(Struct):
    """A method's, an initialiser's or a lambda's."""

    returns: Target
    jumps: list[Jump] = []
    labels: list[str] = []  # waiting for the loop that they name
    overruled: Jump | None = None  # where `return` goes instead, inside a `try` whose `finally` never ends normally


class _WithoutPrelude(Struct):
    """Every statement and every recipe enters one, and `contextmanager` costs five times as much."""

    t: "Translator"
    outer: list[Node] | None

    def __enter__(self) -> None:
        self.t.prelude = None

    def __exit__(self, *_: object) -> None:
        self.t.prelude = self.outer


class Translator:
    def __init__(
        self,
        book: RecipeBook,
        model: Model,
        file: Attributed,
        lifted: Collection[str] = (),
        *,
        options: Options = DEFAULTS,
        survey: Survey | None = None,
    ) -> None:
        self._survey = survey
        self.options = options
        self.book = book.over(file.scope.table.catalog)
        self.model = model
        self.file = file
        self.lifted = lifted  # the boxes that are `T?` everywhere, as type arguments too
        self.lacking_null: set[str] = set()  # the types that had to hold a null and could not
        self.facts = file.facts
        self.table = file.scope.table
        self.owner: SourceClass | None = None
        self.member: JavaNode | None = None
        self.body = Body(Target(UNKNOWN))
        self.locals: dict[str, Local] = {}
        self.reassigned: set[str] = set()  # the names that the current member assigns
        self.erased: set[str] = set()  # a constructor's own type parameters, which C# cannot have
        self.rebound: set[str] = set()  # those of them that `=` may give a null
        self.changing: set[str] = set()  # those that the current statement assigns midway
        self.prelude: list[Node] | None = None  # statements to put first, where that is possible
        self.is_untouched = True  # nothing evaluated so far in the statement would notice a prelude
        self.field_values: dict[str, Operand | None] = {}
        self.class_locals: dict[str, Local] = {}  # what the current class has captured
        self.captured: dict[str, tuple[SourceClass | None, list[str]]] = {}
        self.hoisted: list[Node] = []  # local and anonymous classes, to be declared in the current class
        self.hoisted_ids: set[str] = set()
        self.remarks = Remarks()
        self.current_call: JavaNode | None = None  # for a TODO to quote
        self.abridged: set[int] = set()  # expressions that a hover has no room for
        self.chosen: dict[int, Suggestion] = {}  # calls to translate as that API, whatever their recipe
        self.expansion_depth = 0
        self.intended_todos: set[str] = set()  # the reasons that recipes themselves gave
        self.variants_used: set[Place] = set()
        self.changes = Changes()
        self.plain_types: dict[str, Node] = {}  # the libraries' types that have no arguments
        self._structs: dict[str, bool] = {}
        self._optionals: dict[str, bool] = {}
        self._has_text: dict[tuple[int, str], bool] = {}
        self._mentioned: dict[bytes, bool] = {}
        self._queried: dict[str, dict[str, list[JavaNode]]] = {}

    def operand(self, node: JavaNode | None, target: Target | None = None) -> Operand:
        """The translation as it comes. `target` only guides it: `conversions.converted` makes it fit."""
        handler = EXPRESSIONS.get(node.type) if node is not None and not node.is_missing else None
        if node is None or handler is None:
            return self.untranslated(node, "This is not an expression that j2cs can read.")
        return self.evaluated(node, handler(self, node, target))

    def evaluated(self, node: JavaNode, result: Operand) -> Operand:
        if result.effect != STABLE:
            self.is_untouched = False
        if self.remarks.anchors and node.id in self.remarks.anchors:
            result = replace(result, code=self.remarks.on(node, result.code))
        if self.abridged and node.id in self.abridged:
            return Operand(tree.literal("…"), result.type, nullable=result.nullable and self.is_value(result.type))
        return result

    def untranslated(self, node: JavaNode | None, reason: str, java_type: TypeRef = UNKNOWN) -> Operand:
        stand_in = tree.literal("default(dynamic)" if java_type == UNKNOWN else "default")
        return Operand(self.flagged(stand_in, reason, node), java_type, ACTS)

    def flagged(self, code: Node | None, reason: str, java: JavaNode | None) -> Node:
        quote = text_of(java) if java else ""
        quote = quote if len(quote) <= _LONGEST_QUOTE or code is None else quote[:_LONGEST_QUOTE] + " …"
        return tree.todo(f"{reason} Java: {quote}" if quote else reason, code)

    @cached_property
    def survey(self) -> Survey:
        return self._survey or Survey.of_file(self.file)

    @cached_property
    def open_classes(self) -> frozenset[str]:
        return open_classes(self.survey, self.table) if self.file.is_whole else frozenset()

    @cached_property
    def must_build(self) -> bool:
        """In a whole class, what is not known throws when it runs. Nobody is there to judge a guess."""
        return self.file.is_whole and bool(self.file.scope.outline.top.types) and not self.chosen

    @cached_property
    def nulls(self) -> Nulls:
        return nulls_in(self.file.scope.outline)

    @property
    def can_hoist(self) -> bool:
        return self.prelude is not None and self.is_untouched

    def conditionally(self) -> "_WithoutPrelude":
        """Around code that may run later, never or often, so that nothing is moved out of it."""
        return _WithoutPrelude(self, self.prelude)

    @contextmanager
    def inside(self, returns: Target) -> Iterator[None]:
        outer = self.body, self.locals, self.changing, self.is_untouched
        self.body, self.locals = Body(returns), dict(self.locals)
        try:
            with self.conditionally():
                yield
        finally:
            self.body, self.locals, self.changing, self.is_untouched = outer

    @contextmanager
    def in_class(self, symbol: SourceClass, captured: dict[str, Local]) -> Iterator[list[Node]]:
        """Gives the list that the classes hoisted out of its members go to."""
        outer = self.owner, self.class_locals, self.hoisted, self.member, self.reassigned, self.rebound
        self.owner, self.class_locals, self.hoisted = symbol, captured, []
        try:
            with self.inside(Target(UNKNOWN)):
                self.locals = dict(captured)
                yield self.hoisted
        finally:
            self.owner, self.class_locals, self.hoisted, self.member, self.reassigned, self.rebound = outer

    def begin_member(self, node: JavaNode) -> None:
        self.member = node
        variables = node.child_by_field_name("type_parameters") if node.type == "constructor_declaration" else None
        self.erased = (
            {text_of(name) for each in operands(variables) for name in operands(each) if name.type == "type_identifier"}
            if variables
            else set()
        )
        changes = self.changes.within(node)
        self.reassigned = {change.name for change in changes}
        self.rebound = {change.name for change in changes if change.may_give_null}

    def declare(self, name: str, java_type: TypeRef, nullable: bool) -> Variable:
        variable = Variable(name, is_reassigned=name in self.reassigned)
        self.locals[name] = Local(
            variable,
            Operand(
                tree.name(variable),
                java_type,
                nullable=nullable,
                api=DYNAMIC if java_type == UNKNOWN and self.must_build else "",
            ),
        )
        return variable

    def solved(self, ref: TypeRef) -> TypeRef:
        return self.facts.inference.solve(ref)

    def written_type(self, node: JavaNode | None) -> TypeRef:
        written = self.solved(self.facts.types.get(node.id, UNKNOWN)) if node else UNKNOWN
        return self.owner.this if self.owner and self.is_peer(written) else written

    def is_peer(self, ref: TypeRef) -> bool:
        """A generic class's own type inside its `equals`, where C# needs the type arguments that Java leaves open."""
        if self.owner is None or self.member is None or ref.name != self.owner.id or name_of(self.member) != "equals":
            return False
        return ref == self.owner.this or all(argument.kind == WILDCARD for argument in ref.args)

    def is_value(self, ref: TypeRef) -> bool:
        """Whether its C# type is a struct or an enum."""
        if ref.kind == PRIMITIVE:
            return True
        ref = ref if ref.kind == NAMED or not ref.name.startswith(("capture", "extends")) else upper_bound(ref)
        if ref.kind != NAMED:
            return False
        if (known := self._structs.get(ref.name)) is None:
            entry = self.book.type_recipe(ref.name)
            known = self._structs[ref.name] = (
                "value" in entry.properties if entry else is_plain_enum(self.table.find(ref.name))
            )
        return known

    def is_optional(self, ref: TypeRef) -> bool:
        """Whether null is how C# writes one of its values."""
        name = ref.name if ref.kind < VARIABLE else upper_bound(ref).name
        if (known := self._optionals.get(name)) is None:
            entry = self.book.type_recipe(name)
            known = self._optionals[name] = entry is not None and entry.template.endswith("?")
        return known

    def may_be_null(self, ref: TypeRef) -> bool:
        """For a value of which only the type is known."""
        return self.is_lifted(ref) or not (self.is_value(ref) or self.is_optional(ref) or self._is_free_of_nulls)

    def is_lifted(self, ref: TypeRef) -> bool:
        return bool(self.lifted) and ref.kind != VARIABLE and upper_bound(ref).name in self.lifted

    @cached_property
    def catches_null_pointers(self) -> bool:
        return self.mentions(b"NullPointerException")

    def mentions(self, text: bytes) -> bool:
        if text not in self._mentioned:
            self._mentioned[text] = text in self.source
        return self._mentioned[text]

    @cached_property
    def source(self) -> bytes:
        return self.file.parsed.tree.root_node.text or b""

    def found_in_file(self, pattern: str, capture: str) -> list[JavaNode]:
        """The query runs once, however many calls ask."""
        if pattern not in self._queried:
            self._queried[pattern] = captures(pattern, self.file.parsed.tree.root_node)
        return self._queried[pattern].get(capture, [])

    def has_text(self, pattern: str) -> bool:
        """Whether a program, or in any other file the current member, has that once Unicode escapes are read."""
        code = self.file.parsed.tree.root_node if self.is_program or self.member is None else self.member
        if (key := (code.id, pattern)) not in self._has_text:
            source = _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text_of(code))
            self._has_text[key] = re.search(pattern, source) is not None
        return self._has_text[key]

    def clauses_around(self) -> Iterator[JavaNode]:
        """The catch clauses of each `try` that holds the current call."""
        node = self.current_call
        while node is not None:
            yield from (part for part in node.children if part.type == "catch_clause")
            node = node.parent

    def is_caught(self, word: str) -> bool:
        """Whether one of them names an exception that has the word in its name."""
        return any(word in text_of(operands(clause)[0]) for clause in self.clauses_around())

    @cached_property
    def is_program(self) -> bool:
        """A whole file with a main method and no package, which no other file is likely to use."""
        has_main = any("main" in symbol.outline.members for symbol in self.facts.classes.values())
        return has_main and self.file.is_whole and not self.file.scope.outline.package

    @cached_property
    def is_self_contained(self) -> bool:
        """A program that uses no other source file."""
        owners = (self.table[selection.member.owner] for selection in self.facts.selections.values())
        return self.is_program and not any(
            isinstance(owner, SourceClass) and owner.outer.file is not self.file.scope for owner in owners
        )

    @cached_property
    def _is_free_of_nulls(self) -> bool:
        """A whole program that never makes a null."""
        classes = list(self.facts.classes.values())
        if not self.is_program or self.nulls.makes_any or any(map(self._runs_before_fields, classes)):
            return False
        return not any(map(self._has_unset_field, classes)) and not any(
            self._may_give_null(selection.member, self.solved(selection.site), name)
            for name, selection in self.facts.selections.items()
        )

    def _runs_before_fields(self, symbol: SourceClass) -> bool:
        """Whether a constructor calls a method that a subclass overrides, which sees its own fields still null."""
        below = [other for other in self.facts.classes.values() if other is not symbol and symbol.id in other.ancestors]
        constructors = symbol.outline.members.get(CONSTRUCTOR, ()) if below else ()
        called = {name for each in constructors for name in re.findall(r"(\w+)\(", text_of(each.node))}
        return any(name in other.outline.members for other in below for name in called)

    def _has_unset_field(self, symbol: SourceClass) -> bool:
        return any(
            declarator.child_by_field_name("value") is None and self._is_reference(member.type)
            for declarations in symbol.outline.members.values()
            for node, declarator in declarations
            if node.type in FIELDS and not flags_of(node) & FINAL and (member := symbol.member_at(declarator))
        )

    def _may_give_null(self, member: Member, site: TypeRef, name: int) -> bool:
        application = self.facts.applications.get(name)
        result = self.solved(seen_through(member.type, application.bindings)) if application else member.type
        if not self._is_reference(result) or member.kind == "constructor":
            return False
        owner = self.table[member.owner]
        if isinstance(owner, SourceClass):
            return owner.outer.file is not self.file.scope
        match = self.book.for_member(member, self.table.find(site.name) if site.kind == NAMED else None)
        return match is None or match.recipe.properties.get("nullable") == [""]

    def _is_reference(self, ref: TypeRef) -> bool:
        return not self.is_value(ref) and not self.is_optional(ref)
