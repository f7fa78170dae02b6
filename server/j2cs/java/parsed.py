"""A Java file's tree, mended where the grammar or the typist has not caught up."""

from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING

from tree_sitter import Tree

from j2cs.java.outline import FileOutline
from j2cs.syntax.parsing import parse

if TYPE_CHECKING:
    from j2cs.java.unfinished import Insertion

_MOST_TRIALS = 12
_LARGEST_MENDED = 2**20  # each trial parses the file again


class ParsedFile:
    def __init__(self, source: bytes, tree: Tree | None = None) -> None:
        """`tree` is the source's own parse, if there is one already."""
        self.size = len(source)
        self.tree = tree or parse("java", source)
        self._insertions: list[Insertion] = []
        if self.tree.root_node.has_error:
            from j2cs.java.grammar_gaps import bridge_gaps  # its patterns are slow to compile

            bridged = bridge_gaps(source)
            # Error recovery depends on how a tree was reached, so an incremental one cannot be kept.
            if tree or bridged != source:
                self.tree = parse("java", bridged)
            if self.tree.root_node.has_error and self.size <= _LARGEST_MENDED:
                self._mend(bridged)

    @cached_property
    def outline(self) -> FileOutline:
        return FileOutline(self.tree.root_node)

    @property
    def is_shifted(self) -> bool:
        return bool(self._insertions)

    def tree_offset(self, offset: int) -> int:
        return offset + sum(len(text) for start, text in self._insertions if start < offset)

    def source_offset(self, offset: int) -> int:
        for start, text in self._insertions:
            if offset > start:
                offset = max(start, offset - len(text))
        return offset

    def _mend(self, source: bytes) -> None:
        from j2cs.java.unfinished import proposed_endings

        proposals = list(proposed_endings(source))
        if not proposals:
            return
        damage = _damage(self.tree)
        first_error = _first_error(self.tree)
        nearest = sorted(proposals, key=lambda proposal: abs(proposal.offset - first_error))
        for added in [proposals, *([proposal] for proposal in islice(nearest, _MOST_TRIALS))]:
            insertions = sorted({*self._insertions, *added})
            tree = parse("java", _inserted(source, insertions))
            # All at once is right only if it leaves no error: unusual indentation gives false proposals.
            if (left := _damage(tree)) < (damage if len(added) == 1 else 1):
                self.tree, self._insertions, damage = tree, insertions, left
            if not damage or len(proposals) == 1:
                return


def _inserted(source: bytes, insertions: list["Insertion"]) -> bytes:
    pieces, position = [], 0
    for offset, text in insertions:
        pieces += [source[position:offset], text]
        position = offset
    return b"".join([*pieces, source[position:]])


def _errors(tree: Tree) -> list[tuple[int, int]]:
    found, pending = [], [tree.root_node]
    while pending:
        node = pending.pop()
        if node.is_error or node.is_missing:
            found.append(node.byte_range)
        pending += [child for child in node.children if child.has_error]
    return found


def _damage(tree: Tree) -> int:
    return sum(end - start + 1 for start, end in _errors(tree)) or int(tree.root_node.has_error)


def _first_error(tree: Tree) -> int:
    return min(_errors(tree), key=lambda span: span[1], default=(0, 0))[0]
