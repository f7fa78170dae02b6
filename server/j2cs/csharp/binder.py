"""The state of one walk over a file. The rules for each kind of node are in the modules that fill `RULES`."""

from collections.abc import Callable, Iterable

from tree_sitter import Node

from j2cs.catalog.declarations import PRIVATE, PUBLIC, TypeRef
from j2cs.catalog.uses import Use, UseKind
from j2cs.csharp.conversions import Conversions
from j2cs.csharp.index import FileIndex
from j2cs.csharp.inference import Pending, Value
from j2cs.csharp.members import Candidate, Candidates
from j2cs.csharp.overloads import Overloads
from j2cs.csharp.scopes import Scope, TypeScope
from j2cs.csharp.types import UNKNOWN, natural

Rule = Callable[["Binder", Node], Value | None]  # None for what is not an expression
Locals = dict[str, TypeRef | Candidate]  # variables and local functions

RULES: dict[str, Rule] = {}


def rule(*kinds: str) -> Callable[[Rule], Rule]:
    def register(function: Rule) -> Rule:
        RULES.update(dict.fromkeys(kinds, function))
        return function

    return register


class Binder:
    def __init__(self, index: FileIndex, conversions: Conversions, overloads: Overloads, size: int) -> None:
        self.index = index
        self.symbols = conversions.symbols
        self.members = conversions.members
        self.conversions = conversions
        self.overloads = overloads
        self.uses: list[Use] = []
        self.namespace = index.root
        self.scope: Scope = index.root
        self.enclosing: list[TypeScope] = []  # innermost first
        self.visible: dict[tuple[object, ...], Candidates] = {}  # what names and accesses have meant in this type
        self.promotions: dict[tuple[TypeRef, TypeRef], TypeRef] = {}
        self.locals: Locals = {}
        self.returns = UNKNOWN  # the target of a `return` here
        self.returned: list[Value] | None = None  # what a lambda returns, while it is tried against overloads
        self.conditional_receiver = UNKNOWN  # what stands before the nearest `?.`
        self.retry_budget = 10 * size + 100_000  # bytes of lambdas: nested ones would be tried exponentially often

    def value(self, node: Node | None) -> Value:
        """The caller must finish the value if it is pending."""
        if node is None:
            return UNKNOWN
        if apply := RULES.get(node.type):
            return apply(self, node) or UNKNOWN
        if node.child_count:
            self.walk(node.named_children)
        return UNKNOWN

    def typed(self, node: Node | None, target: TypeRef = UNKNOWN) -> TypeRef:
        """Walks any node, and returns its type if it is an expression."""
        return self.finish(self.value(node), target)

    def finish(self, value: Value, target: TypeRef = UNKNOWN) -> TypeRef:
        return value.finish(target) if isinstance(value, Pending) else natural(value)

    def walk(self, nodes: Iterable[Node]) -> None:
        for node in nodes:
            if (apply := RULES.get(node.type)) is None:
                if node.child_count:
                    self.walk(node.named_children)
            elif isinstance(value := apply(self, node), Pending):
                value.finish(UNKNOWN)

    def walk_each(self, nodes: Iterable[Node]) -> None:
        """Walks statements or members, and goes on after one that is nested too deeply to follow."""
        for node in nodes:
            state = self.uses, self.scope, self.locals, self.returns, self.returned, self.enclosing, self.visible
            try:
                self.value(node)
            except RecursionError:
                self.uses, self.scope, self.locals, self.returns, self.returned, self.enclosing, self.visible = state

    def type(self, node: Node | None) -> TypeRef:
        return self.scope.type(node, self.uses)

    def note(self, name: Node, candidate: Candidate, kind: UseKind, exact: bool = True) -> None:
        if candidate.member.id:  # the project's own members have none
            self.uses.append(Use(name.start_byte, name.end_byte, candidate.member.id, kind, exact))

    def accessible(self, candidates: Candidates) -> Candidates:
        for candidate in candidates:
            if not candidate.member.flags & PUBLIC:
                return tuple(filter(self._can_reach, candidates))
        return candidates

    def _can_reach(self, candidate: Candidate) -> bool:
        member = candidate.member
        if member.flags & PUBLIC:
            return True
        if member.flags & PRIVATE:
            return any(scope.symbol.id == member.owner for scope in self.enclosing)
        return any(member.owner in self.symbols.ancestors(scope.this) for scope in self.enclosing)
