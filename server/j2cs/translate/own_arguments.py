"""The arguments and the type arguments of a call to the project's own code."""

import re

from msgspec import Struct
from msgspec.structs import replace

from j2cs.catalog.declarations import ARRAY, NAMED, PRIVATE, STATIC, VARARGS, VARIABLE, WILDCARD, Member, TypeRef
from j2cs.java.attribution.overloads import takes
from j2cs.java.relations import as_super, classes_of
from j2cs.java.source_class import SourceClass
from j2cs.java.types import NULL, boxed, erasure, mentions
from j2cs.syntax.parsing import text_of
from j2cs.translate import binding, calls, conversions, tree
from j2cs.translate.context import Translator
from j2cs.translate.lifting import parameter_is_lifted
from j2cs.translate.operands import DYNAMIC, Operand, Target
from j2cs.translate.survey import remembered
from j2cs.translate.tree import Node
from j2cs.translate.type_mapping import (
    concrete,
    constraints_of,
    csharp_type,
    denotable,
    has_type_arguments,
    is_dynamic,
    is_open,
    type_arguments,
)

_ITERABLE = "java.lang.Iterable"


class Passed(Struct, frozen=True):
    values: list[Operand]
    types: list[Node]  # the type arguments to write: none where C# infers the same ones
    is_dynamic: bool  # C# finds them when the call runs, so its result is `dynamic`


def passed(t: Translator, call: "calls.Call") -> Passed:
    member = call.member
    if member.kind == "constructor" and member.type_parameters:
        binding.rebind(t, call)  # `this(…)` and `super(…)` come here directly
    stand_ins = _stand_ins(t, member)
    rivals = _rivals(t, call) if call.arguments else []
    given = [(call.bindings or {}).get(variable.name, erasure(variable)) for variable in member.type_parameters]
    is_generic = bool(given or stand_ins)
    values: list[Operand] = []
    evident: set[str] = set()
    is_late = False
    for index, source in enumerate(call.arguments):
        position = min(index, len(member.parameters) - 1)
        declared, wanted = member.parameters[position].type, call.parameter_type(index)
        is_lifted = parameter_is_lifted(t, member, position)
        is_contested = bool(rivals) and any(_differs_at(rival, member, index) for rival in rivals)
        target = Target(wanted, is_lifted, is_contested or declared.kind == VARIABLE)
        value = source if isinstance(source, Operand) else t.operand(source, target)
        if member.kind == "method" and _is_captured(t, member, declared, value):
            values.append(replace(value, code=tree.cast(tree.literal("dynamic"), value.code)))
            is_late = True
            continue
        if index in stand_ins:
            wanted = as_super(t.table, concrete(t, denotable(t, value.type)), wanted.name) or concrete(t, wanted)
            is_fit = (
                wanted.args and not is_open(t, denotable(t, value.type)) and _may_stand_in(t, wanted.args[0], declared)
            )
            wanted = wanted if is_fit else concrete(t, call.parameter_type(index))
            given.append(wanted.args[0])
            declared, target = TypeRef(declared.name, (stand_ins[index],)), replace(target, type=wanted)
        is_null = value.type == NULL
        value = conversions.converted(t, value, target)
        if (
            is_generic
            and not (is_null or (is_lifted and wanted.args))
            and _is_evidence(
                t, declared, denotable(t, wanted), value, call.spreads and position == len(member.parameters) - 1
            )
        ):
            evident.update(_variables(t, declared))
        if is_contested and not _is_plain(t, value, denotable(t, wanted), is_lifted):
            # C# ranks overloads differently, so it is told which one Java chose.
            value = replace(value, code=tree.cast(csharp_type(t, wanted, is_lifted), value.code))
        elif value.code.kind != "cast" and is_dynamic(t, denotable(t, value.type)):
            value = replace(value, code=tree.cast(tree.literal("object"), value.code))
        values.append(value)
    if rivals and call.spreads and len(values) < len(member.parameters):  # C# could not choose among empty varargs
        values.append(calls.packed(t, [], call.parameter_type(len(values))))
    is_inferred = (
        is_late or not is_generic or all(v.name in evident for v in (*member.type_parameters, *stand_ins.values()))
    )
    return Passed(
        values,
        []
        if is_inferred
        else [csharp_type(t, ref, index == 0 and gives_nullable(t, call)) for index, ref in enumerate(given)],
        is_late,
    )


def gives_nullable(t: Translator, call: "calls.Call") -> bool:
    """Whether a method's `T` is its result and nothing else, so that it can be `int?` and Java's null survives."""
    member = call.member
    if member.kind != "method" or len(member.type_parameters) != 1 or member.type != member.type_parameters[0]:
        return False
    is_free = not constraints_of(t, member.type) and not any(
        member.type.name in _variables(t, p.type) for p in member.parameters
    )
    return is_free and t.is_value(call.result)


def late_result(t: Translator, result: Operand) -> Operand:
    """The result of a call that C# binds when it runs, with its own type again."""
    return conversions.converted(t, replace(result, api=DYNAMIC), Target(result.type))


def written_parameters(t: Translator, method: Member) -> tuple[list[TypeRef], list[TypeRef]]:
    """The parameter types to declare, and the type parameters that stand in them for wildcards."""
    stand_ins = _stand_ins(t, method)
    shown = [
        TypeRef(parameter.type.name, (stand_ins[index],)) if index in stand_ins else parameter.type
        for index, parameter in enumerate(method.parameters)
    ]
    return shown, list(stand_ins.values())


@remembered
def _stand_ins(t: Translator, method: Member) -> dict[int, TypeRef]:
    """A collection with a wildcard that the method only reads gets a type parameter, which needs no view."""
    owner = t.table[method.owner]
    if method.kind != "method" or not method.flags & (STATIC | PRIVATE) or not isinstance(owner, SourceClass):
        return {}
    found: dict[int, TypeRef] = {}
    declarations = owner.outline.members.get(method.name, [])
    for index, parameter in enumerate(method.parameters if len(declarations) == 1 else ()):
        ref = parameter.type
        if ref.kind != NAMED or ref.name not in t.book.java or len(ref.args) != 1 or ref.args[0].kind != WILDCARD:
            continue
        variable = TypeRef(f"TItem{len(found) + 1 if found else ''}", ref.args[0].args, VARIABLE)
        is_bounded = ref.args[0].name == "?" or (
            ref.args[0].name == "extends" and not mentions(ref, VARIABLE) and bool(constraints_of(t, variable))
        )
        if (
            is_bounded
            and as_super(t.table, ref, _ITERABLE)
            and _is_only_read(parameter.name, text_of(declarations[0].node))
        ):
            found[index] = variable
    return found


def _is_only_read(name: str, code: str) -> bool:
    mention = rf"\b{re.escape(name)}\b"
    reading = rf":\s*{mention}\s*\)|{mention}(?:\.(?:size|isEmpty|get)\(|\s*[!=]=\s*null)"
    return len(re.findall(mention, code)) == len(re.findall(reading, code)) + 1


def _may_stand_in(t: Translator, element: TypeRef, declared: TypeRef) -> bool:
    """A struct that is nullable, or that only Java takes for a subtype, would not meet the constraint."""
    return not declared.args[0].args or not (
        t.is_lifted(element) or element.kind == VARIABLE or element.name.startswith("java.math")
    )


def _rivals(t: Translator, call: "calls.Call") -> list[Member]:
    member, owner = call.member, t.table[call.member.owner]
    if member.kind == "constructor":
        named = list(owner.declared(member.name))
    else:
        named = [m for symbol in classes_of(t.table, call.site) or [owner] for m in symbol.methods(member.name)]
    return [rival for rival in named if rival.id != member.id and takes(rival, len(call.arguments))]


def _differs_at(rival: Member, member: Member, index: int) -> bool:
    if (rival.flags | member.flags) & VARARGS:
        return True
    return rival.parameters[index].type != member.parameters[index].type


def _is_plain(t: Translator, value: Operand, wanted: TypeRef, is_lifted: bool) -> bool:
    given = denotable(t, value.type)
    is_same = given.name == wanted.name and (given.kind != ARRAY or given == wanted) and value.type != NULL
    return is_same and (value.nullable or not is_lifted) and tree.bare(value.code).kind != "lambda"


def _is_captured(t: Translator, method: Member, declared: TypeRef, value: Operand) -> bool:
    """Whether a `Box<?>` goes to a generic method's `Box<T>`, whose `T` only the object knows."""
    if not (method.type_parameters and declared.kind == NAMED and is_open(t, denotable(t, value.type))):
        return False
    own = {variable.name for variable in method.type_parameters}
    return not is_open(t, declared) and bool(declared.args) and own <= {arg.name for arg in declared.args}


def _is_evidence(t: Translator, declared: TypeRef, wanted: TypeRef, value: Operand, is_spread: bool) -> bool:
    """Whether C# infers the same type arguments from it."""
    given = denotable(t, boxed(value.type))
    if declared.kind == VARIABLE or is_spread:
        return given == wanted and value.exact and not (value.nullable and t.is_value(wanted))
    if (
        value.function is not None
        or value.type == NULL
        or tree.bare(value.code).kind == "collection"
        or t.is_optional(wanted)
    ):
        return False
    seen = as_super(t.table, given, wanted.name) if wanted.kind == NAMED else given
    return seen is not None and concrete(t, seen) == concrete(t, wanted)


def _variables(t: Translator, ref: TypeRef) -> list[str]:
    """The type variables that its C# type mentions."""
    ref = denotable(t, ref)
    if ref.kind == NAMED and (not has_type_arguments(t, ref) or is_open(t, ref)):
        return []
    arguments = ref.args
    if ref.kind == NAMED and (entry := t.book.type_recipe(ref.name)):
        arguments = tuple(each for name, each in type_arguments(t, ref).items() if f"${name}" in entry.template)
    return [ref.name] if ref.kind == VARIABLE else [name for argument in arguments for name in _variables(t, argument)]
