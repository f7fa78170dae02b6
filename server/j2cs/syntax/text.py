"""Turns a saved file into the bytes that the parsers read: UTF-8, with no lone carriage return."""

import re
from pathlib import Path

from j2cs.errors import UserError

MAX_SOURCE_BYTES = 8 * 2**20

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # by preference: nearly any bytes are valid in the last
_LONE_CARRIAGE_RETURN = re.compile(rb"\r(?!\n)")


def read_source(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return decode_source(file.read(MAX_SOURCE_BYTES + 1))
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from error
    except UserError as error:
        raise UserError(f"{path}: {error}") from error


def decode_source(saved: bytes) -> bytes:
    if len(saved) > MAX_SOURCE_BYTES:
        raise UserError(f"larger than the limit of {MAX_SOURCE_BYTES // 2**20} MB")
    return for_parser(saved if saved.isascii() and b"\0" not in saved else decode_text(saved).encode())


def decode_text(saved: bytes) -> str:
    from charset_normalizer import from_bytes  # slow to import, and most sources are ASCII

    # Code looks like noise to the library's measure of mess, so the measure must not reject it.
    matches = from_bytes(saved, cp_isolation=_ENCODINGS, threshold=100, preemptive_behaviour=False)
    text = str(min(matches, key=lambda match: _ENCODINGS.index(match.encoding))) if matches else "\0"
    if text.count("\0") * 100 > len(text):
        raise UserError("not text in UTF-8, UTF-16 or Windows-1252")
    return text


def for_parser(utf8: bytes) -> bytes:
    """The grammars end a `//` comment only at a line feed. Offsets do not change."""
    return _LONE_CARRIAGE_RETURN.sub(b"\n", utf8) if b"\r" in utf8 else utf8
