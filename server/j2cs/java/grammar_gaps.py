"""Rewrites valid Java that the grammar rejects into text of the same length that it accepts."""

import re

from j2cs.java.stand_ins import MODULE_IMPORT, PATTERN_DOT
from j2cs.java.unfinished import NOT_CODE

_MODULE = re.compile(rb"(\bimport\s+)module\s(?=\s*[\w$])")
_CONSTRUCTOR_CALL = re.compile(rb"(?<=[;}])(\s*(?://[^\n]*\n\s*|/\*[^*]*\*/\s*)*)(?:s(uper)|t(his))(?=\s*\()")
_ANNOTATED_VARARGS = re.compile(rb"(?:@[\w.]+(?:\([^()]*\))?\s*){1,20}(?=\.\.\.)")
_FINAL_PATTERN = re.compile(rb"(?<=\bcase)\s+final\b")
_RECORD_PATTERN = re.compile(
    rb"\b(?:case|instanceof)\s+[\w.$]+(?:<[\w\s,.?<>]*>)?\s*\((?:[\w\s,.$<>?\[\]()](?<!->))*\)"
)
_OCTAL_UNDERSCORES = re.compile(rb"(?<![\w$.])0_+(?=[0-7_]+[lL]?(?![\w.]))")
_ESCAPED_NAME = re.compile(rb"(?<![\w$'\\])[\w$]*+(?:\\u+[0-9a-fA-F]{4}[\w$]*+)+")
_ESCAPE = re.compile(r"\\u+([0-9a-fA-F]{4})")


def bridge_gaps(source: bytes) -> bytes:
    """Literals and comments stay as they are."""
    bridged = bytearray(_rewritten(source))
    for kept in NOT_CODE.finditer(source):
        bridged[kept.start() : kept.end()] = kept[0]
    return bytes(bridged)


def _rewritten(source: bytes) -> bytes:
    source = _MODULE.sub(lambda found: found[1] + MODULE_IMPORT.encode(), source)
    source = _CONSTRUCTOR_CALL.sub(lambda found: found[1] + b"$" + (found[2] or found[3]), source)
    source = _ANNOTATED_VARARGS.sub(_blanked, source) if b"..." in source else source
    source = _OCTAL_UNDERSCORES.sub(lambda found: b"0" * len(found[0]), source)
    source = _FINAL_PATTERN.sub(_blanked, source)
    source = _RECORD_PATTERN.sub(_plain_pattern, source)
    return _ESCAPED_NAME.sub(_unescaped, source) if b"\\u" in source else source


def _blanked(found: re.Match[bytes]) -> bytes:
    return re.sub(rb"\S", b" ", found[0])


def _plain_pattern(found: re.Match[bytes]) -> bytes:
    """The match may run on into a guard, so only the balanced part is the pattern."""
    text, depth = found[0], 0
    for bracket in re.finditer(rb"[()]", text):
        depth += 1 if bracket[0] == b"(" else -1
        if depth == 0:
            break
    pattern, rest = text[: bracket.end()], text[bracket.end() :]
    pattern = re.sub(rb"\.(?=[\w.]+\s*(?:<[^()]*>)?\s*\()", PATTERN_DOT.encode(), pattern)
    return re.sub(rb"\bfinal\b", _blanked, pattern) + (_RECORD_PATTERN.sub(_plain_pattern, rest) if rest else b"")


def _unescaped(found: re.Match[bytes]) -> bytes:
    name = _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), found[0].decode())
    return name.encode().ljust(len(found[0])) if name.replace("$", "_").isidentifier() else found[0]
