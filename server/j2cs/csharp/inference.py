"""Inference of a generic method's type arguments, and the expressions that have no type until they meet one."""

from abc import abstractmethod
from collections.abc import Sequence

from j2cs.catalog.declarations import ARRAY, VARIABLE, TypeRef
from j2cs.catalog.dotnet import NULLABLE, TUPLE
from j2cs.csharp.conversions import YES, Conversions
from j2cs.csharp.types import (
    ANYTHING,
    CHAR,
    NULL,
    SPANS,
    STRING,
    UNKNOWN,
    bounded,
    natural,
    substitute,
    variables_in,
)

EXACT, LOWER, UPPER = 0, 1, -1  # as Symbol.variances has them


class Pending:  # not an ABC, which would slow every isinstance
    """A lambda, a method group, `new()`, a collection expression or `out var`."""

    @abstractmethod
    def finish(self, target: TypeRef) -> TypeRef:
        """Records the uses inside the expression, now that its target is settled, and returns its type."""

    def converts_to(self, target: TypeRef) -> int:
        return YES

    def inputs(self, parameter: TypeRef) -> Sequence[TypeRef]:
        """The parts of a parameter's type that must be known before `infer`."""
        return ()

    def infer(self, parameter: TypeRef, inference: "Inference") -> None:
        return

    def prefers(self, first: TypeRef, second: TypeRef) -> int:
        """1 if the first target is better, -1 if the second is, or 0 to leave it to the types alone."""
        return 0


Value = TypeRef | Pending


class Inference:
    def __init__(self, conversions: Conversions, variables: Sequence[str]) -> None:
        self._conversions = conversions
        self._bounds: dict[str, list[tuple[int, TypeRef]]] = {variable: [] for variable in variables}
        self.fixed: dict[str, TypeRef] = {}

    def solve(self, values: Sequence[Value], parameters: Sequence[TypeRef]) -> dict[str, TypeRef] | None:
        waiting = []
        for value, parameter in zip(values, parameters, strict=True):
            if isinstance(value, Pending):
                inputs = {name for type_ in value.inputs(parameter) for name in variables_in(type_)}
                waiting.append((value, parameter, inputs & self._bounds.keys()))
            else:
                self.add(value, parameter)
        while waiting:
            waiting.sort(
                key=lambda entry: sum(1 if self._bounds[name] else 100 for name in entry[2] - self.fixed.keys())
            )
            pending, parameter, inputs = waiting.pop(0)
            if not all(map(self._fix, inputs)):
                return None
            pending.infer(parameter, self)
        return self.fixed if all(map(self._fix, self._bounds)) else None

    def known(self, type_: TypeRef) -> TypeRef:
        return substitute(type_, self.fixed)

    def add(self, actual: TypeRef, pattern: TypeRef, direction: int = LOWER) -> None:
        """Notes what it takes for `actual` to convert to `pattern` (or from it, or to be it)."""
        if actual is NULL or actual is ANYTHING:
            return
        if pattern.kind == VARIABLE:
            if pattern.name in self._bounds:
                self._bounds[pattern.name].append((direction, natural(actual)))
        elif pattern.args:
            self._add_constructed(actual, pattern, direction)

    def _add_constructed(self, actual: TypeRef, pattern: TypeRef, direction: int) -> None:
        symbols = self._conversions.symbols
        if actual.name == "[]" and pattern.name in SPANS:
            return self.add(actual.args[0], pattern.args[0], direction)
        if pattern.name in SPANS and (actual.name in SPANS or actual.name == STRING.name):
            return self.add(actual.args[0] if actual.args else CHAR, pattern.args[0], EXACT)
        if pattern.name == NULLABLE and actual.name != NULLABLE:
            return self.add(actual, pattern.args[0], direction) if actual == UNKNOWN else None
        if direction == UPPER and actual.name != pattern.name:
            pattern = symbols.ancestors(pattern).get(actual.name, [pattern])[0]
        ancestors = symbols.ancestors(actual)
        if pattern.name not in ancestors:
            for name in variables_in(pattern) if UNKNOWN.name in ancestors else ():
                self.add(UNKNOWN, TypeRef(name, kind=VARIABLE))
            return None
        symbol = symbols.get(pattern.name)
        covariant = actual.kind == ARRAY or actual.name.startswith(TUPLE) or symbol is None
        variances = symbol.variances if symbol and not covariant else (LOWER,) * len(pattern.args)
        for argument, inner, variance in zip(ancestors[pattern.name][0].args, pattern.args, variances, strict=False):
            exact = symbols.is_value_type(argument) and not actual.name.startswith(TUPLE)
            self.add(argument, inner, EXACT if exact else variance * direction)
        return None

    def _fix(self, variable: str) -> bool:
        if variable not in self.fixed:
            bounds = self._bounds[variable]
            if not bounds:
                return False
            self.fixed[variable] = bounded(bounds[0][1] if len(bounds) == 1 else self._best(bounds))
        return True

    def _best(self, bounds: list[tuple[int, TypeRef]]) -> TypeRef:
        """If the bounds conflict, this is one of them, and the arguments then fail to convert."""
        known = [(direction, bound) for direction, bound in bounds if bound != UNKNOWN]
        if exact := [bound for direction, bound in known if direction == EXACT]:
            return exact[0]
        if len(known) < len(bounds) and bounds[0][1] == UNKNOWN:
            return UNKNOWN
        lower = [bound for direction, bound in known if direction == LOWER]
        upper = [bound for direction, bound in known if direction == UPPER]
        implicit = self._conversions.implicit
        fitting = [
            candidate
            for candidate in dict.fromkeys(lower + upper)
            if all(implicit(bound, candidate) for bound in lower) and all(implicit(candidate, bound) for bound in upper)
        ]
        widest = self._conversions.common(fitting)
        return known[0][1] if widest == UNKNOWN else widest
