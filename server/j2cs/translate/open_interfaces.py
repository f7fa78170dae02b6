"""The non-generic interface that stands for `Box<?>`: its declaration, its implementation, and calls through it."""

from collections.abc import Iterator

from msgspec.structs import replace

from j2cs.catalog.declarations import FINAL, PRIVATE, VARARGS, Member, TypeRef
from j2cs.java.source_class import SourceClass
from j2cs.java.symbols import OBJECT_METHODS
from j2cs.java.types import VOID, erasure, substitute, upper_bound
from j2cs.memo import cache_on_first
from j2cs.translate import calls, conversions, tree
from j2cs.translate.classes.modifiers import override_clauses
from j2cs.translate.classes.visibility import is_exported
from j2cs.translate.context import Translator
from j2cs.translate.lifting import parameter_is_lifted, result_is_lifted
from j2cs.translate.naming import member_name
from j2cs.translate.open_classes import instance_members
from j2cs.translate.operands import ACTS, READS, UNUSED, Operand, Target
from j2cs.translate.overloads import distinction
from j2cs.translate.spelling import pascal_case
from j2cs.translate.tree import Node, Part
from j2cs.translate.type_mapping import (
    constraints_of,
    csharp_type,
    denotable,
    is_open,
    open_interface,
    open_name,
    wildcard_for,
)


def open_base(t: Translator, symbol: SourceClass) -> list[Node]:
    """What the class adds to its base list."""
    return [open_interface(t, symbol)] if symbol.id in t.open_classes else []


def open_implementation(t: Translator, symbol: SourceClass) -> Iterator[Node]:
    """The members that the class adds."""
    for member in _members(t, symbol) if symbol.id in t.open_classes else ():
        with t.inside(UNUSED):
            head = _head(t, member, (open_interface(t, symbol), "."))
            yield Node("member", (*head, *override_clauses(t, member), *_forwarded(t, symbol, member)))


def open_declarations(t: Translator) -> Iterator[Node]:
    """The interfaces of a file's classes, nested ones too."""
    for symbol in t.facts.classes.values():
        if symbol.id in t.open_classes:
            bases = [open_interface(t, t.table[name]) for name in list(symbol.ancestors)[1:] if name in t.open_classes]
            members = []
            for member in _members(t, symbol):
                with t.inside(UNUSED):
                    members.append(Node("member", (*_head(t, member, ()), *_ending(t, member))))
            head = (
                f"{'public' if is_exported(t, symbol) else 'internal'} interface ",
                open_name(symbol),
                *((" : ", *tree.listed(bases)) if bases else ()),
            )
            yield Node("blank", ())
            yield tree.line(f"// Stands for {symbol.id.rpartition('.')[2]}<?>.")
            yield Node("member", (*head, tree.block(members)))


def is_open_call(t: Translator, call: "calls.Call") -> bool:
    if call.receiver is None or call.member.owner not in t.open_classes or call.member.kind == "constructor":
        return False
    return _is_open_value(t, call.receiver.type) and call.member.id.partition("#")[2] not in OBJECT_METHODS


def open_call(t: Translator, call: "calls.Call") -> Operand:
    member, receiver = call.member, call.receiver
    assert receiver is not None
    own = {
        variable.name: (call.bindings or {}).get(variable.name, erasure(variable))
        for variable in member.type_parameters
    }
    call.bindings = {**_wildcards(t, member), **own}
    result = denotable(t, call.result)
    is_nullable = result_is_lifted(t, member) or t.may_be_null(result)
    if member.kind == "field":
        return Operand(tree.member(receiver.code, _name(t, member)), result, max(READS, receiver.effect), is_nullable)
    values = [
        conversions.converted(
            t, source, Target(call.parameter_type(index), admits_null=parameter_is_lifted(t, member, index))
        ).code
        for index, source in enumerate(call.arguments)
    ]
    name = tree.generic(_name(t, member), [csharp_type(t, ref) for ref in own.values()])
    return Operand(tree.call(tree.member(receiver.code, name), *values), result, ACTS, is_nullable)


def _is_open_value(t: Translator, ref: TypeRef) -> bool:
    return is_open(t, upper_bound(denotable(t, ref)))


@cache_on_first
def _used_on_open_types(t: Translator) -> set[str]:
    private = (each for each in t.facts.selections.values() if each.member.flags & PRIVATE)
    return {each.member.id for each in private if _is_open_value(t, t.solved(each.site))}


def _members(t: Translator, symbol: SourceClass) -> list[Member]:
    """A private one is left out unless the file uses it on an open type."""
    members = [m for m in instance_members(symbol) if not m.flags & PRIVATE or m.id in _used_on_open_types(t)]
    accessors = {member.name for member in members if member.kind == "method" and symbol.kind == "record"}
    return [
        member
        for member in members
        if member.id.partition("#")[2] not in OBJECT_METHODS
        and not (member.kind == "field" and member.name in accessors)
    ]


def _wildcards(t: Translator, member: Member) -> dict[str, TypeRef]:
    variables = t.table[member.owner].type_parameters
    return {v.name: wildcard_for(v) for v in variables}


def _name(t: Translator, member: Member) -> str:
    is_shared = member.kind == "field" and t.table[member.owner].methods(member.name)
    return pascal_case(member.name) + ("Field" * bool(is_shared) if member.kind == "field" else distinction(t, member))


def _head(t: Translator, member: Member, qualifier: tuple[Part, ...]) -> list[Part]:
    """Declares the parameters too."""
    bindings = _wildcards(t, member)
    result = csharp_type(t, substitute(member.type, bindings), result_is_lifted(t, member))
    variables = [csharp_type(t, variable) for variable in member.type_parameters]
    head: list[Part] = [result, " ", *qualifier, tree.generic(_name(t, member), variables)]
    parameters = []
    for index, parameter in enumerate(member.parameters):
        ref, is_lifted = denotable(t, substitute(parameter.type, bindings)), parameter_is_lifted(t, member, index)
        variable = t.declare(parameter.name, ref, is_lifted or t.may_be_null(ref))
        is_spread = member.flags & VARARGS and index == len(member.parameters) - 1 and not qualifier
        parameters.append(
            Node("syntax", ("params " * bool(is_spread), csharp_type(t, ref, is_lifted), " ", tree.declare(variable)))
        )
    return head if member.kind == "field" else [*head, tree.arguments_of(parameters)]


def _ending(t: Translator, member: Member) -> list[Part]:
    if member.kind == "field":
        return [" { get; }" if member.flags & FINAL else " { get; set; }"]
    clauses: list[Part] = []
    for variable in member.type_parameters:
        kept = _kept_constraints(t, member, variable)
        clauses += [" where ", variable.name, " : ", *tree.listed([csharp_type(t, b) for b in kept])] if kept else []
    return [*clauses, ";"]


def _kept_constraints(t: Translator, member: Member, variable: TypeRef) -> list[TypeRef]:
    return [bound for bound in constraints_of(t, variable) if substitute(bound, _wildcards(t, member)) == bound]


def _forwarded(t: Translator, symbol: SourceClass, member: Member) -> list[Part]:
    if any(_kept_constraints(t, member, each) != constraints_of(t, each) for each in member.type_parameters):
        # Its constraints speak of the class's own type parameters, so they are checked when it runs.
        late = tree.member(tree.cast(tree.literal("dynamic"), tree.literal("this")), member_name(t, member))
        return [" => ", tree.call(late, *[t.locals[each.name].value.code for each in member.parameters]), ";"]
    values = []
    for parameter in member.parameters:
        values.append(_unchecked(t, t.locals[parameter.name].value, parameter.type))
    bindings = {variable.name: variable for variable in member.type_parameters}
    result = calls.translated(
        t, calls.Call(member, symbol.this, bindings, None, values, target=UNUSED if member.type == VOID else None)
    )
    shown = denotable(t, substitute(member.type, _wildcards(t, member)))
    code = (
        result.code
        if member.type == VOID
        else _without_todos(conversions.converted(t, result, Target(shown, result_is_lifted(t, member))).code)
    )
    if member.kind != "field" or member.flags & FINAL:
        return [" => ", code, ";"]
    given = _unchecked(t, Operand(tree.literal("value"), shown, nullable=result.nullable), member.type)
    return [" { get => ", code, "; set => ", tree.assignment(result.code, given.code), "; }"]


def _unchecked(t: Translator, value: Operand, wanted: TypeRef) -> Operand:
    """The caller has already been told, where it matters, that C# checks the type arguments."""
    result = conversions.converted(t, value, Target(wanted, admits_null=value.nullable))
    return replace(result, code=_without_todos(result.code), type=denotable(t, wanted))


def _without_todos(code: Node) -> Node:
    return tree.bare(code) if code.kind == "todo" else code
