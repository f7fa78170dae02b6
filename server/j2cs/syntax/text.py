"""Turns a saved file into text, or into the bytes that the parsers read: UTF-8, with no lone carriage return."""

import codecs
import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from j2cs.errors import UserError, naming
from j2cs.syntax.limits import MAX_SOURCE_BYTES as MAX_SOURCE_BYTES
from j2cs.syntax.limits import check_length, check_nesting, check_size

ENCODING_VARIABLE = "J2CS_ENCODING"  # in the environment, so that every child process has it too

_LONE_CARRIAGE_RETURN = re.compile(rb"\r(?!\n)")
_Decoded = TypeVar("_Decoded")


def read_source(path: Path) -> bytes:
    """Java or C#."""
    return _read(path, decode_source)


def read_text(path: Path) -> str:
    """Settings, recipes, tables, and what j2cs itself wrote."""
    return _read(path, lambda saved: for_parser(decode_text(saved).encode()).decode())


def decode_source(saved: bytes, encoding: str | None = None) -> bytes:
    """`encoding` takes the place of the chosen one. An empty one is detected."""
    encoding = chosen_encoding() if encoding is None else encoding
    source = for_parser(decode_text(saved, encoding).encode(errors="replace"))
    check_length(source)
    check_nesting(source)
    return source


def decode_text(saved: bytes, encoding: str = "") -> str:
    check_size(saved)
    try:
        text = saved.decode(encoding or "ascii") if encoding or saved.isascii() else _detected(saved)
    except UnicodeError as error:
        raise UserError(f"not text in {encoding}: {error}") from error
    if text is None or text.count("\0") * 100 > len(text):
        raise UserError(f"binary, or not text in {encoding or 'UTF-8, UTF-16 or Windows-1252 (see --encoding)'}")
    return text.removeprefix("\ufeff")


def chosen_encoding() -> str:
    """That of the user's sources. Empty if each file's is to be detected."""
    return checked_encoding(os.environ.get(ENCODING_VARIABLE, ""))


def checked_encoding(name: str) -> str:
    try:
        "".encode(name or "ascii")  # which only a codec for text can do
    except (LookupError, ValueError) as error:
        raise UserError(f"{name!r} is not an encoding. Examples are utf-8, cp1251, shift_jis and gbk.") from error
    return name and codecs.lookup(name).name


def for_parser(utf8: bytes) -> bytes:
    """The grammars end a `//` comment only at a line feed. Offsets do not change."""
    return _LONE_CARRIAGE_RETURN.sub(b"\n", utf8) if b"\r" in utf8 else utf8


def _detected(saved: bytes) -> str | None:
    from charset_normalizer import from_bytes  # slow to import, and most sources are ASCII

    candidates = ["utf_8", "utf_16", "cp1252"]  # by preference: nearly any bytes are valid in the last
    # Code looks like noise to the library's measure of mess, so the measure must not reject it.
    matches = from_bytes(saved, cp_isolation=candidates, threshold=100, preemptive_behaviour=False)
    return str(min(matches, key=lambda match: candidates.index(match.encoding))) if matches else None


def _read(path: Path, decode: Callable[[bytes], _Decoded]) -> _Decoded:
    with naming(path), path.open("rb") as file:
        return decode(file.read(MAX_SOURCE_BYTES + 1))
