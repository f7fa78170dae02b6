"""Turns a stream's sort by `Comparator.comparing` and its kin into `OrderBy` and `ThenBy`."""

from collections.abc import Sequence
from typing import NamedTuple

from j2cs.java.types import UNKNOWN
from j2cs.translate import tree
from j2cs.translate.context import Translator
from j2cs.translate.converters.streams import last_call, linq
from j2cs.translate.expansion import CONVERTERS
from j2cs.translate.operands import Operand
from j2cs.translate.tree import Imported, Node, Variable

_ORDINAL = tree.member(Node("type", (Imported("System", "StringComparer"),)), "Ordinal")


class _Key(NamedTuple):
    selector: Node
    is_descending: bool
    is_text: bool


def ordered_by(_: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """Declines unless every step of the comparison is of one key, in an order that LINQ has too."""
    stream, comparator = arguments
    if comparator.function is None or not comparator.api.startswith("java.util.Comparator#"):
        return None
    head, body = _nodes(comparator.function)
    if any(isinstance(part, Node) and part.kind == "todo" for part in tree.descendants(body)):
        return None
    code = stream.code
    for index, step in enumerate(_steps(body)):
        if (key := _key(step, *tree.declared_in(head))) is None:
            return None
        method = ("ThenBy" if index else "OrderBy") + ("Descending" if key.is_descending else "")
        code = linq(code, method, key.selector, *([_ORDINAL] if key.is_text else []))
    return Operand(code, UNKNOWN, stream.effect)


def _steps(comparison: Node) -> list[Node]:
    """`first` and `second`, of the `first switch { 0 => second, … }` that `thenComparing` writes."""
    comparison = tree.bare(comparison)
    arms = [part for part in _nodes(comparison) if part.kind == "scope"]
    if comparison.kind != "switch" or len(arms) != 2 or tree.words(_nodes(arms[0])[0]) != ["0"]:
        return [comparison]
    subject, (pattern, otherwise) = _nodes(comparison)[0], _nodes(arms[1])
    if [*map(tree.name, tree.declared_in(pattern))] != [otherwise]:
        return [comparison]
    return [*_steps(subject), *_steps(_nodes(arms[0])[-1])]


def _key(step: Node, first: Variable, second: Variable) -> _Key | None:
    method, receiver = last_call(step)
    if receiver is None or method not in ("CompareTo", "CompareOrdinal"):
        return None
    is_text = method == "CompareOrdinal"
    sides = [tree.bare(side) for side in ([] if is_text else [receiver]) + _nodes(_nodes(step)[-1])]
    if len(sides) != 2:
        return None
    for own, other in ((first, second), (second, first)):
        is_own = all(part is not other for part in tree.descendants(sides[0]))
        if is_own and tree.substituted(sides[0], {own: tree.name(other)}) == sides[1]:
            item = Variable("x" if first.is_temporary else first.name, is_temporary=True)
            selector = tree.function([item], tree.substituted(sides[0], {own: tree.name(item)}))
            return _Key(selector, own is second, is_text)
    return None


def _nodes(node: Node) -> list[Node]:
    return [part for part in node.parts if isinstance(part, Node)]


CONVERTERS.update(orderedBy=ordered_by)
