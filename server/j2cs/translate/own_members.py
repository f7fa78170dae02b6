"""Uses of the project's own fields, methods and constructors."""

import re

from msgspec.structs import replace

from j2cs.catalog.declarations import (
    ABSTRACT,
    FINAL,
    NAMED,
    PRIMITIVE,
    PRIVATE,
    STATIC,
    VARIABLE,
    WILDCARD,
    Member,
    TypeRef,
)
from j2cs.java.attribution.overloads import takes
from j2cs.java.relations import as_super, classes_of, seen_through
from j2cs.java.source_class import SourceClass
from j2cs.java.types import NULL, STRING, UNKNOWN, boxed
from j2cs.syntax.parsing import text_of
from j2cs.translate import calls, conversions, expansion, tree
from j2cs.translate.captures import instance_of, leading_arguments
from j2cs.translate.context import Translator
from j2cs.translate.naming import member_name, own_type
from j2cs.translate.nulls import nulls_in
from j2cs.translate.operands import ACTS, READS, STABLE, Operand, Target
from j2cs.translate.shapes import is_component, is_plain_enum
from j2cs.translate.tree import Node
from j2cs.translate.type_mapping import csharp_type, denotable, has_type_arguments, is_boxed, variable_type


def used(t: Translator, call: "calls.Call") -> Operand:
    result = _use(t, call)
    if name := _null_of_a_struct(t, call):
        t.lacking_null.add(denotable(t, (call.bindings or {}).get(name, UNKNOWN)).name)
        reason = f"This code uses null as a `{name}`, which is a struct here and has none: pass a nullable type."
        return replace(result, code=t.flagged(result.code, reason, call.java))
    return result


def _null_of_a_struct(t: Translator, call: "calls.Call") -> str | None:
    member, owner = call.member, t.table[call.member.owner]
    variables = owner.type_parameters if member.kind == "constructor" else member.type_parameters
    given = {variable.name: seen_through(variable, call.bindings) for variable in variables}
    structs = [name for name, ref in given.items() if t.is_value(ref) and not t.is_lifted(ref)]
    if not structs or not isinstance(owner, SourceClass):
        return None
    nodes = (
        [owner.outline.node]
        if member.kind == "constructor"
        else [d.node for d in owner.outline.members.get(member.name, ())]
    )
    text, nullable = " ".join(map(text_of, nodes)), nulls_in(owner.outer.file.outline).names
    return next(
        (name for name in structs if "null" in text and nullable & set(re.findall(rf"\b{name} (\w+)", text))), None
    )


def _use(t: Translator, call: "calls.Call") -> Operand:
    member, result, owner = call.member, call.result, t.table[call.member.owner]
    if member.kind == "constructor":
        return Operand(tree.new(csharp_type(t, call.site), *constructor_arguments(t, call)), result, ACTS)
    if is_plain_enum(owner) and member.kind == "method":
        values = arguments(t, call)
        found = expansion.macro(t, "enumValues" if member.name == "values" else "enumConstant", values, [owner.raw])
        return Operand(found.code, result, ACTS) if found else t.untranslated(call.java, "There is no recipe for this.")
    is_nullable = is_lifted(t, member.owner, member.name, member.type) or t.may_be_null(result)
    name = member_name(t, member)
    if member.kind == "field" and isinstance(owner, SourceClass):
        result = variable_type(t, result, owner.outline.node)
    if member.kind == "field" or is_component(owner, member):
        is_fixed = (member.flags & FINAL or member.kind == "method") and (
            call.receiver is None or call.receiver.effect == STABLE
        )
        effect = STABLE if is_fixed else max(READS, call.receiver.effect if call.receiver else READS)
        is_nullable = is_nullable and not (owner.kind == "enum" and member.flags & STATIC and member.type == owner.raw)
        value = Operand(_selected(t, call, Node("free", (name,))), result, effect, is_nullable, api=member.id)
        known = constant_field(t, member)
        return replace(value, constant=known.constant, natural=known.natural, nullable=False) if known else value
    values = arguments(t, call)
    pairs = zip(member.parameters, values, strict=False)
    evident = {
        name
        for parameter, value in pairs
        if _is_evidence(t, call, parameter.type, value)
        for name in _variables(t, parameter.type)
    }
    is_inferred = all(parameter.name in evident for parameter in member.type_parameters) or bool(
        wildcard_parameters(t, member)
    )
    types = [] if is_inferred else [csharp_type(t, seen_through(p, call.bindings)) for p in member.type_parameters]
    callee = _selected(t, call, tree.generic(name, types))
    return Operand(
        tree.call(callee, *[value.code for value in values]),
        result,
        ACTS,
        is_nullable and name != "ToString",
        api=member.id,
    )


def arguments(t: Translator, call: "calls.Call") -> list[Operand]:
    member, owner = call.member, t.table[call.member.owner]
    rivals = (
        owner.declared(member.name)
        if member.kind == "constructor"
        else [m for c in classes_of(t.table, call.site) or [owner] for m in c.methods(member.name)]
    )
    is_overloaded = sum(takes(rival, len(call.arguments)) for rival in rivals) > 1
    values = []
    for index, source in enumerate(call.arguments):
        parameter = member.parameters[min(index, len(member.parameters) - 1)]
        lifted = is_lifted(t, member.owner, parameter.name, parameter.type)
        wanted = call.parameter_type(index)
        value = conversions.converted(
            t, source, Target(wanted, lifted, is_overloaded or parameter.type.kind == VARIABLE)
        )
        is_plain = value.type.name == wanted.name and (value.nullable or not lifted)
        if is_overloaded and not is_plain and not any(argument.kind == WILDCARD for argument in wanted.args):
            # C# ranks overloads differently, so it is told which one Java chose.
            value = replace(value, code=tree.cast(csharp_type(t, wanted, lifted), value.code))
        values.append(value)
    return values


def constructor_arguments(t: Translator, call: "calls.Call") -> list[Node]:
    owner = t.table[call.member.owner]
    leading = leading_arguments(t, owner, call.receiver) if isinstance(owner, SourceClass) else []
    return [*leading, *(value.code for value in arguments(t, call))]


def implicit_receiver(t: Translator, call: "calls.Call") -> Operand:
    return instance_of(t, call.site.name) or Operand(tree.literal("this"), UNKNOWN)


def is_lifted(t: Translator, owner: str, name: str, declared: TypeRef) -> bool:
    """Whether a field, a parameter or a result whose C# type is a struct is declared `T?`."""
    if declared.kind != NAMED or not t.is_value(declared):
        return False
    if t.is_lifted(declared) or (name == "initialValue" and "java.lang.ThreadLocal" in t.table[owner].ancestors):
        return True
    symbol = t.table[owner]
    if not isinstance(symbol, SourceClass) or (symbol.kind == "enum" and declared.name == owner):
        return is_boxed(declared)
    # A parameter or a result that a type argument gave its type is as plain as that argument.
    is_inherited = any(
        declared in t.table[owner].ancestors[parent].args for parent in symbol.ancestors if parent != owner
    )
    return name in nulls_in(symbol.outer.file.outline).names or (is_boxed(declared) and not is_inherited)


def wildcard_parameters(t: Translator, method: Member) -> list[tuple[int, int]]:
    """The wildcards that become type parameters, by parameter and by argument: C#'s collections are invariant."""
    if not method.flags & (STATIC | PRIVATE):
        return []
    return [
        (index, position)
        for index, parameter in enumerate(method.parameters)
        if parameter.type.kind == NAMED
        and parameter.type.name != "java.lang.Class"
        and not _is_function(t, parameter.type)
        for position, argument in enumerate(parameter.type.args)
        if _is_kept(t, parameter.type, position)
        if argument.kind == WILDCARD
        and argument.name != "super"
        and not (argument.args and argument.args[0].kind == VARIABLE)
    ]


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


def _is_kept(t: Translator, ref: TypeRef, position: int) -> bool:
    """Whether the C# type has that type argument."""
    entry, parameters = t.book.type_recipe(ref.name), t.table[ref.name].type_parameters
    return position < len(parameters) and (entry is None or f"${parameters[position].name}" in entry.template)


def _is_function(t: Translator, ref: TypeRef) -> bool:
    return t.table[ref.name].function is not None and ref.name != "java.lang.Iterable"


def _selected(t: Translator, call: "calls.Call", name: Node) -> Node:
    member, owner, bare = call.member, t.table[call.member.owner], Node("syntax", name.parts)
    if member.flags & STATIC:
        around = list(t.owner.scope.enclosing_classes()) if t.owner else [owner]
        is_in_scope = owner in around or (not owner.is_interface and any(owner.id in each.ancestors for each in around))
        is_hidden = name.parts[0] in t.locals or (
            bool(around)
            and around[0] is not owner
            and bool(around[0].methods(member.name))
            and owner.id not in around[0].ancestors
        )
        # In C# each instantiation of a generic class has static fields of its own.
        is_shared = bool(owner.type_parameters) and member.kind == "field" and not constant_field(t, member)
        return name if is_in_scope and not (is_hidden or is_shared) else tree.member(own_type(t, owner, None), bare)
    receiver = call.receiver or implicit_receiver(t, call)
    if (
        owner.is_interface
        and not any(symbol.is_interface for symbol in classes_of(t.table, receiver.type))
        and not member.flags & ABSTRACT
    ):
        # A class does not inherit an interface's default method in C#.
        seen = as_super(t.table, receiver.type, owner.id) or owner.raw
        return tree.member(tree.cast(csharp_type(t, seen), receiver.code), bare)
    return name if call.receiver is None and receiver.code == tree.literal("this") else tree.member(receiver.code, bare)


def _is_evidence(t: Translator, call: "calls.Call", declared: TypeRef, value: Operand) -> bool:
    """Whether C# infers the same type arguments from it."""
    if declared.kind == VARIABLE:
        return boxed(value.type) == seen_through(declared, call.bindings) and value.exact
    return value.function is None and value.type != NULL


def _variables(t: Translator, ref: TypeRef) -> list[str]:
    """The type variables that its C# type mentions."""
    if ref.kind == NAMED and not has_type_arguments(t, ref):
        return []
    return [ref.name] if ref.kind == VARIABLE else [name for argument in ref.args for name in _variables(t, argument)]
