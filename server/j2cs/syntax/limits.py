"""Refuses code whose tree would exhaust the memory or the stack, before it is parsed."""

import re
from itertools import accumulate, islice

from j2cs.errors import UserError

MAX_SOURCE_BYTES = 8 * 2**20
MAX_TOKENS = 1_000_000
MAX_NESTING = 1_000

# Each may lack its end, so that no text is scanned twice.
_COMMENT = rb"//[^\n]*+|/\*(?:[^*]++|\*(?!/))*+(?:\*/)?"
_LITERAL = rb'"""(?:[^"\\]++|\\.|"(?!""))*+(?:""")?|"(?:[^"\\\n]++|\\.)*+"?|' + rb"'(?:[^'\\\n]++|\\.)*+'?"
_NOT_CODE = _COMMENT + b"|" + _LITERAL
_TOKEN = _NOT_CODE + rb"|[\w$\x80-\xff]++|\S"

_STEPS = bytes.maketrans(b"([{)]}", b"\x01\x01\x01\xff\xff\xff")  # signed bytes
_NOT_BRACKETS = bytes(set(range(256)) - set(b"()[]{}"))
_NOT_AROUND_TYPES = bytes(set(range(256)) - set(b"<>;{}()=&|"))


def check_size(content: bytes) -> None:
    if len(content) > MAX_SOURCE_BYTES:
        raise UserError(f"larger than the limit of {MAX_SOURCE_BYTES // 2**20} MB")


def check_length(source: bytes) -> None:
    check_size(source)
    if len(source) > MAX_TOKENS and next(islice(re.finditer(_TOKEN, source, re.DOTALL), MAX_TOKENS, None), None):
        raise UserError(f"longer than the limit of {MAX_TOKENS:,} tokens")


def check_nesting(source: bytes) -> None:
    """Of brackets and type arguments. Whatever else nests is stopped by the interpreter's own limit."""
    if _is_too_deep(source) and _is_too_deep(re.sub(_NOT_CODE, b"", source, flags=re.DOTALL)):
        raise UserError(f"nested more deeply than the limit of {MAX_NESTING:,} levels")
    # From each `/*` that is never closed, the parser reads to the end of the file.
    if source.count(b"/*", source.rfind(b"*/") + 1) > MAX_NESTING and any(
        found[0].startswith(b"/*") and found[0].count(b"/*") > MAX_NESTING
        for found in re.finditer(_NOT_CODE, source, re.DOTALL)
    ):
        raise UserError(f"over {MAX_NESTING:,} comments that are never closed")


def _is_too_deep(source: bytes) -> bool:
    steps = memoryview(source.translate(_STEPS, _NOT_BRACKETS)).cast("b")
    if len(steps) > MAX_NESTING and max(accumulate(steps)) > MAX_NESTING:
        return True
    return b"<" * (MAX_NESTING + 1) in source.translate(None, _NOT_AROUND_TYPES)
