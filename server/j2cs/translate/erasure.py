"""Tests that Java makes without type arguments, where C# would check them."""

from j2cs.catalog.declarations import NAMED, WILDCARD, TypeRef
from j2cs.java.types import OBJECT
from j2cs.translate import tree
from j2cs.translate.context import Translator
from j2cs.translate.expansion import macro
from j2cs.translate.fitting import is_viewable
from j2cs.translate.operands import Operand
from j2cs.translate.tree import Node
from j2cs.translate.type_mapping import COMPARABLE, base_type, concrete, csharp_type, has_type_arguments, is_open


def is_erased(t: Translator, ref: TypeRef) -> bool:
    """Whether Java leaves open the type arguments that the C# type has."""
    if ref.kind != NAMED or not has_type_arguments(t, ref) or is_open(t, ref) or t.is_optional(ref):
        return False
    return all(argument.kind == WILDCARD for argument in ref.args)


def erased_view(t: Translator, value: Operand, wanted: TypeRef) -> Operand | None:
    """The value as a collection or a function of objects, which is null unless it is one of that kind."""
    if not is_viewable(t, wanted) or t.is_value(wanted):
        return None
    return macro(t, "viewOrNull", [Operand(value.code, OBJECT, value.effect)], [wanted])


def erased_check(t: Translator, value: Operand, wanted: TypeRef) -> Operand | None:
    """Whether the value is an instance of the generic type, with any type arguments."""
    definition = Operand(generic_definition(t, wanted), OBJECT)
    return macro(t, "isAny", [Operand(value.code, OBJECT, value.effect), definition])


def generic_definition(t: Translator, ref: TypeRef) -> Node:
    """`typeof(Dictionary<,>)`."""
    parts, depth = [], 0
    for part in tree.descendants((ref.name == COMPARABLE and base_type(t, ref)) or csharp_type(t, concrete(t, ref))):
        if isinstance(part, Node):
            continue
        for piece in part if isinstance(part, str) else [part]:
            depth -= piece == ">"
            if not depth or (depth == 1 and piece == ","):
                parts.append(piece)
            depth += piece == "<"
    return Node("typeof", ("typeof(", *parts, ")"))
