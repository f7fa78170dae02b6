"""What an inner, a local or an anonymous class takes from around it. In C# those are constructor parameters."""

from typing import NamedTuple

from tree_sitter import Node as JavaNode

from j2cs.catalog.declarations import PRIVATE, STATIC, VARIABLE, TypeRef
from j2cs.java.source_class import SourceClass
from j2cs.syntax.parsing import text_of
from j2cs.syntax.searching import captures
from j2cs.translate import tree
from j2cs.translate.context import Translator
from j2cs.translate.operands import Operand
from j2cs.translate.shapes import OUTER, is_inner, is_local
from j2cs.translate.tree import Node

_MENTIONS = "(identifier) @name (field_access field: (this)) @outer (object_creation_expression type: (_) @created)"


class Captured(NamedTuple):
    outer: SourceClass | None
    variables: list[str]


def captured_by(t: Translator, symbol: SourceClass) -> Captured:
    if not is_local(symbol):
        return Captured(symbol.outer.owner if is_inner(symbol) else None, [])
    if symbol.id not in t.captured:
        t.captured[symbol.id] = Captured(None, [])  # a local class may make instances of itself
        t.captured[symbol.id] = _found_in(t, symbol) if symbol.kind == "class" else Captured(None, [])
    return Captured(*t.captured[symbol.id])


def type_variables_around(symbol: SourceClass) -> list[TypeRef]:
    """The enclosing method's type parameters, which a local class needs as its own."""
    return [ref for ref in symbol.outer.types.values() if ref.kind == VARIABLE] if is_local(symbol) else []


def instance_of(t: Translator, class_id: str, takes_subclass: bool = False) -> Operand | None:
    """`this`, or the enclosing instance, of that very class. Failing that, the nearest one of a subclass."""
    around = list(t.owner.scope.enclosing_classes()) if t.owner else []
    exact = [] if takes_subclass else [each for each in around if each.id == class_id]
    wanted = next(iter(exact or [each for each in around if class_id in each.ancestors]), None)
    if wanted is None:
        return None
    code = tree.literal("this")
    for depth in range(around.index(wanted)):
        code = tree.member(code, OUTER) if depth else Node("free", (OUTER,))
    return Operand(code, wanted.this)


def leading_arguments(t: Translator, symbol: SourceClass, outer: Operand | None = None) -> list[Node]:
    """What a constructor is given before Java's own arguments."""
    taken = captured_by(t, symbol)
    if taken.outer:
        is_inherited = not (is_local(symbol) or symbol.flags & PRIVATE)
        nearest = _enclosing(t, taken.outer) if t.owner is symbol else instance_of(t, taken.outer.id, is_inherited)
        outer = outer or nearest
    values = [t.locals[name].value.code if name in t.locals else Node("free", (name,)) for name in taken.variables]
    return [outer.code, *values] if taken.outer and outer else values


def _enclosing(t: Translator, outer: SourceClass) -> Operand:
    return Operand(Node("free", (OUTER,)), outer.this)


def _found_in(t: Translator, symbol: SourceClass) -> Captured:
    found = captures(_MENTIONS, symbol.outline.node)
    around = set(symbol.outer.enclosing_classes())
    visible = {name for owner in (symbol, *around) for name in owner.outer.variables}
    variables = [
        text_of(name) for name in found.get("name", ()) if name.id in t.facts.variables and text_of(name) in visible
    ]
    needs_outer = "outer" in found or any(_is_outer_member(t, name, around) for name in found.get("name", ()))
    for ref in [*symbol.supertypes[:1], *map(t.written_type, found.get("created", ()))]:
        if isinstance(other := t.table.classes.get(ref.name), SourceClass):
            taken = captured_by(t, other)
            needs_outer |= taken.outer is not None and any(taken.outer.id in owner.ancestors for owner in around)
            variables += [name for name in taken.variables if name in visible]
    return Captured(symbol.outer.owner if needs_outer else None, list(dict.fromkeys(variables)))


def _is_outer_member(t: Translator, name: JavaNode, around: set[SourceClass]) -> bool:
    selection = t.facts.selections.get(name.id)
    if selection is None or selection.member.flags & STATIC or selection.member.kind == "constructor":
        return False
    is_qualified = name.prev_sibling is not None and name.prev_sibling.type in (".", "::")
    return not is_qualified and any(owner.id == selection.site.name for owner in around)
