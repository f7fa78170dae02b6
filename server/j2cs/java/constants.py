"""The values of integral constant expressions (JLS 15.29), which decide the type of some conditionals."""

import operator
from collections.abc import Callable
from contextlib import suppress

from tree_sitter import Node

from j2cs.catalog.declarations import FINAL
from j2cs.java.scopes import Scope
from j2cs.java.source_class import SourceClass
from j2cs.java.type_names import read_type
from j2cs.syntax.parsing import operands, text_of

_OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
    "<<": lambda value, distance: value << (distance & 31),
    ">>": lambda value, distance: value >> (distance & 31),
}
_DEEPEST = 12  # constants may be defined in a circle


def integer_literal(text: str) -> int:
    digits = text.replace("_", "").rstrip("lL")
    return int(digits, 8) if digits.isdigit() and digits.startswith("0") else int(digits, 0)


def constant_value(node: Node | None, scope: Scope, depth: int = 0) -> int | None:
    """None unless the expression is a constant whose value the sources show."""
    if node is None or depth > _DEEPEST:
        return None
    kind = node.type
    if kind.endswith("integer_literal"):
        with suppress(ValueError):
            return integer_literal(text_of(node))
    if kind == "character_literal":
        return ord(text[1]) if len(text := text_of(node)) == 3 else None
    if kind in ("identifier", "field_access"):
        return constant_value(*_initialiser(node, scope), depth + 1)
    if kind not in ("parenthesized_expression", "unary_expression", "binary_expression"):
        return None
    values = [value for part in operands(node) if (value := constant_value(part, scope, depth + 1)) is not None]
    if not values or len(values) != len(operands(node)):
        return None
    token = node.child_by_field_name("operator")
    if token is None:
        return values[0]
    operation = _OPERATORS.get(token.type)
    return operation(*[0, *values][-2:]) if operation else None


def _initialiser(name: Node, scope: Scope) -> tuple[Node | None, Scope]:
    qualifier, selected = name.child_by_field_name("object"), name.child_by_field_name("field")
    simple = text_of(selected or name)
    if qualifier is None and simple in scope.variables:
        return scope.finals.get(simple), scope
    table = scope.file.table
    owners = [table.find(read_type(qualifier, scope).name)] if qualifier else list(scope.enclosing_classes())
    fields = (field for owner in owners if owner and (field := owner.field(simple)))
    field = next(fields, None) or scope.file.imported_field(simple)
    if field and field.flags & FINAL and isinstance(owner := table[field.owner], SourceClass):
        for _, declarator in owner.outline.members.get(simple, ()):
            if value := declarator.child_by_field_name("value"):
                return value, owner.scope
    return None, scope
