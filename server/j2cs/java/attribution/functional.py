"""Lambdas and method references (JLS 15.27, 15.13)."""

from abc import abstractmethod

from tree_sitter import Node

from j2cs.catalog.declarations import ARRAY, NAMED, STATIC, VARARGS, Member, TypeRef
from j2cs.catalog.java import CONSTRUCTOR
from j2cs.java.attribution import names
from j2cs.java.attribution.calls import refined_result, type_arguments_of
from j2cs.java.attribution.creation import construct, constructors_of
from j2cs.java.attribution.declarations import declare_parameters
from j2cs.java.attribution.flow import completes_normally, returns_in
from j2cs.java.attribution.overloads import apply, candidates_at, choose, fits, note_choice, takes
from j2cs.java.attribution.values import Candidate, Choice, Functional, Task, Value
from j2cs.java.attribution.walk import Walk, expression
from j2cs.java.inference import variables_in
from j2cs.java.relations import (
    MAYBE,
    NO,
    YES,
    FunctionType,
    as_super,
    function_type,
    is_subtype,
    is_unclear,
    methods_of,
    seen_through,
)
from j2cs.java.scopes import Scope
from j2cs.java.type_names import parameters_of, read_type
from j2cs.java.types import INFERRED, OPEN, UNKNOWN, VOID, array_of, erasure
from j2cs.syntax.parsing import operands, text_of

_STATEMENT_EXPRESSIONS = (
    "method_invocation",
    "object_creation_expression",
    "assignment_expression",
    "update_expression",
)


class _Function(Functional):
    """What lambdas and method references have in common."""

    def __init__(self, walk: Walk, node: Node, scope: Scope) -> None:
        self.walk, self.node, self.scope = walk, node, scope

    def fits(self, target: TypeRef) -> int:
        if target.kind in (OPEN, INFERRED):
            return YES
        function = function_type(self.walk.table, target)
        if function is None:
            return MAYBE if is_unclear(self.walk.table, target) else NO
        verdict = self.has_shape(function)
        if verdict and function.result != VOID and (results := self.results()) is not None:
            for result in results:
                verdict = min(verdict, NO if result == VOID else fits(self.walk, result, function.result, True))
        return verdict

    def inputs(self, target: TypeRef) -> list[TypeRef]:
        if target.kind == INFERRED:
            return [target]
        function = None if self.is_typed else function_type(self.walk.table, target)
        return (
            [variable for parameter in function.parameters for variable in variables_in(parameter)] if function else []
        )

    def attribute(self, target: TypeRef) -> list[Task]:
        walk = self.walk
        target = walk.inference.solve(target) if target.kind == INFERRED else target
        function = function_type(walk.table, target)
        if walk.facts:
            walk.facts.targets[self.node.id] = target
        if function is None:
            walk.inference.subtype(UNKNOWN, target)
        elif not self.is_typed:
            function = FunctionType([walk.inference.solve(ref) for ref in function.parameters], function.result)
        tasks: list[Task] = []
        for result in self.evaluate(function):
            if function and function.result == VOID:
                walk.complete(result)
            else:
                walk.constrain(result, function.result if function else UNKNOWN, tasks)
        return tasks

    @property
    @abstractmethod
    def is_typed(self) -> bool:
        """Explicitly typed, or exact."""

    @abstractmethod
    def has_shape(self, function: FunctionType) -> int: ...

    @abstractmethod
    def evaluate(self, function: FunctionType | None) -> list[Value]: ...


class Lambda(_Function):
    def __init__(self, walk: Walk, node: Node, scope: Scope) -> None:
        super().__init__(walk, node, scope)
        self._body = node.child_by_field_name("body") or node.children[-1]
        parameters = node.children[0]
        self._declared: list[TypeRef] | None = None
        if parameters.type == "formal_parameters":
            written = parameters_of(parameters)
            self._names = [parameter.name for parameter in written]
            if not any(parameter.type and text_of(parameter.type) == "var" for parameter in written):
                self._declared = [array_of(read_type(p.type, scope), p.dimensions) for p in written]
        else:
            self._names = [text_of(name) for name in operands(parameters) or [parameters]]

    @property
    def is_typed(self) -> bool:
        return self._declared is not None

    def has_shape(self, function: FunctionType) -> int:
        if len(function.parameters) != len(self._names):
            return NO
        for declared, given in zip(self._declared or (), function.parameters, strict=False):
            if not (is_subtype(self.walk.table, declared, given) and is_subtype(self.walk.table, given, declared)):
                return NO
        if self._body.type != "block":
            return YES if function.result != VOID or self._body.type in _STATEMENT_EXPRESSIONS else NO
        gives_value = [bool(operands(found)) for found in returns_in(self._body)]
        if function.result == VOID:
            return NO if any(gives_value) else YES
        return YES if any(gives_value) or not (gives_value or completes_normally(self._body)) else NO

    def results(self) -> list[Value] | None:
        if self._declared is None:
            return None
        walk, key = self.walk, self.node.start_byte
        if key not in walk.lambda_results:  # kept, or nested lambdas would cost exponential time
            recorded = len(walk.uses)
            walk.lambda_results[key] = self.evaluate(None)
            del walk.uses[recorded:]
        return walk.lambda_results[key]

    def evaluate(self, function: FunctionType | None) -> list[Value]:
        walk, scope = self.walk, self.scope.nested()
        given = function.parameters if function and len(function.parameters) == len(self._names) else None
        if self._declared is None:
            scope.variables.update(zip(self._names, given or [UNKNOWN] * len(self._names), strict=True))
        else:
            declare_parameters(walk, self.node, scope)
            for declared, parameter in zip(self._declared, given or (), strict=False):
                walk.inference.same(declared, parameter)
        if self._body.type != "block":
            return [walk.value(self._body, scope)]
        results: list[Value] = []
        with walk.body(results):
            walk.execute(self._body, scope)
        return results


class MethodReference(_Function):
    def __init__(self, walk: Walk, node: Node, scope: Scope) -> None:
        super().__init__(walk, node, scope)
        children = [child for child in node.children if not child.is_extra]
        self._name = children[-1]
        self._constructs = self._name.type == "new"
        if self._constructs:
            self._site, self._is_bound = names.type_name(walk, children[0], scope), False
        else:
            self._site, self._is_bound = names.qualifier(walk, children[0], scope)
        explicit = children[-2] if children[-2].type == "type_arguments" else None
        self._explicit = type_arguments_of(walk, explicit, scope)
        symbol = walk.table.find(self._site.name) if self._site.kind == NAMED else None
        self._is_raw = bool(symbol and symbol.type_parameters and not self._site.args and not self._is_bound)
        if not self._constructs:
            self._candidates = self._methods_at(self._site)
        else:
            self._candidates = constructors_of(walk, symbol, self._site, self._is_raw, scope) if symbol else []

    @property
    def is_typed(self) -> bool:
        if len(self._candidates) != 1:
            return self._constructs and self._site.kind == ARRAY
        member = self._candidates[0].member
        needs_inference = member.type_parameters and not self._explicit
        return not (member.flags & VARARGS or needs_inference or (self._is_raw and not member.flags & STATIC))

    def has_shape(self, function: FunctionType) -> int:
        count = len(function.parameters)
        if not self._candidates:
            return (YES if count == 1 else NO) if self._site.kind == ARRAY else MAYBE
        if not any(takes(c.member, count - self._is_unbound(c.member)) for c in self._candidates):
            return NO
        if not self.is_typed:
            return YES
        return self._search(function.parameters, trusting=False)[0].certainty

    def results(self) -> list[Value] | None:
        if not self.is_typed:
            return None
        if self._constructs:
            return [self._site]
        return [seen_through(self._candidates[0].member.type, self._candidates[0].bindings)]

    def evaluate(self, function: FunctionType | None) -> list[Value]:
        walk = self.walk
        if not self._candidates:
            return [self._site if self._constructs else UNKNOWN]
        if function is None:
            note_choice(walk, self._name, Choice(self._candidates, MAYBE), "reference", self._site)
            return [UNKNOWN]
        if self._constructs:
            self._constrain_parameters(self._candidates[0], function.parameters)
            return [construct(walk, self._name, self._site, self._is_raw, function.parameters, self.scope)]
        choice, site, arguments = self._search(function.parameters, trusting=True)
        if choice.certainty == NO and is_unclear(walk.table, self._site):
            return [UNKNOWN]
        note_choice(walk, self._name, choice, "reference", site)
        if self.is_typed and len(arguments) < len(function.parameters):
            walk.inference.subtype(function.parameters[0], self._site)
        self._constrain_parameters(choice.contenders[0], arguments)
        return [
            refined_result(choice.contenders[0].member, site)
            or apply(walk, self._name, choice, arguments, self._explicit)
        ]

    def _search(self, parameters: list[TypeRef], trusting: bool) -> tuple[Choice, TypeRef, list[TypeRef]]:
        """JLS 15.13.1: `Type::name` may be static, or take its receiver from the first parameter."""
        walk, site = self.walk, self._site
        direct = [c for c in self._candidates if not self._is_unbound(c.member) and takes(c.member, len(parameters))]
        unbound = [c for c in self._candidates if self._is_unbound(c.member) and takes(c.member, len(parameters) - 1)]
        if not (parameters and unbound):
            return choose(walk, direct or self._candidates, parameters, trusting), site, parameters
        first, rest = parameters[0], parameters[1:]
        if self._is_raw:
            unknown = TypeRef(site.name, (UNKNOWN,) * len(walk.table[site.name].type_parameters))
            site = as_super(walk.table, first, site.name) or unknown
            unbound = [c for c in self._methods_at(site) if self._is_unbound(c.member)]
        second = choose(walk, unbound, rest, trusting and not direct)
        second = Choice(second.contenders, min(second.certainty, is_subtype(walk.table, first, erasure(site))))
        static = choose(walk, direct, parameters, False) if direct else Choice([], NO)
        if static.certainty == second.certainty == MAYBE:
            return Choice(static.contenders + second.contenders, MAYBE), site, rest
        return (static, site, parameters) if static.certainty > second.certainty else (second, site, rest)

    def _constrain_parameters(self, candidate: Candidate, arguments: list[TypeRef]) -> None:
        if self.is_typed:
            for argument, parameter in zip(arguments, candidate.member.parameters, strict=False):
                self.walk.inference.compatible(argument, seen_through(parameter.type, candidate.bindings))

    def _methods_at(self, site: TypeRef) -> list[Candidate]:
        return candidates_at(self.walk, site, methods_of(self.walk.table, site, text_of(self._name)), self.scope)

    def _is_unbound(self, member: Member) -> bool:
        return not (self._is_bound or member.flags & STATIC or member.name == CONSTRUCTOR)


expression("lambda_expression")(Lambda)
expression("method_reference")(MethodReference)
