"""The queries that a command reads from standard input."""

import io
import sys
from collections.abc import Iterator

from j2cs.errors import UserError, naming
from j2cs.syntax.text import MAX_SOURCE_BYTES, chosen_encoding, decode_text

_LONGEST_LINE = 10_000  # characters


def input_lines() -> Iterator[str]:
    """A saved file is read like any other. A pipe is answered line by line, since its writer may be waiting."""
    stream = sys.stdin.buffer
    with naming("standard input"):
        text = (
            io.StringIO(decode_text(stream.read(MAX_SOURCE_BYTES + 1), chosen_encoding()), newline=None)
            if stream.seekable()
            else io.TextIOWrapper(stream, chosen_encoding() or "utf-8", errors="replace")
        )
        while line := text.readline(_LONGEST_LINE + 1):
            if len(line) > _LONGEST_LINE or "\0" in line:
                raise UserError(f"binary, in another encoding, or with a line of over {_LONGEST_LINE:,} characters")
            yield line.removeprefix("\ufeff")
