"""An open file: its text, its line table and its tree, kept in step through edits."""

from tree_sitter import Tree

from j2cs.syntax.parsing import LanguageName, parse
from j2cs.syntax.positions import LineTable, Position
from j2cs.syntax.text import for_parser


class Document:
    def __init__(self, language: LanguageName, text: str, encoding: str = "utf-16") -> None:
        self._language: LanguageName = language
        self._encoding = encoding
        self._tree: Tree | None = None
        self._is_parsed = False
        self._set(_encoded(text))

    def replace(self, text: str, span: tuple[Position, Position] | None = None) -> None:
        """Replaces a span, or the whole text."""
        if span is None:
            self._tree = None
            self._set(_encoded(text))
            return
        old_lines, had_lone_returns = self.lines, self.source != self._text
        start, end = sorted(map(old_lines.offset, span))
        inserted = _encoded(text)
        self._set(self._text[:start] + inserted + self._text[end:])
        if had_lone_returns or self.source != self._text:
            self._tree = None  # the parser's text may have changed outside the span
        if self._tree:
            new_end = start + len(inserted)
            self._tree.edit(
                start, end, new_end, old_lines.point(start), old_lines.point(end), self.lines.point(new_end)
            )

    @property
    def tree(self) -> Tree:
        if self._tree is None or not self._is_parsed:
            self._tree = parse(self._language, self.source, self._tree)
            self._is_parsed = True
        return self._tree

    def _set(self, text: bytes) -> None:
        self._text = text
        self._is_parsed = False
        self.source: bytes = for_parser(text)
        self.lines = LineTable(text, self._encoding)


def _encoded(text: str) -> bytes:
    return text.encode("utf-8", "surrogatepass")
