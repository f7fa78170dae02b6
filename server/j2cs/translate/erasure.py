"""Tests and casts that Java makes without type arguments, where C# would check them."""

from j2cs.catalog.declarations import NAMED, WILDCARD, TypeRef
from j2cs.java.types import OBJECT
from j2cs.translate.context import Translator
from j2cs.translate.expansion import macro
from j2cs.translate.operands import Operand
from j2cs.translate.type_mapping import denotable, has_type_arguments

_VIEWS = {
    "java.util.List": "anyList",
    "java.util.Set": "anySet",
    "java.util.Collection": "anyCollection",
    "java.lang.Iterable": "anyCollection",
    "java.util.Map": "anyMap",
}


def is_erased(t: Translator, ref: TypeRef) -> bool:
    """Whether Java leaves open the type arguments that the C# type has."""
    return ref.kind == NAMED and has_type_arguments(t, ref) and all(argument.kind == WILDCARD for argument in ref.args)


def erased_view(t: Translator, value: Operand, wanted: TypeRef) -> Operand | None:
    """The value as a collection of objects, which is null unless it is that kind of collection."""
    is_open = wanted.name in _VIEWS and all(denotable(t, argument) == OBJECT for argument in wanted.args)
    return macro(t, _VIEWS[wanted.name], [value]) if is_open else None
