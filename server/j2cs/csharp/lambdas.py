"""Lambdas and anonymous methods."""

from collections.abc import Sequence
from typing import NamedTuple

from tree_sitter import Node

from j2cs.catalog.declarations import Parameter, TypeRef
from j2cs.catalog.uses import Use
from j2cs.csharp.binder import Binder, rule
from j2cs.csharp.conversions import MAYBE, NO, YES
from j2cs.csharp.inference import EXACT, Inference, Pending, Value
from j2cs.csharp.members import Candidate, identical
from j2cs.csharp.nodes import children_of_type, modifiers, name_of
from j2cs.csharp.own import read_parameters
from j2cs.csharp.types import ANYTHING, OBJECT, RESULT_TASKS, TASK, TASKS, UNKNOWN, VOID

_STATEMENT_EXPRESSIONS = {
    "invocation_expression",
    "assignment_expression",
    "object_creation_expression",
    "await_expression",
    "postfix_unary_expression",
    "prefix_unary_expression",
    "conditional_access_expression",
    "throw_expression",
}
_ANY_FUNCTION = (
    OBJECT.name,
    "System.Delegate",
    "System.Linq.Expressions.Expression",
    "System.Linq.Expressions.LambdaExpression",
)


class _Trial(NamedTuple):
    """What the body gives for one choice of parameter types."""

    returned: list[Value]
    uses: list[Use]


class Lambda(Pending):
    def __init__(self, binder: Binder, node: Node) -> None:
        self._binder = binder
        self._body = node.child_by_field_name("body") or node.children[-1]
        self._is_async = "async" in modifiers(node)
        self._locals = binder.locals
        self._trials: dict[tuple[TypeRef, ...], _Trial] = {}
        written = node.child_by_field_name("parameters")
        self._takes_any = written is None  # `delegate { }`
        if written and written.type == "implicit_parameter":
            self._parameters: Sequence[Parameter] = (Parameter(name_of(written), UNKNOWN),)
            self._is_typed = False
        else:
            self._parameters = read_parameters(written, binder.scope, binder.uses)[0]
            self._is_typed = all(each.child_by_field_name("type") for each in children_of_type(written, "parameter"))
        binder.type(node.child_by_field_name("type"))

    def finish(self, target: TypeRef) -> TypeRef:
        binder = self._binder
        signature = self._signature(target)
        types = self._parameter_types(signature.parameters if signature else None)
        if signature is None and self._is_typed:
            target = self._natural_type(types, self._try(types))
        tried = self._trials.get(types)
        if tried and not any(isinstance(value, Pending) for value in tried.returned):
            binder.uses += tried.uses
        elif self._may_walk():
            self._walk(types, self._unwrapped(signature.result) if signature else UNKNOWN, None)
        return target

    def converts_to(self, target: TypeRef) -> int:
        signature = self._signature(target)
        if signature is None:
            return YES if self._is_typed and target.name in _ANY_FUNCTION else NO
        pairs = zip(self._parameters, signature.parameters, strict=False)
        if self._is_typed and any(not self._binder.conversions.reference(given, own.type) for own, given in pairs):
            return NO
        result = self._unwrapped(signature.result)
        is_block = self._body.type == "block"
        if result == VOID and not is_block:
            return YES if self._body.type in _STATEMENT_EXPRESSIONS else NO
        if self._is_async and result is signature.result and result not in (VOID, UNKNOWN):
            return NO
        returned = self._try(self._parameter_types(signature.parameters)).returned
        if result == VOID:
            return NO if returned else YES
        if not returned:
            return YES if self._ends_in_throw() else MAYBE if result == UNKNOWN else NO
        if result == UNKNOWN:  # inferred from this very body
            return NO if VOID in returned else YES
        return min(self._binder.overloads.converts(value, result) for value in returned)

    def inputs(self, parameter: TypeRef) -> Sequence[TypeRef]:
        signature = self._signature(parameter)
        return signature.parameters if signature and not self._is_typed else ()

    def infer(self, parameter: TypeRef, inference: Inference) -> None:
        signature = self._signature(parameter)
        if signature is None:
            return inference.add(UNKNOWN, parameter) if self._is_typed or parameter == UNKNOWN else None
        if self._is_typed:
            for own, declared in zip(self._parameters, signature.parameters, strict=False):
                inference.add(own.type, declared, EXACT)
        if signature.result == VOID:
            return None
        result = self._result(self._try(self._parameter_types([inference.known(p) for p in signature.parameters])))
        if result != VOID:
            is_task = self._is_async and signature.result.name in RESULT_TASKS  # it may be a ValueTask
            inference.add(TypeRef(signature.result.name, result.args) if is_task else result, signature.result)
        return None

    def prefers(self, first: TypeRef, second: TypeRef) -> int:
        mine, theirs = self._signature(first), self._signature(second)
        if not mine or not theirs or not all(map(identical, mine.parameters, theirs.parameters)):
            return 0
        if VOID in (mine.result, theirs.result):
            return (theirs.result == VOID) - (mine.result == VOID)
        result = self._result(self._try(self._parameter_types(mine.parameters)))
        if self._is_async and mine.result.name in RESULT_TASKS and theirs.result.name in RESULT_TASKS:
            return self._binder.overloads.prefers(async_result(result), mine.result.args[0], theirs.result.args[0])
        return self._binder.overloads.prefers(result, mine.result, theirs.result)

    def _signature(self, target: TypeRef) -> Candidate | None:
        signature = self._binder.members.invoke(target)
        return (
            signature if signature and (self._takes_any or len(signature.parameters) == len(self._parameters)) else None
        )

    def _parameter_types(self, given: Sequence[TypeRef] | None) -> tuple[TypeRef, ...]:
        return (
            tuple(parameter.type for parameter in self._parameters) if self._is_typed or given is None else tuple(given)
        )

    def _unwrapped(self, result: TypeRef) -> TypeRef:
        return async_result(result) if self._is_async else result

    def _result(self, trial: _Trial) -> TypeRef:
        types = [value for value in trial.returned if isinstance(value, TypeRef)]
        if not trial.returned:
            result = VOID
        elif len(types) == 1:
            result = types[0]
        else:
            result = self._binder.conversions.common(types)
        if not self._is_async:
            return result
        return TypeRef(TASK) if result == VOID else TypeRef(RESULT_TASKS[0], (self._binder.finish(result),))

    def _natural_type(self, types: tuple[TypeRef, ...], trial: _Trial) -> TypeRef:
        result = self._result(trial)
        name, arguments = ("Action", types) if result == VOID else ("Func", (*types, self._binder.finish(result)))
        return TypeRef(f"System.{name}`{len(arguments)}" if arguments else "System.Action", arguments)

    def _ends_in_throw(self) -> bool:
        return any(each.type in ("throw_statement", "while_statement") for each in self._body.named_children)

    def _try(self, types: tuple[TypeRef, ...]) -> _Trial:
        if types not in self._trials:
            binder = self._binder
            trial = _Trial([], [])
            if self._may_walk():
                outer, binder.uses = binder.uses, trial.uses
                self._walk(types, UNKNOWN, trial.returned)
                binder.uses = outer
            else:
                trial.returned.append(ANYTHING if self._is_async else UNKNOWN)
            self._trials[types] = trial
        return self._trials[types]

    def _may_walk(self) -> bool:
        if not self._trials:
            return True
        self._binder.retry_budget -= self._body.end_byte - self._body.start_byte
        return self._binder.retry_budget > 0

    def _walk(self, types: tuple[TypeRef, ...], returns: TypeRef, returned: list[Value] | None) -> None:
        binder = self._binder
        outer = binder.locals, binder.returns, binder.returned
        binder.locals = self._locals | {each.name: type_ for each, type_ in zip(self._parameters, types, strict=True)}
        binder.returns, binder.returned = returns, returned
        if self._body.type == "block":
            binder.value(self._body)
        else:
            give_back(binder, self._body)
        binder.locals, binder.returns, binder.returned = outer


@rule("lambda_expression", "anonymous_method_expression")
def _lambda(binder: Binder, node: Node) -> Value:
    return Lambda(binder, node)


def give_back(binder: Binder, expression: Node) -> None:
    """Walks an expression that the current function returns."""
    if binder.returned is None:
        binder.typed(expression, binder.returns)
    else:
        binder.returned.append(binder.value(expression))


def async_result(declared: TypeRef) -> TypeRef:
    """What `return` takes in an async function."""
    return declared.args[0] if declared.name in RESULT_TASKS else VOID if declared.name in TASKS else declared
