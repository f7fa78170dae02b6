"""Casts."""

from msgspec.structs import replace
from tree_sitter import Node as JavaNode

from j2cs.catalog.declarations import ARRAY, NAMED, PRIMITIVE, VARIABLE, TypeRef
from j2cs.java.relations import YES, as_super, is_subtype
from j2cs.java.types import NULL, OBJECT, boxed, erasure, mentions, unboxed
from j2cs.translate import tree
from j2cs.translate.context import Translator, expression
from j2cs.translate.conversions import converted
from j2cs.translate.expansion import typed
from j2cs.translate.fitting import UNCHECKED, as_text, cast_to, converts_implicitly, is_viewable, viewed
from j2cs.translate.operands import Operand, Target
from j2cs.translate.type_mapping import COMPARABLE, concrete, csharp_type, denotable, has_type_arguments, is_open


@expression("cast_expression")
def cast(t: Translator, node: JavaNode, target: Target | None) -> Operand:
    wanted = t.written_type(node.child_by_field_name("type"))
    value = t.operand(node.child_by_field_name("value"), Target(wanted))
    if wanted.kind == PRIMITIVE and unboxed(value.type).kind == PRIMITIVE:
        return converted(t, value, Target(wanted, is_precise=True))
    if value.function is not None:
        return replace(value, code=typed(t, value, wanted), exact=True)
    if value.type == wanted and (value.exact or value.code.kind == "new"):
        return value
    if wanted.name == COMPARABLE:  # any two values are compared
        return Operand(value.code, wanted, value.effect, value.nullable, exact=False)
    given = denotable(t, boxed(value.type))
    if value.api.endswith("#clone()") and wanted.kind == NAMED and not is_viewable(t, wanted):
        return cast_to(t, value, wanted)  # a copy has the type arguments of the original
    if wanted.name in t.open_classes and not (
        t.is_peer(wanted) or _keeps_arguments(t, given, wanted) or as_super(t.table, given, wanted.name) == wanted
    ):
        opened = TypeRef(wanted.name)
        if _is_receiver(node) or (target and is_open(t, target.type)) or is_open(t, wanted):
            wanted = wanted if is_open(t, wanted) else opened  # that never fails, whatever the type arguments are
        elif t.table[wanted.name].function and not is_open(t, given):
            value, given = cast_to(t, value, opened), opened
    if value.type == NULL or (wanted.kind != PRIMITIVE and _is_upcast(t, given, wanted)):
        return _upcast(t, value, wanted)
    if given == OBJECT and (text := as_text(t, value, wanted)):
        return text
    if given == OBJECT and wanted.kind == PRIMITIVE:
        return cast_to(t, value, wanted)
    if _needs_view(t, given, wanted) or (wanted.kind == ARRAY and "#toArray(" in value.api):
        return viewed(t, value, wanted)
    result = cast_to(t, value, wanted)
    if _is_unchecked(t, given, wanted):
        result = replace(result, code=t.flagged(result.code, UNCHECKED, node))
    return replace(result, natural=value.natural)


def _is_receiver(node: JavaNode) -> bool:
    group = node.parent
    return (
        group is not None
        and group.parent is not None
        and group.type == "parenthesized_expression"
        and group.parent.child_by_field_name("object") == group
    )


def _is_upcast(t: Translator, given: TypeRef, wanted: TypeRef) -> bool:
    if wanted.kind == ARRAY and mentions(wanted, VARIABLE):
        return given == wanted
    return is_subtype(t.table, given, erasure(wanted) if wanted.kind == NAMED else wanted) == YES


def _upcast(t: Translator, value: Operand, wanted: TypeRef) -> Operand:
    is_lifted = t.is_value(wanted) and wanted.kind != PRIMITIVE and value.nullable
    result = converted(t, value, Target(wanted, True))
    is_typed = result.type == wanted and result.exact and result.code is not value.code
    code = result.code if is_typed else tree.cast(csharp_type(t, wanted, is_lifted), result.code)
    return Operand(code, wanted, result.effect, value.nullable and wanted.kind != PRIMITIVE, natural=value.natural)


def _needs_view(t: Translator, given: TypeRef, wanted: TypeRef) -> bool:
    if wanted.kind == ARRAY:
        return wanted.args[0].kind == VARIABLE
    return is_viewable(t, wanted) and not _keeps_arguments(t, given, wanted)


def _is_unchecked(t: Translator, given: TypeRef, wanted: TypeRef) -> bool:
    is_generic = wanted.kind == NAMED and has_type_arguments(t, wanted) and not t.is_optional(wanted)
    return is_generic and not (is_open(t, wanted) or t.is_peer(wanted) or _keeps_arguments(t, given, wanted))


def _keeps_arguments(t: Translator, given: TypeRef, wanted: TypeRef) -> bool:
    """As in a cast from `Collection<T>` to `List<T>`."""
    if given.kind != NAMED or not given.args or is_open(t, given) or concrete(t, given) != given:
        return False
    return as_super(t.table, wanted, given.name) == given and converts_implicitly(t, wanted, given)
