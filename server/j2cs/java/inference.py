"""Type inference (JLS 18). The code is taken to compile, so constraints gather bounds and never fail."""

from j2cs.catalog.declarations import ARRAY, NAMED, PRIMITIVE, VARIABLE, WILDCARD, TypeRef
from j2cs.java.relations import NO, YES, as_super, classes_of, is_subtype, is_unclear, least_upper_bound
from j2cs.java.symbols import ClassTable
from j2cs.java.types import (
    ANY,
    CAPTURE,
    INFERRED,
    INTERSECTION,
    MISSING,
    NULL_TYPE,
    OBJECT,
    UNKNOWN,
    UNKNOWN_TYPE,
    VOID,
    Bindings,
    boxed,
    intersection,
    mentions,
    substitute,
)

_MOST_BOUNDS = 24  # recursive bounds can imply new ones for ever


class _Bounds:
    __slots__ = ("equal", "lower", "solving", "upper", "value")

    def __init__(self) -> None:
        self.equal: list[TypeRef] = []
        self.lower: list[TypeRef] = []
        self.upper: list[TypeRef] = []
        self.value: TypeRef | None = None
        self.solving = False


class Inference:
    """The inference variables of one file. A nested generic call shares them with the call around it."""

    def __init__(self, table: ClassTable) -> None:
        self._table = table
        self._variables: dict[str, _Bounds] = {}

    def instantiate(self, parameters: tuple[TypeRef, ...], bindings: Bindings) -> Bindings:
        """`bindings`, plus a fresh variable for each type parameter."""
        extended = dict(bindings)
        for parameter in parameters:
            name = str(len(self._variables))
            self._variables[name] = _Bounds()
            extended[parameter.name] = TypeRef(name, (), INFERRED)
        for parameter in parameters:
            for bound in parameter.args:
                self.subtype(extended[parameter.name], substitute(bound, extended))
        return extended

    def compatible(self, source: TypeRef, target: TypeRef) -> None:
        if target.kind != PRIMITIVE and source != VOID:
            self.subtype(boxed(source), target)

    def subtype(self, source: TypeRef, target: TypeRef) -> None:
        source, target = self._known(source), self._known(target)
        if source == target or source.kind in (NULL_TYPE, PRIMITIVE):
            return
        if source.kind == INFERRED or target.kind == INFERRED:
            if source.kind == INFERRED:
                self._add_upper(self._variables[source.name], target)
            if target.kind == INFERRED:
                self._add_lower(self._variables[target.name], source)
        elif target.kind == ARRAY and source.kind == ARRAY:
            self.subtype(source.args[0], target.args[0])
        elif target.kind == INTERSECTION:
            for part in target.args:
                self.subtype(source, part)
        elif target.kind == CAPTURE:
            self.subtype(source, target.args[-1])
        elif target.kind == UNKNOWN_TYPE or target.kind == MISSING != source.kind:
            for variable in variables_in(source):
                self.subtype(variable, UNKNOWN)
            self._give_up_on(target)
        elif target.args and target.kind != VARIABLE and (mentions(target, INFERRED) or mentions(source, INFERRED)):
            seen = source if target.kind == MISSING and source.name == target.name else None
            if seen := seen or as_super(self._table, source, target.name):
                for inner, outer in zip(seen.args, target.args, strict=False):
                    self._contained(inner, outer)
            elif source.kind in (CAPTURE, VARIABLE) and source.args:
                self.subtype(source.args[0], target)
            else:
                self._give_up_on(target)

    def same(self, left: TypeRef, right: TypeRef) -> None:
        left, right = self._known(left), self._known(right)
        if left == right or PRIMITIVE in (left.kind, right.kind):
            return
        if left.kind == INFERRED or right.kind == INFERRED:
            for variable, other in ((left, right), (right, left)):
                if variable.kind == INFERRED:
                    self._add_equal(self._variables[variable.name], other)
        elif UNKNOWN_TYPE in (left.kind, right.kind):
            self._give_up_on(left)
            self._give_up_on(right)
        elif left.name == right.name and left.kind != VARIABLE:
            for pair in zip(left.args, right.args, strict=False):
                self.same(*pair)

    def admits(self, variable: TypeRef, target: TypeRef) -> int:
        """Whether an inference variable can still become a subtype of `target`."""
        bounds = self._variables[variable.name]
        if known := [bound for bound in bounds.equal + bounds.lower if bound.kind != INFERRED]:
            return min(is_subtype(self._table, bound, target) for bound in known)
        for bound in bounds.upper:
            are_classes = bound.kind == NAMED and target.kind in (NAMED, ARRAY)
            interfaces = [c.is_interface for ref in (bound, target) for c in classes_of(self._table, ref)]
            related = is_subtype(self._table, bound, target) or is_subtype(self._table, target, bound)
            if are_classes and not related and (target.kind == ARRAY or not any(interfaces)):
                return NO
        return YES

    def is_solved(self, variable: TypeRef) -> bool:
        return self._variables[variable.name].value is not None

    def evidence(self, variable: TypeRef) -> list[TypeRef]:
        """The proper types known to flow into a variable."""
        bounds = self._variables[variable.name]
        return [bound for bound in bounds.equal + bounds.lower if bound.kind != INFERRED]

    def solve(self, ref: TypeRef) -> TypeRef:
        """The type with every inference variable in it fixed (JLS 18.4)."""
        if ref.kind == INFERRED:
            return self._solve_variable(ref)
        if not ref.args or ref.kind == VARIABLE:
            return ref
        arguments = tuple([self.solve(argument) for argument in ref.args])
        return ANY if ref.kind == WILDCARD and arguments[0] is ANY else TypeRef(ref.name, arguments, ref.kind)

    def _solve_variable(self, variable: TypeRef) -> TypeRef:
        bounds = self._variables[variable.name]
        if bounds.value is None:
            if bounds.solving:
                return ANY
            bounds.solving = True
            value = self._best_value(bounds)
            if bounds.value is None:
                self._add_equal(bounds, value)
                bounds.value = value
        return bounds.value

    def _best_value(self, bounds: _Bounds) -> TypeRef:
        for bound in bounds.equal:
            if bound.kind != INFERRED:
                return self.solve(bound)
        if lower := [self.solve(bound) for bound in list(bounds.lower) if bound.kind != INFERRED]:
            return least_upper_bound(self._table, lower)
        for bound in list(bounds.upper):
            if bound.kind == INFERRED and self.evidence(bound):
                self._solve_variable(bound)
        upper = list(dict.fromkeys([self.solve(bound) for bound in list(bounds.upper) if bound.kind != INFERRED]))
        if UNKNOWN in upper:
            return UNKNOWN
        narrowest: list[TypeRef] = []
        for bound in sorted(upper, key=lambda ref: is_unclear(self._table, ref)):
            if not any(is_subtype(self._table, kept, bound) == YES for kept in narrowest):
                narrowest = [kept for kept in narrowest if is_subtype(self._table, bound, kept) != YES] + [bound]
        return intersection(narrowest)

    def _give_up_on(self, ref: TypeRef) -> None:
        for variable in variables_in(ref):
            self.subtype(UNKNOWN, variable)

    def _known(self, ref: TypeRef) -> TypeRef:
        return (self._variables[ref.name].value or ref) if ref.kind == INFERRED else ref

    def _contained(self, inner: TypeRef, outer: TypeRef) -> None:
        if outer.kind != WILDCARD:
            self.same(inner, outer)
        elif outer.name == "extends":
            self.subtype(inner, outer.args[0])
        elif outer.name == "super":
            self.subtype(outer.args[0], inner)

    def _add_equal(self, bounds: _Bounds, ref: TypeRef) -> None:
        if _is_added(bounds.equal, ref):
            for other in bounds.equal[:-1]:
                self.same(other, ref)
            for lower in bounds.lower[:]:
                self.subtype(lower, ref)
            for upper in bounds.upper[:]:
                self.subtype(ref, upper)
            if not mentions(ref, INFERRED):
                bounds.value = bounds.value or ref

    def _add_lower(self, bounds: _Bounds, ref: TypeRef) -> None:
        if _is_added(bounds.lower, ref):
            for above in bounds.equal + bounds.upper:
                self.subtype(ref, above)

    def _add_upper(self, bounds: _Bounds, ref: TypeRef) -> None:
        if ref != OBJECT and _is_added(bounds.upper, ref):
            for below in bounds.equal + bounds.lower:
                self.subtype(below, ref)


def variables_in(ref: TypeRef) -> list[TypeRef]:
    if ref.kind == INFERRED:
        return [ref]
    return [] if ref.kind == VARIABLE else [variable for argument in ref.args for variable in variables_in(argument)]


def _is_added(bounds: list[TypeRef], ref: TypeRef) -> bool:
    if ref in bounds:
        return False
    if len(bounds) >= _MOST_BOUNDS:
        bounds[-1] = UNKNOWN  # what is left out could change the answer
        return False
    bounds.append(ref)
    return True
