"""Converts between byte offsets, which j2cs uses, and lines and characters, which editors use."""

from bisect import bisect_right
from itertools import accumulate
from typing import NamedTuple

_CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


class Position(NamedTuple):
    line: int
    character: int


class LineTable:
    def __init__(self, source: bytes, encoding: str = "utf-16") -> None:
        """`encoding` is the unit that characters are counted in."""
        self._source = source
        self._codec, self._width = _CODECS[encoding]
        self._counts_bytes = encoding == "utf-8" or source.isascii()
        # Unlike a string's, the lines of bytes end only at LF, CR and CRLF, as LSP's do.
        self._starts = [0, *accumulate(map(len, source.splitlines(keepends=True)))]
        if source and not source.endswith((b"\n", b"\r")):
            self._starts.pop()

    def point(self, offset: int) -> tuple[int, int]:
        """The row and the column in bytes."""
        row = bisect_right(self._starts, offset) - 1
        return row, offset - self._starts[row]

    def position(self, offset: int) -> Position:
        line, column = self.point(offset)
        if not self._counts_bytes:
            column = len(self._in_units(self._source[offset - column : offset])) // self._width
        return Position(line, column)

    def offset(self, position: Position) -> int:
        """A position past the end of its line, or of the text, means that end."""
        line, character = position
        if line >= len(self._starts):
            return len(self._source)
        start = self._starts[line]
        end = self._starts[line + 1] if line + 1 < len(self._starts) else len(self._source)
        text = self._source[start:end].rstrip(b"\r\n")
        if not self._counts_bytes:
            before = self._in_units(text)[: character * self._width].decode(self._codec, "surrogatepass")
            character = len(before.encode("utf-8", "surrogatepass"))
        character = min(character, len(text))
        while 0 < character < len(text) and text[character] & 0xC0 == 0x80:  # inside a character
            character -= 1
        return start + character

    def _in_units(self, text: bytes) -> bytes:
        return text.decode("utf-8", "surrogatepass").encode(self._codec, "surrogatepass")
