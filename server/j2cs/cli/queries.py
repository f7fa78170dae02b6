"""The queries that a command reads from standard input."""

import io
import sys
from collections.abc import Iterable

from j2cs.syntax.text import decode_text


def input_lines() -> Iterable[str]:
    """A saved file is read like any other. A pipe is answered line by line, since its writer may be waiting."""
    stream = sys.stdin.buffer
    if stream.seekable():
        return io.StringIO(decode_text(stream.read()), newline=None)
    return io.TextIOWrapper(stream, "utf-8-sig", errors="replace")
