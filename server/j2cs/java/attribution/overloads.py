"""Chooses among overloads (JLS 15.12.2), and infers the result of the call (15.12.2.6)."""

from collections.abc import Sequence

from tree_sitter import Node

from j2cs.catalog.declarations import ARRAY, PRIMITIVE, PRIVATE, PROTECTED, PUBLIC, VARARGS, Member, TypeRef
from j2cs.catalog.uses import UseKind
from j2cs.java.attribution.facts import Application
from j2cs.java.attribution.values import Branches, Candidate, Choice, Functional, Pending, Task, Value
from j2cs.java.attribution.walk import Walk
from j2cs.java.relations import (
    MAYBE,
    NO,
    YES,
    converts,
    function_type,
    is_subtype,
    member_bindings,
    seen_through,
)
from j2cs.java.scopes import Scope
from j2cs.java.source_class import SourceClass
from j2cs.java.types import (
    INFERRED,
    OBJECT,
    OPEN,
    UNKNOWN,
    VOID,
    Bindings,
    array_of,
    erasure,
    mentions,
    substitute,
    unboxed,
    upper_bound,
)

# Whether boxing is allowed, and whether trailing arguments fill a varargs array.
_PHASES = ((False, False), (True, False), (True, True))


def candidates_at(walk: Walk, site: TypeRef, members: Sequence[Member], scope: Scope) -> list[Candidate]:
    if len(members) > 1:
        members = [m for m in members if m.flags & PUBLIC or _is_accessible(walk, m, scope)] or members
    return [Candidate(member, member_bindings(walk.table, site, member)) for member in members]


def choose(walk: Walk, candidates: list[Candidate], arguments: Sequence[Value], trusting: bool = True) -> Choice:
    """`trusting` takes the code to compile against these candidates, so that a sole one needs no check."""
    count = len(arguments)
    possible = [candidate for candidate in candidates if takes(candidate.member, count)]
    if trusting and len(possible) == 1 and not possible[0].member.flags & VARARGS:
        return Choice(possible, YES)
    doubtful: list[Candidate] = []
    for boxing, spreads in _PHASES:
        verdicts = [
            (Candidate(candidate.member, candidate.bindings, True) if spreads else candidate, verdict)
            for candidate in possible
            if (candidate.member.flags & VARARGS if spreads else len(candidate.member.parameters) == count)
            and (verdict := _applicability(walk, candidate, arguments, boxing, spreads))
        ]
        if len(verdicts) == 1 and verdicts[0][1] == YES and not doubtful:
            return Choice([verdicts[0][0]], YES)
        sure = _most_specific(walk, [candidate for candidate, verdict in verdicts if verdict == YES], arguments)
        for candidate, verdict in verdicts:
            if verdict == MAYBE and not any(_is_more_specific(walk, s, candidate, arguments) for s in sure):
                doubtful.append(candidate)
        if sure:
            return Choice(_distinct(doubtful + sure), YES)
    if doubtful:
        return Choice(_distinct(doubtful), MAYBE)
    return Choice([Candidate(c.member, c.bindings, bool(c.member.flags & VARARGS)) for c in possible] or candidates, NO)


def takes(member: Member, count: int) -> bool:
    return len(member.parameters) == count or bool(member.flags & VARARGS and count >= len(member.parameters) - 1)


def apply(
    walk: Walk, name: Node, choice: Choice, arguments: Sequence[Value], explicit: Sequence[TypeRef] = ()
) -> Value:
    """The call's result. Its arguments are completed now, unless the target of the call can still affect them."""
    if not choice.is_exact:
        complete_blindly(walk, arguments)
        results = {
            UNKNOWN if rival.member.type_parameters else seen_through(rival.member.type, rival.bindings)
            for rival in choice.contenders
        }
        return results.pop() if len(results) == 1 else UNKNOWN
    chosen = choice.contenders[0]
    member, bindings, spreads = chosen.member, chosen.bindings, chosen.spreads
    is_generic = bindings is not None and bool(member.type_parameters)
    if bindings is not None and is_generic:
        if len(explicit) == len(member.type_parameters):
            bindings = {
                **bindings,
                **{p.name: given for p, given in zip(member.type_parameters, explicit, strict=True)},
            }
        else:
            bindings = walk.inference.instantiate(member.type_parameters, bindings)
    if walk.facts:
        walk.facts.applications[name.id] = Application(bindings, spreads)
    tasks: list[Task] = []
    for index, argument in enumerate(arguments):
        if not isinstance(argument, TypeRef) or is_generic:
            walk.constrain(argument, seen_through(formal_type(member, index, spreads), bindings), tasks)
    result = seen_through(member.type, bindings)
    if is_generic and mentions(result, INFERRED):
        return Pending(result, tasks)
    if tasks:
        walk.run(tasks)
    return result


def note_choice(walk: Walk, name: Node, choice: Choice, kind: UseKind, site: TypeRef) -> None:
    member = choice.contenders[0].member
    if walk.facts and not choice.is_exact and (widest := _widest(choice.contenders)):
        member = widest.member  # an overload in doubt has an application only if it can stand for the others
        walk.facts.applications[name.id] = Application(widest.bindings, widest.spreads)
    if member.name == "clone" and upper_bound(site).kind == ARRAY:
        return  # an array's own method, which no class declares
    if choice.is_exact or all(rival.member.owner in walk.table.catalog for rival in choice.contenders):
        walk.note_member(name, member, kind, site, choice.is_exact)


def _widest(contenders: list[Candidate]) -> Candidate | None:
    """The one that takes an Object wherever the others take something else."""

    def covers(wide: Member, rival: Member) -> bool:
        pairs = zip(wide.parameters, rival.parameters, strict=False)
        return all(own.type in (OBJECT, array_of(OBJECT), other.type) for own, other in pairs)

    ordered = sorted(contenders, key=lambda candidate: bool(candidate.member.flags & VARARGS and not candidate.spreads))
    return next((each for each in ordered if all(covers(each.member, rival.member) for rival in contenders)), None)


def complete_blindly(walk: Walk, arguments: Sequence[Value]) -> None:
    for argument in arguments:
        walk.complete(argument, UNKNOWN)


def fits(walk: Walk, value: Value, target: TypeRef, boxing: bool) -> int:
    if isinstance(value, TypeRef):
        return converts(walk.table, value, target, boxing)
    if isinstance(value, Branches):
        return min([fits(walk, option, target, boxing) for option in value.options], default=YES)
    if isinstance(value, Functional):
        return value.fits(target)
    if value.type.kind != INFERRED:
        return converts(walk.table, value.type, target, boxing)
    if target.kind != PRIMITIVE:
        return walk.inference.admits(value.type, target)
    evidence = [unboxed(known) for known in walk.inference.evidence(value.type)]
    return min([is_subtype(walk.table, known, target) for known in evidence], default=YES) if boxing else NO


def formal_type(member: Member, index: int, spreads: bool) -> TypeRef:
    parameters = member.parameters
    if spreads and index >= len(parameters) - 1:
        last = parameters[-1].type
        return last.args[0] if last.kind == ARRAY else UNKNOWN
    return parameters[index].type if index < len(parameters) else UNKNOWN


def _opened(candidate: Candidate) -> Bindings | None:
    member, bindings = candidate.member, candidate.bindings
    if bindings is None or not member.type_parameters:
        return bindings
    free = {**bindings, **{p.name: TypeRef(p.name, (), OPEN) for p in member.type_parameters}}
    bounded = {
        p.name: TypeRef(p.name, tuple([substitute(bound, free) for bound in p.args]), OPEN)
        for p in member.type_parameters
    }
    return {**bindings, **bounded}


def _applicability(walk: Walk, candidate: Candidate, arguments: Sequence[Value], boxing: bool, spreads: bool) -> int:
    bindings, verdict = _opened(candidate), YES
    for index, argument in enumerate(arguments):
        formal = seen_through(formal_type(candidate.member, index, spreads), bindings)
        if not (verdict := min(verdict, fits(walk, argument, formal, boxing))):
            break
    return verdict


def _most_specific(walk: Walk, applicable: list[Candidate], arguments: Sequence[Value]) -> list[Candidate]:
    best: list[Candidate] = []
    for candidate in applicable:
        if not any(_is_more_specific(walk, kept, candidate, arguments) for kept in best):
            best = [kept for kept in best if not _is_more_specific(walk, candidate, kept, arguments)] + [candidate]
    return best


def _is_more_specific(walk: Walk, first: Candidate, second: Candidate, arguments: Sequence[Value]) -> bool:
    count = len(arguments)
    if first.spreads and second.spreads:
        count = max(count, len(first.member.parameters), len(second.member.parameters))
    opened = _opened(second)
    for index in range(count):
        narrow = seen_through(formal_type(first.member, index, first.spreads), first.bindings)
        wide = seen_through(formal_type(second.member, index, second.spreads), opened)
        argument = arguments[index] if index < len(arguments) else None
        if is_subtype(walk.table, narrow, wide) != YES and not _suits_function_better(walk, narrow, wide, argument):
            return False
    return True


def _suits_function_better(walk: Walk, first: TypeRef, second: TypeRef, argument: Value | None) -> bool:
    """JLS 15.12.2.5: a lambda with known parameter types prefers the interface whose result it fits best."""
    if not isinstance(argument, Functional):
        return False
    if first.name == second.name:
        return is_subtype(walk.table, erasure(first), second) == YES and _has_better_result(
            walk, first, second, argument
        )
    return not is_subtype(walk.table, erasure(second), erasure(first)) and _has_better_result(
        walk, first, second, argument
    )


def _has_better_result(walk: Walk, first: TypeRef, second: TypeRef, argument: Functional) -> bool:
    one, other = function_type(walk.table, first), function_type(walk.table, second)
    if one is None or other is None or (results := argument.results()) is None:
        return False
    if VOID in (one.result, other.result):
        return other.result == VOID
    if (one.result.kind == PRIMITIVE) == (other.result.kind == PRIMITIVE):
        return is_subtype(walk.table, one.result, other.result) == YES
    are_primitive = {isinstance(result, TypeRef) and result.kind == PRIMITIVE for result in results}
    return UNKNOWN not in results and are_primitive == {one.result.kind == PRIMITIVE}


def _distinct(candidates: list[Candidate]) -> list[Candidate]:
    return list({candidate.member.id: candidate for candidate in candidates}.values())


def _is_accessible(walk: Walk, member: Member, scope: Scope) -> bool:
    owner = walk.table[member.owner]
    if member.flags & PRIVATE:
        return isinstance(owner, SourceClass) and scope.owner is not None and owner.top_level == scope.owner.top_level
    if owner.package == scope.file.outline.package:
        return True
    return bool(member.flags & PROTECTED) and any(owner.id in around.ancestors for around in scope.enclosing_classes())
