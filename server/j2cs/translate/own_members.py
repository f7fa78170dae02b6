"""Uses of the project's own fields, methods and constructors."""

from msgspec.structs import replace

from j2cs.catalog.declarations import FINAL, NAMED, PRIMITIVE, STATIC, VARIABLE, Member, TypeRef
from j2cs.java.relations import seen_through
from j2cs.java.source_class import SourceClass
from j2cs.java.types import NULL, STRING, UNKNOWN
from j2cs.translate import calls, conversions, tree
from j2cs.translate.context import Translator
from j2cs.translate.naming import member_name, own_type
from j2cs.translate.nulls import nulls_in
from j2cs.translate.operands import ACTS, READS, STABLE, Operand, Target
from j2cs.translate.tree import Node
from j2cs.translate.type_mapping import csharp_type, is_boxed


def used(t: Translator, call: "calls.Call") -> Operand:
    member, result = call.member, call.result
    if member.kind == "constructor":
        return Operand(tree.new(csharp_type(t, call.site), *[value.code for value in arguments(t, call)]), result, ACTS)
    is_nullable = is_lifted(t, member.owner, member.name, member.type) or t.may_be_null(result)
    name = member_name(t, member)
    if member.kind == "field":
        is_fixed = member.flags & FINAL and (call.receiver is None or call.receiver.effect == STABLE)
        effect = STABLE if is_fixed else max(READS, call.receiver.effect if call.receiver else READS)
        value = Operand(_selected(t, call, Node("free", (name,))), result, effect, is_nullable, api=member.id)
        known = constant_field(t, member)
        return replace(value, constant=known.constant, natural=known.natural, nullable=False) if known else value
    values = arguments(t, call)
    evident = {
        v
        for p, value in zip(member.parameters, values, strict=False)
        if _is_evidence(value)
        for v in _variables(p.type)
    }
    is_inferred = all(parameter.name in evident for parameter in member.type_parameters)
    types = [] if is_inferred else [csharp_type(t, seen_through(p, call.bindings)) for p in member.type_parameters]
    callee = _selected(t, call, tree.generic(name, types))
    return Operand(tree.call(callee, *[value.code for value in values]), result, ACTS, is_nullable, api=member.id)


def arguments(t: Translator, call: "calls.Call") -> list[Operand]:
    member = call.member
    is_overloaded = len(t.table[member.owner].declared(member.name)) > 1
    values = []
    for index, source in enumerate(call.arguments):
        parameter = member.parameters[min(index, len(member.parameters) - 1)]
        lifted = is_lifted(t, member.owner, parameter.name, parameter.type)
        wanted = call.parameter_type(index)
        value = conversions.converted(
            t, source, Target(wanted, lifted, is_overloaded or parameter.type.kind == VARIABLE)
        )
        if is_overloaded and value.type.name != wanted.name and value.function is None:
            # C# ranks overloads differently, so it is told which one Java chose.
            value = replace(value, code=tree.cast(csharp_type(t, wanted, lifted), value.code))
        values.append(value)
    return values


def implicit_receiver(t: Translator, member: Member) -> Operand:
    return Operand(tree.literal("this"), t.owner.this if t.owner else UNKNOWN)


def is_lifted(t: Translator, owner: str, name: str, declared: TypeRef) -> bool:
    """Whether a field, a parameter or a result whose C# type is a struct is declared `T?`."""
    if declared.kind != NAMED or not t.is_value(declared):
        return False
    symbol = t.table[owner]
    return is_boxed(declared) or (isinstance(symbol, SourceClass) and name in nulls_in(symbol.outer.file.outline).names)


def constant_field(t: Translator, member: Member) -> Operand | None:
    """The initialiser of a field that is `const` in C#."""
    if member.id not in t.field_values:
        t.field_values[member.id] = None  # initialisers may refer to each other in a circle
        owner = t.table[member.owner]
        is_candidate = (
            member.flags & STATIC and member.flags & FINAL and (member.type.kind == PRIMITIVE or member.type == STRING)
        )
        if is_candidate and isinstance(owner, SourceClass):
            for _, declarator in owner.outline.members.get(member.name, ()):
                if initialiser := declarator.child_by_field_name("value"):
                    with t.inside(Target(UNKNOWN)):
                        t.locals = {}
                        value = conversions.converted(t, initialiser, Target(member.type))
                    t.field_values[member.id] = value if value.constant is not None else None
    return t.field_values[member.id]


def _selected(t: Translator, call: "calls.Call", name: Node) -> Node:
    member = call.member
    if call.receiver and not member.flags & STATIC:
        return tree.member(call.receiver.code, Node("syntax", name.parts))
    is_in_scope = t.owner is None or any(
        member.owner in around.ancestors for around in t.owner.scope.enclosing_classes()
    )
    is_hidden = (
        member.kind == "field"
        and call.java is not None
        and call.java.type == "field_access"
        and name.parts[0] in t.locals
    )
    if not member.flags & STATIC or (is_in_scope and not is_hidden):
        return name
    return tree.member(own_type(t, t.table[member.owner], ()), Node("syntax", name.parts))


def _is_evidence(value: Operand) -> bool:
    """Whether C# can infer type arguments from it."""
    return value.function is None and value.type != NULL and value.exact


def _variables(ref: TypeRef) -> list[str]:
    return [ref.name] if ref.kind == VARIABLE else [name for argument in ref.args for name in _variables(argument)]
