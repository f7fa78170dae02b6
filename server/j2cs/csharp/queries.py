"""Query expressions. Their clauses name no method, so they only give the range variables their types."""

from tree_sitter import Node

from j2cs.catalog.declarations import TypeRef
from j2cs.csharp.binder import Binder, rule
from j2cs.csharp.inference import Value
from j2cs.csharp.nodes import declared_name, name_of
from j2cs.csharp.patterns import written_type
from j2cs.csharp.types import ENUMERABLE, UNKNOWN
from j2cs.syntax.parsing import operands

_SEQUENCES = (
    "System.Linq.IQueryable`1",
    "System.Linq.ParallelQuery`1",
    "System.Collections.Generic.IAsyncEnumerable`1",
    ENUMERABLE,
)


@rule("query_expression")
def _query(binder: Binder, node: Node) -> Value:
    outer, binder.locals = binder.locals, binder.locals.copy()
    sequence: str | None = None
    selected = UNKNOWN
    for clause in operands(node):
        kind, parts = clause.type, operands(clause)
        if kind in ("from_clause", "join_clause"):
            source = _range_variable(binder, clause)
            if sequence is None:
                ancestors = binder.symbols.ancestors(source)
                typed = ENUMERABLE if "System.Collections.IEnumerable" in ancestors else ""
                sequence = next((name for name in _SEQUENCES if name in ancestors), typed)
        elif kind == "let_clause":
            binder.locals[declared_name(clause)] = binder.typed(parts[-1])
        elif kind == "identifier":  # after `into`
            binder.locals[name_of(clause)] = selected
        elif kind == "group_clause" and len(parts) == 2:
            element, key = map(binder.typed, parts)
            selected = TypeRef("System.Linq.IGrouping`2", (key, element))
        elif kind == "select_clause" and parts:
            selected = binder.typed(parts[0])
        else:
            binder.walk(parts)
    binder.locals = outer
    return TypeRef(sequence, (selected,)) if sequence else UNKNOWN


def _range_variable(binder: Binder, clause: Node) -> TypeRef:
    """Declares it, and returns the type of its source."""
    name = clause.child_by_field_name("name")
    rest = [part for part in operands(clause) if name and part.start_byte > name.start_byte]
    source = binder.typed(rest[0]) if rest else UNKNOWN
    element = binder.locals[name_of(name)] = written_type(binder, clause) or binder.members.element(source)
    for part in rest[1:]:
        if part.type == "join_into_clause":
            binder.locals[declared_name(part)] = TypeRef(ENUMERABLE, (element,))
        else:
            binder.typed(part)
    return source
