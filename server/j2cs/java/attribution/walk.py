"""The state of one pass over a file, and the dispatch on node kinds."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from tree_sitter import Node

from j2cs.catalog.declarations import NAMED, Member, TypeRef
from j2cs.catalog.java import without_overload
from j2cs.catalog.uses import Use, UseKind
from j2cs.java.attribution.facts import Facts, Selection
from j2cs.java.attribution.values import Branches, Choice, Functional, Pending, Task, Value
from j2cs.java.inference import Inference
from j2cs.java.relations import least_upper_bound, overridden_library_method
from j2cs.java.scopes import Scope
from j2cs.java.symbols import ClassTable
from j2cs.java.type_names import read_type
from j2cs.java.types import INFERRED, UNKNOWN, mentions

Span = tuple[int, int]
Expression = Callable[["Walk", Node, Scope], Value]
Statement = Callable[["Walk", Node, Scope], None]
Handler = TypeVar("Handler")

_EXPRESSIONS: dict[str, Expression] = {}
_STATEMENTS: dict[str, Statement] = {}


def registrar(table: dict[str, Handler]) -> Callable[..., Callable[[Handler], Handler]]:
    def handles(*kinds: str) -> Callable[[Handler], Handler]:
        def register(handler: Handler) -> Handler:
            table.update(dict.fromkeys(kinds, handler))
            return handler

        return register

    return handles


expression = registrar(_EXPRESSIONS)
statement = registrar(_STATEMENTS)


class Walk:
    def __init__(self, table: ClassTable, focus: Span | None, keeps_facts: bool = False) -> None:
        """With a `focus`, only what the code in that span depends on is attributed."""
        self.table = table
        self.focus = focus
        self.inference = Inference(table)
        self.uses: list[Use] = []
        self.facts = Facts(self.inference) if keeps_facts else None
        self.returns: TypeRef | list[Value] = UNKNOWN  # a method's declared result, or a lambda's results so far
        self.yields: list[Value] | None = None
        self.lambda_results: dict[int, list[Value]] = {}
        self.lookups: dict[tuple[object, ...], tuple[TypeRef, Choice | None, bool]] = {}  # of calls that are alike
        self.choices: dict[tuple[object, ...], Choice] = {}  # among public overloads, which files may share

    def value(self, node: Node | None, scope: Scope) -> Value:
        if node is None:
            return UNKNOWN
        if handler := _EXPRESSIONS.get(node.type):
            return handler(self, node, scope)
        self.execute(node, scope)
        return UNKNOWN

    def type_of(self, node: Node | None, scope: Scope, target: TypeRef | None = None) -> TypeRef:
        handler = _EXPRESSIONS.get(node.type) if node else None
        value = handler(self, node, scope) if handler and node else self.value(node, scope)
        return value if type(value) is TypeRef else self.complete(value, target)

    def execute(self, node: Node | None, scope: Scope) -> None:
        if node is None:
            return
        kind = node.type
        if handler := _STATEMENTS.get(kind):
            handler(self, node, scope)
        elif evaluate := _EXPRESSIONS.get(kind):
            self.complete(evaluate(self, node, scope))
        else:
            for child in node.named_children:
                self.execute(child, scope)

    def skips(self, node: Node) -> bool:
        return self.focus is not None and (node.start_byte > self.focus[1] or node.end_byte < self.focus[0])

    def constrain(self, value: Value, target: TypeRef, tasks: list[Task]) -> None:
        if isinstance(value, TypeRef):
            if mentions(target, INFERRED):
                self.inference.compatible(value, target)
        elif isinstance(value, Pending):
            self.inference.compatible(value.type, target)
            tasks += value.tasks
        elif isinstance(value, Branches):
            for option in value.options:
                self.constrain(option, target, tasks)
        else:
            tasks.append(Task(value, target))

    def complete(self, value: Value, target: TypeRef | None = None) -> TypeRef:
        """Attributes what was postponed. No `target` means that the expression stands alone."""
        if isinstance(value, TypeRef):
            return value
        if isinstance(value, Branches):
            return least_upper_bound(self.table, [self.complete(option, target) for option in value.options])
        if isinstance(value, Functional):
            self.run([Task(value, target or UNKNOWN)])
            return target or UNKNOWN
        if target:
            self.inference.compatible(value.type, target)
        self.run(value.tasks)
        return self.inference.solve(value.type)

    def run(self, tasks: list[Task]) -> None:
        """Lambdas whose parameter types are known go first, since they may tell the others theirs (JLS 18.5.2.2)."""
        while tasks:
            index = min(range(len(tasks)), key=lambda i: self._wait(tasks[i])) if 1 < len(tasks) < 32 else 0
            work, target = tasks.pop(index)
            tasks[:0] = work.attribute(target)

    def _wait(self, task: Task) -> int:
        inputs = [variable for variable in task.work.inputs(task.target) if not self.inference.is_solved(variable)]
        return 0 if not inputs else 1 if all(self.inference.evidence(variable) for variable in inputs) else 2

    @contextmanager
    def body(self, returns: TypeRef | list[Value]) -> Iterator[None]:
        """Inside a method or a lambda."""
        outer = self.returns, self.yields
        self.returns, self.yields = returns, None
        yield
        self.returns, self.yields = outer

    def read_type(self, node: Node | None, scope: Scope) -> TypeRef:
        found = read_type(node, scope, self.note_type)
        if self.facts and node:
            self.facts.types[node.id] = found
        return found

    def note_type(self, name: Node, meaning: TypeRef | None, scope: Scope) -> None:
        if meaning is None:
            self.execute(name, scope)
            return
        if self.facts:
            self.facts.types[name.id] = meaning
        catalog = self.table.catalog
        if meaning.kind == NAMED and (meaning.name in catalog or catalog.still_answers(meaning.name)):
            self.uses.append(Use(name.start_byte, name.end_byte, meaning.name, "type"))

    def note_member(
        self, name: Node, member: Member, kind: UseKind, site: TypeRef = UNKNOWN, exact: bool = True
    ) -> None:
        if self.facts:
            self.facts.selections[name.id] = Selection(member, site, exact)
        if member.owner not in self.table.catalog and not self.table.catalog.still_answers(member.owner, member.id):
            if self.focus is None or self.skips(name) or not exact:
                return
            if (original := overridden_library_method(self.table, member)) is None:
                return
            member, kind = original, "override"
        api = member.id if exact else without_overload(member.id)
        self.uses.append(Use(name.start_byte, name.end_byte, api, kind, exact))
