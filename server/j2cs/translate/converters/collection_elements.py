"""Converters that let one recipe serve arrays and collections of every element type."""

from collections.abc import Sequence

from j2cs.catalog.declarations import NAMED, TypeRef
from j2cs.java.relations import as_super
from j2cs.java.types import OBJECT, boxed
from j2cs.translate.context import Translator
from j2cs.translate.expansion import CONVERTERS, Converter, macro
from j2cs.translate.operands import Operand
from j2cs.translate.type_mapping import denotable, has_null_elements

ITERABLE = "java.lang.Iterable"


def _element(t: Translator, array: Operand) -> TypeRef:
    return denotable(t, array.type.args[0]) if array.type.args else OBJECT


def _is_lifted(t: Translator, array: Operand) -> bool:
    """Whether it is an `int?[]`, as an `Integer[]` is in a file that has null elements."""
    element = _element(t, array)
    return array.elements is None and element.kind == NAMED and t.is_value(element) and has_null_elements(t, element)


def _of_elements(name: str, sees_nulls: bool) -> Converter:
    """Calls the macro `nameOf` with the element type of its first argument."""

    def convert(t: Translator, arguments: Sequence[Operand]) -> Operand | None:
        array = arguments[0]
        element = OBJECT if sees_nulls and _is_lifted(t, array) else boxed(_element(t, array))
        return macro(t, f"{name}Of", arguments, [element])

    return convert


def _lifted(t: Translator, arguments: Sequence[Operand]) -> Operand | None:
    return macro(t, "unboxedList", arguments) if _is_lifted(t, arguments[0]) else None


def arguments_as(t: Translator, value: Operand, supertype: str) -> list[TypeRef]:
    seen = as_super(t.table, denotable(t, value.type), supertype)
    return [denotable(t, argument) for argument in seen.args] if seen else []


def _if_foreign(t: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """A collection, if its elements are not of the other operand's type."""
    items, wanted = arguments
    return items if any(given.name != wanted.type.name for given in arguments_as(t, items, ITERABLE)) else None


def _widened(t: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """A collection or a map with the type arguments of the other operands. C# widens only a sequence of classes."""
    source, wanted = arguments[0], [argument.type for argument in arguments[1:]]
    is_map = len(wanted) == 2
    given = arguments_as(t, source, "java.util.Map" if is_map else ITERABLE)
    if any(a.name != b.name and (is_map or t.is_value(a)) for a, b in zip(given, wanted, strict=False)):
        return macro(t, "castPairs" if is_map else "castItems", [source], wanted)
    return source


CONVERTERS.update(
    {name: _of_elements(name, sees_nulls=True) for name in ("arrayText", "sameItems", "itemEquality", "itemHash")},
    itemOrder=_of_elements("itemOrder", sees_nulls=False),
    itemOrdering=_of_elements("itemOrdering", sees_nulls=False),
    lifted=_lifted,
    widened=_widened,
    ifForeign=_if_foreign,
    unlifted=lambda t, arguments: _lifted(t, arguments) or arguments[0],
    withNullElements=lambda t, arguments: arguments[1] if has_null_elements(t, arguments[0].type) else None,
)
