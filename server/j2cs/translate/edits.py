"""Edits to a source file, at byte offsets."""

import re
from typing import NamedTuple

from j2cs.translate.printer import Printed


class Edit(NamedTuple):
    start: int
    end: int
    text: str


def as_java_comment(source: bytes, offset: int, printed: Printed) -> Edit:
    """Inserts C# above the line that holds the offset."""
    start = source.rfind(b"\n", 0, offset) + 1
    # Java reads \\u escapes even in comments, where one could end the line. C# reads \\x the same.
    code = re.sub(
        r"(?<!\\)((?:\\\\)*\\)u([0-9a-fA-F]{4})?", lambda m: f"{m[1]}x{m[2]}" if m[2] else f"{m[1]}u005cu", printed.code
    )
    lines = [*printed.usings, *code.split("\n")]
    lines = [f"C#: {lines[0]}"] if len(lines) == 1 else ["C#:", *lines]
    indent, newline = indentation_at(source, offset), line_break_of(source)
    return Edit(start, start, "".join(f"{indent}// {line}".rstrip() + newline for line in lines))


def trimmed(source: bytes, start: int, end: int) -> tuple[int, int]:
    selected = source[start:end]
    start += len(selected) - len(selected.lstrip())
    return start, start + len(selected.strip())


def indentation_at(source: bytes, offset: int) -> str:
    line = source[source.rfind(b"\n", 0, offset) + 1 : offset + 1]
    return line[: len(line) - len(line.lstrip(b" \t"))].decode()


def line_break_of(source: bytes) -> str:
    return "\r\n" if b"\r\n" in source else "\n"
