"""Proposes endings for half-typed lines. Left open, one such line swallows the statements or methods below it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

NOT_CODE = re.compile(
    rb'//[^\n]*|/\*.*?(?:\*/|\Z)|"""(?:[^"\\]++|\\.|"(?!""))*+"""'
    rb'|"(?:\\[^\n]|[^"\\\n])*+"?|\'(?:\\[^\n]|[^\'\\\n])*+\'?',
    re.DOTALL,
)
_LINE = re.compile(rb"^([ \t\f]*)(\S(?:[^\n]*\S)?)", re.MULTILINE)
_BRACKET = re.compile(rb"[][(){}]")
_CLOSERS = {b"(": b")", b"[": b"]", b"{": b"}"}
_CONTINUES = re.compile(rb"[-+*/%&|^?:.,;=<>{)\]]|(?:extends|implements|throws|permits)\b")
_FILLERS = [
    (re.compile(rb"\.\Z"), b"x()"),
    (re.compile(rb"\bnew [\w.]+<\Z"), b">()"),
    (re.compile(rb"(?:[*/%&|^?:,=!~]|[^+]\+|[^-]-|->|\s[<>])\Z"), b" x"),
]
_HEADER = re.compile(rb"(?:\}\s*)?(?:else\s+)?(?:if|for|while|switch|synchronized|catch|try)\b")
_LABEL = re.compile(rb"(?:case|default)\b")


class Insertion(NamedTuple):
    offset: int
    text: bytes


class _Open(NamedTuple):
    bracket: bytes
    indent: int  # of the statement that holds the bracket
    statement: bytes  # its first line


def proposed_endings(source: bytes) -> Iterator[Insertion]:
    """A statement is over where indentation returns to its level. The parser judges each proposal."""
    code = NOT_CODE.sub(_masked, source)
    lines = list(_LINE.finditer(code))
    opened: list[_Open] = []
    statement: tuple[int, bytes] | None = None
    for line, following in zip(lines, [*lines[1:], None], strict=True):
        text = line[2]
        statement = statement or (_width(line[1]), text)
        for bracket in _BRACKET.findall(text):
            if bracket in _CLOSERS:
                opened.append(_Open(bracket, *statement))
            elif opened and _CLOSERS[opened[-1].bracket] == bracket:
                closed = opened.pop()
                statement = closed.indent, closed.statement
        next_indent, next_text = (_width(following[1]), following[2]) if following else (-1, b"")
        is_over = next_indent <= statement[0] and not _CONTINUES.match(next_text)
        ending = b""
        if in_literal := text.endswith((b'"', b"'")):
            ending, is_over = b"x" + text[-1:], True
        if is_over and not _is_complete(text, statement[1], opened):
            ending += next((filler for pattern, filler in _FILLERS if pattern.search(text)), b"")
            ending += _close_statement(opened, statement[1])
        while opened and _has_ended(opened[-1], next_indent, next_text):
            block = opened.pop()
            ending += _CLOSERS[block.bracket]
            if block.bracket == b"{" and opened and opened[-1].bracket != b"{":
                ending += _close_statement(opened, opened[-1].statement)
        if ending:
            yield Insertion(_line_end(source, line.end()) if in_literal else line.end(), ending)
        if ending or is_over or text.endswith((b";", b"{", b"}", b":")):
            statement = None


def _masked(found: re.Match[bytes]) -> bytes:
    """Comments become blanks and literals become words. An unclosed literal keeps only its quote."""
    text = found[0]
    if text.startswith(b"/"):
        return b" " * len(text) if b"\n" not in text else b" " * (len(text) - 1) + b"\n"
    is_closed = len(text) > 1 and text.endswith(text[:1]) and not re.search(rb"(?<!\\)\\(?:\\\\)*.\Z", text)
    return b"x" * len(text) if is_closed else text[:1].ljust(len(text))


def _is_complete(line: bytes, statement: bytes, opened: list[_Open]) -> bool:
    in_brackets = bool(opened) and opened[-1].bracket != b"{"
    if line.endswith((b"{", b"}", b":", b",")):
        return not in_brackets
    return (line.endswith(b";") or statement.startswith(b"@")) and not in_brackets


def _close_statement(opened: list[_Open], statement: bytes) -> bytes:
    closers = b""
    while opened and opened[-1].bracket != b"{":
        closers += _CLOSERS[opened.pop().bracket]
    return closers + (b"{}" if _HEADER.match(statement) and closers else b";")


def _has_ended(block: _Open, next_indent: int, next_text: bytes) -> bool:
    if block.bracket != b"{" or next_indent > block.indent:
        return False
    return next_indent < block.indent or not (next_text.startswith(b"}") or _LABEL.match(next_text))


def _line_end(source: bytes, offset: int) -> int:
    end = re.compile(rb"\r?\n|\Z").search(source, offset)
    return end.start() if end else offset


def _width(indentation: bytes) -> int:
    return len(indentation.expandtabs(4))
