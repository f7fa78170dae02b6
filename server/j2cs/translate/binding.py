"""Gives a call the type arguments that its C# receiver really has, which Java's wildcards and raw types leave open."""

from j2cs.catalog.declarations import NAMED, STATIC, VARIABLE, WILDCARD, TypeRef
from j2cs.java.relations import NO, as_super, is_subtype
from j2cs.java.types import CAPTURE, OBJECT, erasure, upper_bound
from j2cs.translate import calls, fitting, open_interfaces
from j2cs.translate.context import Translator
from j2cs.translate.operands import Operand
from j2cs.translate.type_mapping import (
    COMPARABLE,
    ENUM,
    concrete,
    constraints_of,
    denotable,
    is_open,
    type_arguments,
    wildcard_for,
)

_OF_ANY_VALUE = (OBJECT.name, COMPARABLE, ENUM)  # their recipes take any receiver


def rebind(t: Translator, call: "calls.Call") -> None:
    member, owner = call.member, t.table[call.member.owner]
    is_instance = member.kind != "constructor" and not member.flags & STATIC
    if (
        is_instance
        and call.receiver
        and (call.receiver.type.kind != NAMED or t.open_classes)
        and not open_interfaces.is_open_call(t, call)
    ):
        call.receiver = _with_members(t, call.receiver, owner.id)
    if not (owner.type_parameters or member.type_parameters):
        return
    bindings = {name: denotable(t, ref) for name, ref in (call.bindings or {}).items()}
    for variable in member.type_parameters:
        if member.kind == "constructor" and member.owner not in t.book.java and variable not in owner.type_parameters:
            bindings[variable.name] = wildcard_for(variable)  # C# has no generic constructors
        elif bindings.get(variable.name, OBJECT) == OBJECT:
            bindings[variable.name] = erasure(variable) if constraints_of(t, variable) else OBJECT
    if owner.type_parameters and not member.flags & STATIC:
        given = upper_bound(denotable(t, call.receiver.type)) if is_instance and call.receiver else call.site
        if not (seen := as_super(t.table, concrete(t, given), owner.id)):
            seen = as_super(t.table, call.site, owner.id)
        elif given.kind == NAMED and given.name == upper_bound(call.site).name:
            call.site = concrete(t, given)
        own = {variable.name for variable in member.type_parameters if member.kind != "constructor"}
        bindings |= {name: ref for name, ref in type_arguments(t, seen or owner.raw).items() if name not in own}
    call.bindings = bindings


def narrowed_to(t: Translator, result: Operand, expected: TypeRef) -> Operand:
    """With a cast where Java knows more of the result than C# does, as from a `Box<? extends Shape>`."""
    wanted = denotable(t, expected.args[0] if expected.kind == CAPTURE else expected)
    given = denotable(t, result.type)
    if given == wanted or wanted.kind >= WILDCARD or (expected.kind == WILDCARD and expected.name == "super"):
        return result
    if is_subtype(t.table, given, wanted if wanted.kind == VARIABLE else erasure(wanted)) != NO:
        return result
    return fitting.viewed(t, result, wanted) if fitting.is_viewable(t, wanted) else fitting.cast_to(t, result, wanted)


def _with_members(t: Translator, receiver: Operand, owner: str) -> Operand:
    """The receiver as a C# type that has the owner's members."""
    given = denotable(t, receiver.type)
    if owner in _OF_ANY_VALUE or not (given.kind == VARIABLE or is_open(t, given)):
        return receiver
    if given.kind == VARIABLE:  # the bound itself, since it may have recipes of its own
        seen = next((bound for bound in given.args if as_super(t.table, bound, owner)), None)
    else:
        seen = as_super(t.table, given, owner)
    return fitting.fitted(t, receiver, denotable(t, seen)) if seen else receiver
