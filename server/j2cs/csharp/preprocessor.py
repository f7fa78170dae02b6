"""Conditional compilation, as a debug build for .NET 10 sees it."""

import re

DEFAULT_SYMBOLS = frozenset(
    ["DEBUG", "TRACE", "NET", "NET10_0", "NETCOREAPP"]
    + [f"NET{major}_0_OR_GREATER" for major in range(5, 11)]
    + [f"NETCOREAPP{version}_OR_GREATER" for version in ("1_0", "1_1", "2_0", "2_1", "2_2", "3_0", "3_1")]
)

_DIRECTIVE_PATTERN = rb"#[ \t]*(?P<keyword>\w*)(?P<rest>[^\n]*)"
_ANY_DIRECTIVE = re.compile(rb"#[ \t]*(?:if|region|pragma|nullable|line|define|undef|warning|error)\b")
_DIRECTIVE_LINE = re.compile(rb"^[ \t]*" + _DIRECTIVE_PATTERN, re.MULTILINE)
# In active code, a `#` inside a comment or a literal starts nothing.
_DIRECTIVE_OR_TEXT = re.compile(
    rb"""//[^\n]*|/\*.*?(?:\*/|\Z)|"(?P<quotes>""+).*?(?:"(?P=quotes)|\Z)|@\$?"(?:[^"]++|"")*+"?"""
    rb"""|"(?:[^"\\\n]++|\\.)*+"?|'(?:[^'\\\n]|\\.[^'\n]{0,8})'|""" + _DIRECTIVE_PATTERN,
    re.DOTALL,
)
_CONDITION_TOKEN = re.compile(r"\w+|&&|\|\||[=!]=|[!()]")
_BLANKS = bytes(byte if byte in b"\r\n" else ord(" ") for byte in range(256))


def active_code(source: bytes) -> bytes:
    """The source with spaces in place of its directives and inactive regions, so that offsets do not change."""
    if not _ANY_DIRECTIVE.search(source):
        return source
    result = bytearray(source)
    symbols = {*DEFAULT_SYMBOLS, "true"}
    settled: list[bool] = []  # for each open `#if`: whether its remaining branches are all inactive
    inactive_depth = 0  # the nesting at which the code became inactive
    position = 0
    while match := (_DIRECTIVE_LINE if inactive_depth else _DIRECTIVE_OR_TEXT).search(source, position):
        start, position = position if inactive_depth else match.start(), match.end()
        keyword = match["keyword"]
        if keyword is None or source[source.rfind(b"\n", 0, match.start()) + 1 : match.start()].strip():
            continue
        result[start:position] = source[start:position].translate(_BLANKS)
        rest = match["rest"].partition(b"//")[0].decode(errors="replace").strip()
        if keyword == b"if":
            settled.append(bool(inactive_depth))
        if keyword in (b"if", b"elif", b"else") and settled:
            if not settled[-1] and (keyword == b"else" or _holds(rest, symbols)):
                settled[-1], inactive_depth = True, 0
            else:
                inactive_depth = inactive_depth or len(settled)
        elif keyword == b"endif" and settled:
            if inactive_depth == len(settled):
                inactive_depth = 0
            settled.pop()
        elif keyword in (b"define", b"undef") and not inactive_depth:
            (symbols.add if keyword == b"define" else symbols.discard)(rest)
    return bytes(result)


def _holds(condition: str, symbols: set[str]) -> bool:
    tokens = ["", *reversed(_CONDITION_TOKEN.findall(condition)[:200])]

    def operand() -> bool:
        token = tokens.pop() if len(tokens) > 1 else ""
        if token == "!":
            return not operand()
        if token != "(":
            return token in symbols
        value = disjunction()
        if tokens[-1] == ")":
            tokens.pop()
        return value

    def conjunction() -> bool:
        values = [operand()]
        while tokens[-1] in ("&&", "==", "!="):
            operator, right = tokens.pop(), operand()
            values.append(right if operator == "&&" else (values.pop() == right) == (operator == "=="))
        return all(values)

    def disjunction() -> bool:
        value = conjunction()
        while tokens[-1] == "||":
            tokens.pop()
            value |= conjunction()
        return value

    return disjunction()
