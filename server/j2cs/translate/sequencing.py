"""Keeps a call's arguments evaluated once and in order, wherever the C# mentions them."""

from collections.abc import Callable, Sequence
from itertools import islice

from msgspec.structs import replace

from j2cs.translate import tree
from j2cs.translate.context import Translator
from j2cs.translate.operands import ACTS, READS, STABLE, Operand
from j2cs.translate.templates import Occurrence
from j2cs.translate.tree import Node, Variable

Bindings = list[tuple[Variable, Node]]

_LARGEST_REPEATED = 24  # parts of a tree


def holes_to_bind(holes: dict[str, Operand], occurrences: Sequence[Occurrence], is_pure: bool) -> list[str]:
    """The holes, in Java's order, that must be computed into variables first."""
    by_hole: dict[str, list[Occurrence]] = {}
    deferred = set()
    for occurrence in occurrences:
        by_hole.setdefault(occurrence.hole, []).append(occurrence)
        if occurrence.is_deferred:
            deferred.add(occurrence.hole)
    order = list(by_hole)
    moving = [name for name, value in holes.items() if value.effect != STABLE]
    acts = bool(moving) and ACTS in [value.effect for value in holes.values()]
    needed = []
    for name, value in holes.items():
        places, is_deferred = by_hole.get(name, []), name in deferred
        if value.function is not None and value.effect == STABLE:
            continue
        if value.effect == STABLE:
            must = (len(places) > 1 and not _is_small(value)) or (is_deferred and _may_change(value))
        elif value.effect == READS and not acts:
            is_overtaken = not is_pure and any(place.is_late for place in places)
            must = is_deferred or is_overtaken or (len(places) > 1 and not _is_small(value))
        else:
            earlier = moving[: moving.index(name)]
            is_early = name in order and any(other in order[order.index(name) :] for other in earlier)
            must = len(places) != 1 or places[0].is_guarded or is_early or (places[0].is_late and not is_pure)
        if must:
            needed.append(name)
    if acts and needed:
        names = list(holes)
        needed = [name for name in names[: names.index(needed[-1]) + 1] if name in needed or name in moving]
    return needed


def kept(value: Operand, name: str, bindings: Bindings) -> Operand:
    """The value as a variable, which `bindings` will set."""
    if value.elements is not None:
        elements = tuple(kept(item, name, bindings) if item.effect != STABLE else item for item in value.elements)
        array = Node("new", (*value.code.parts[:3], "{ ", *tree.listed([item.code for item in elements]), " }"))
        return replace(value, code=array if elements else value.code, elements=elements, effect=STABLE)
    variable = Variable("source" if name == "this" else name, is_temporary=True)
    bindings.append((variable, value.code))
    return replace(value, code=tree.name(variable), effect=STABLE, function=None, constant=None)


def after(t: Translator, bindings: Bindings, code: Node, hoists: bool, is_statement: bool) -> Node:
    """`code`, once the bindings are set."""
    if not bindings:
        return code
    declarations = [tree.local("var", variable, value) for variable, value in bindings]
    if is_statement:
        return tree.statements([*declarations, tree.discarded(code)])
    if hoists and t.prelude is not None:
        t.prelude += declarations
        return code
    return tree.bound(bindings, code)


def once(t: Translator, value: Operand, name: str, hoists: bool, use: Callable[[Operand], Node]) -> Node:
    """For code that mentions a value twice."""
    bindings: Bindings = []
    if value.effect == ACTS or not _is_small(value):
        value = kept(value, name, bindings)
    return after(t, bindings, use(value), hoists, is_statement=False)


def _is_small(value: Operand) -> bool:
    parts = list(islice(tree.descendants(value.code), _LARGEST_REPEATED + 1))
    return len(parts) <= _LARGEST_REPEATED and not tree.declared_in(value.code)


def _may_change(value: Operand) -> bool:
    return any(isinstance(part, Variable) and part.is_reassigned for part in tree.descendants(value.code))
