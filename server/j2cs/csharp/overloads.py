"""Overload resolution."""

from collections.abc import Sequence
from itertools import groupby

from msgspec import Struct

from j2cs.catalog.declarations import ARRAY, VARARGS, VARIABLE, TypeRef
from j2cs.catalog.dotnet import LOW_PRIORITY
from j2cs.csharp.conversions import MAYBE, NO, YES, Conversions, is_string_handler, span_rank
from j2cs.csharp.inference import EXACT, Inference, Pending, Value
from j2cs.csharp.members import Candidate, Candidates, identical
from j2cs.csharp.types import (
    INTERPOLATED,
    KEYWORDS,
    RESULT_TASKS,
    UNKNOWN,
    VALUE_TYPE,
    substitute,
    without_nullable,
)

_SIGNED = [KEYWORDS[keyword] for keyword in ("sbyte", "short", "int", "nint", "long")]
_UNSIGNED = [KEYWORDS[keyword] for keyword in ("byte", "ushort", "uint", "nuint", "ulong")]
_MAX_CONTENDERS = 40


class Argument(Struct, frozen=True):
    value: Value
    name: str = ""
    modifier: str = ""


class Match(Struct):
    """A candidate that takes the arguments. The lists have an entry for each argument."""

    candidate: Candidate
    declared: list[TypeRef]
    targets: list[TypeRef]
    answers: list[int]
    result: TypeRef
    expanded: bool  # the `params` parameter is written as its elements
    defaulted: bool


class Choice(Struct):
    """`exact` is false if unknown types leave other overloads in the running, and `agreed` if they share an owner."""

    candidate: Candidate
    targets: list[TypeRef]
    result: TypeRef
    exact: bool = True
    agreed: bool = True


class Overloads:
    def __init__(self, conversions: Conversions) -> None:
        self._conversions = conversions
        self._members = conversions.members
        self._chosen: dict[object, Choice | None] = {}
        self._extensions: dict[object, Candidates] = {}

    def choose(
        self, candidates: Candidates, arguments: tuple[Argument, ...], type_arguments: tuple[TypeRef, ...] = ()
    ) -> Choice | None:
        for argument in arguments:
            if isinstance(argument.value, Pending):
                return self._choose(candidates, arguments, type_arguments)
        key = (candidates, arguments, type_arguments)
        if key not in self._chosen:
            self._chosen[key] = self._choose(candidates, arguments, type_arguments)
        return self._chosen[key]

    def extensions(self, sources: tuple[str | TypeRef, ...], name: str, receiver: TypeRef) -> Candidates:
        """The extension methods that this receiver is known to fit."""
        key = (sources, name, receiver)
        if (found := self._extensions.get(key)) is None:
            methods = [method for source in sources for method in self._members.extensions(source, name)]
            found = self._extensions[key] = tuple(method for method in methods if self._extends(method, receiver))
        return found

    def converts(self, value: Value, target: TypeRef) -> int:
        if isinstance(value, Pending):
            return MAYBE if target == UNKNOWN else value.converts_to(target)
        return self._conversions.implicit(value, target)

    def prefers(self, value: Value, first: TypeRef, second: TypeRef) -> int:
        """1 if the conversion to `first` is the better one, -1 if that to `second` is, otherwise 0."""
        if identical(first, second):
            return 0
        if isinstance(value, Pending):
            return value.prefers(first, second) or self._better_target(first, second)
        to_span = self._conversions.to_span
        return (
            (is_string_handler(first) - is_string_handler(second) if value is INTERPOLATED else 0)
            or identical(value, first) - identical(value, second)
            or bool(to_span(value, first)) - bool(to_span(value, second))
            or self._better_target(first, second)
        )

    def _better_target(self, first: TypeRef, second: TypeRef) -> int:
        if span_rank(first) and span_rank(second) and identical(first.args[0], second.args[0]):
            return _sign(span_rank(first) - span_rank(second))
        implicit = self._conversions.implicit
        if wider := (implicit(first, second) == YES) - (implicit(second, first) == YES):
            return wider
        if first.name == second.name and first.name in RESULT_TASKS:
            return self._better_target(first.args[0], second.args[0])
        first, second = without_nullable(first), without_nullable(second)
        return (first in _SIGNED and second in _UNSIGNED) - (second in _SIGNED and first in _UNSIGNED)

    def _extends(self, method: Candidate, receiver: TypeRef) -> bool:
        this = method.parameters[0]
        if this.kind == VARIABLE:
            return True
        if this == UNKNOWN:
            return False
        conversions = self._conversions
        erased = substitute(this, dict.fromkeys(method.variables, UNKNOWN))
        if conversions.to_span(receiver, erased):
            return True
        answer = conversions.reference(receiver, erased)
        return answer == YES or (answer == MAYBE and this.name in conversions.symbols.ancestors(receiver))

    def _choose(
        self, candidates: Candidates, arguments: tuple[Argument, ...], type_arguments: tuple[TypeRef, ...]
    ) -> Choice | None:
        contenders: list[Match] = []
        for _, level in groupby(candidates, key=lambda candidate: candidate.level):
            matches = [match for each in level if (match := self._match(each, arguments, type_arguments))]
            preferred = [match for match in matches if not match.candidate.member.flags & LOW_PRIORITY]
            matches = (preferred or matches)[:_MAX_CONTENDERS]
            contenders += [
                match
                for match in matches
                if not any(other is not match and self._beats(other, match, arguments) for other in matches)
            ] or matches
            if any(MAYBE not in match.answers for match in matches):
                break  # it hides the base types' methods
        if not contenders:
            return None
        best = min(contenders, key=lambda match: (match.answers.count(MAYBE), match.expanded, match.defaulted))
        if len(contenders) == 1:
            return Choice(best.candidate, best.targets, best.result)
        return Choice(
            best.candidate,
            [self._shared_target(targets) for targets in zip(*(match.targets for match in contenders), strict=True)],
            best.result if all(identical(match.result, best.result) for match in contenders) else UNKNOWN,
            exact=False,
            agreed=all(match.candidate.member.owner == best.candidate.member.owner for match in contenders),
        )

    def _shared_target(self, targets: Sequence[TypeRef]) -> TypeRef:
        """Delegates that differ only in their results still give a lambda its parameters."""
        signatures = [self._members.invoke(target) for target in targets]
        shapes = {tuple(each.parameters) if each else target for each, target in zip(signatures, targets, strict=True)}
        return targets[0] if len(shapes) == 1 else UNKNOWN

    def _match(
        self, candidate: Candidate, arguments: tuple[Argument, ...], type_arguments: tuple[TypeRef, ...]
    ) -> Match | None:
        if len(arguments) < candidate.required or (type_arguments and len(type_arguments) != len(candidate.variables)):
            return None
        match = None
        if len(arguments) <= len(candidate.parameters):
            match = self._match_form(candidate, arguments, type_arguments, expanded=False)
        if match is None and candidate.member.flags & VARARGS:
            return self._match_form(candidate, arguments, type_arguments, expanded=True)
        return match

    def _match_form(
        self,
        candidate: Candidate,
        arguments: tuple[Argument, ...],
        type_arguments: tuple[TypeRef, ...],
        *,
        expanded: bool,
    ) -> Match | None:
        parameters = candidate.member.parameters
        last = len(parameters) - 1
        declared, given = [], set()
        for index, argument in enumerate(arguments):
            if argument.name:
                index = next((at for at, each in enumerate(parameters) if each.name == argument.name), -1)
                if index < 0 or index in given:
                    return None
            type_ = candidate.parameters[min(index, last)]
            if expanded and index >= last:
                index, type_ = last, self._members.element(type_)
            wanted = parameters[index].modifier
            if wanted != argument.modifier and not (
                (wanted == "in" and argument.modifier != "out")
                or argument.modifier == "this"
                or is_string_handler(type_)
            ):
                return None
            given.add(index)
            declared.append(type_)
        missing = [each for index, each in enumerate(parameters[: last if expanded else None]) if index not in given]
        if not all(parameter.optional for parameter in missing):
            return None
        targets, result = declared, candidate.result
        if candidate.variables:
            bindings = self._bindings(candidate, arguments, type_arguments, declared)
            if bindings is None:
                return None
            targets, result = [substitute(type_, bindings) for type_ in declared], substitute(result, bindings)
        answers = []
        for argument, target in zip(arguments, targets, strict=True):
            answer = self.converts(argument.value, target)
            if answer == NO or (argument.modifier in ("ref", "out") and not _is_same(argument.value, target, answer)):
                return None
            answers.append(answer)
        return Match(candidate, declared, targets, answers, result, expanded, bool(missing))

    def _bindings(
        self,
        candidate: Candidate,
        arguments: tuple[Argument, ...],
        type_arguments: tuple[TypeRef, ...],
        declared: list[TypeRef],
    ) -> dict[str, TypeRef] | None:
        bindings: dict[str, TypeRef] | None = dict(zip(candidate.variables, type_arguments, strict=False))
        if not bindings:
            inference = Inference(self._conversions, candidate.variables)
            for argument, parameter in zip(arguments, declared, strict=True):
                if argument.modifier in ("ref", "out") and isinstance(argument.value, TypeRef):
                    inference.add(argument.value, parameter, EXACT)
            bindings = inference.solve([argument.value for argument in arguments], declared)
        if bindings is None:
            return None
        satisfied = all(
            self._satisfies(bindings[name], substitute(bound, bindings)) for name, bound in candidate.bounds
        )
        return bindings if satisfied else None

    def _satisfies(self, argument: TypeRef, bound: TypeRef) -> bool:
        if argument == UNKNOWN or (argument.kind == VARIABLE and UNKNOWN in argument.args):
            return True
        is_value_type = self._conversions.symbols.is_value_type(argument)
        if bound.name == "class":
            return not is_value_type
        if bound == VALUE_TYPE:
            return is_value_type and without_nullable(argument) is argument
        return self._conversions.reference(argument, bound) != NO

    def _beats(self, first: Match, second: Match, arguments: tuple[Argument, ...]) -> bool:
        """Whether `first` is the better one, whatever the unknown types are."""
        better, same_types = False, True
        for index, argument in enumerate(arguments):
            mine, theirs, value = first.targets[index], second.targets[index], argument.value
            if identical(mine, theirs):
                continue
            same_types = False
            if first.answers[index] == MAYBE and not isinstance(value, Pending) and value == UNKNOWN:
                return False
            if mine == UNKNOWN or (theirs == UNKNOWN and (isinstance(value, Pending) or not identical(value, mine))):
                return False
            preference = self.prefers(value, mine, theirs)
            if preference < 0 or (first.answers[index] == MAYBE and isinstance(value, Pending)):
                return False
            better = better or preference > 0
        if better:
            return True
        if not same_types:
            return (first.expanded, first.defaulted) < (second.expanded, second.defaulted)
        return _tie_break(first, second) > 0


def _tie_break(first: Match, second: Match) -> int:
    mine, theirs = first.candidate, second.candidate
    both_expanded = first.expanded and second.expanded
    specific = {_more_specific(*pair) for pair in zip(first.declared, second.declared, strict=True)}
    return (
        (second.defaulted - first.defaulted if not (first.expanded or second.expanded) else 0)
        or bool(theirs.variables) - bool(mine.variables)
        or second.expanded - first.expanded
        or (len(mine.parameters) - len(theirs.parameters) if both_expanded else 0)
        or second.defaulted - first.defaulted
        or (1 in specific) - (-1 in specific)
        or (span_rank(mine.parameters[-1]) - span_rank(theirs.parameters[-1]) if both_expanded else 0)
        or (_is_array(mine) - _is_array(theirs) if both_expanded else 0)
        or _open_parameters(theirs) - _open_parameters(mine)
    )


def _more_specific(first: TypeRef, second: TypeRef) -> int:
    if VARIABLE in (first.kind, second.kind):
        return (second.kind == VARIABLE) - (first.kind == VARIABLE)
    inner = set(map(_more_specific, first.args, second.args))
    return (1 in inner) - (-1 in inner)


def _is_array(candidate: Candidate) -> bool:
    return candidate.parameters[-1].kind == ARRAY


def _open_parameters(candidate: Candidate) -> int:
    return sum(
        parameter.type.kind == VARIABLE or parameter.modifier == "in" for parameter in candidate.member.parameters
    )


def _is_same(value: Value, target: TypeRef, answer: int) -> bool:
    return answer == MAYBE or isinstance(value, Pending) or identical(value, target)


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
