"""The arguments of .NET's `Regex` calls, for a Java pattern that is a constant."""

import re
from collections.abc import Sequence
from functools import reduce

from j2cs.java.types import CHAR, STRING, UNKNOWN
from j2cs.translate import tree
from j2cs.translate.context import Translator
from j2cs.translate.converters.regex_syntax import CASE_INSENSITIVE, DOTALL, Rewritten, replacement_for, rewritten
from j2cs.translate.expansion import CONVERTERS
from j2cs.translate.literals import constant
from j2cs.translate.operands import Operand, unquoted
from j2cs.translate.tree import Imported, Node

_OPTIONS = {CASE_INSENSITIVE: ("IgnoreCase", "CultureInvariant"), DOTALL: ("Singleline",)}
_MINDS_LINES = re.compile(r"[.^$]|\\Z")
_READS_SOURCE = re.compile(rb"\.(pattern|flags)\(\)|Pattern::(pattern|flags)")


def regex(t: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """`$regex(pattern)` or `$regex(pattern, flags)`: the arguments of `new Regex`."""
    pattern, *given = arguments
    flags = given[0].constant if given else 0
    if not isinstance(flags, int) or (found := _read(t, pattern, flags)) is None:
        return None
    # Only the helper remembers a pattern as Java had it.
    is_intact = found.pattern == pattern.constant and not flags & ~sum(_OPTIONS)
    if not is_intact and _READS_SOURCE.search(t.file.parsed.tree.root_node.text or b""):
        return None
    return _arguments(pattern, found)


def whole_regex(t: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """`$wholeRegex(pattern)`: what follows the input in `Regex.IsMatch`, to match all of it."""
    return _arguments(arguments[0], _read(t, arguments[0], is_whole=True))


def replacing_regex(t: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """`$replacingRegex(pattern, replacement)`: what follows the input in `Regex.Replace`."""
    pattern, replacement = arguments
    found = _read(t, pattern, is_erased=replacement.constant == "")
    if found is None or not isinstance(replacement.constant, str):
        return None
    text = replacement_for(replacement.constant, found.groups)
    return None if text is None else _arguments(pattern, found, _spelled(replacement, text))


def separator_regex(t: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """`$separatorRegex(pattern)`: for `Regex.Split`, which adds groups to its result and splits first at 0."""
    found = _read(t, arguments[0])
    return None if found is None or found.groups or found.may_be_empty else _arguments(arguments[0], found)


def plain_regex(t: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """`$plainRegex(pattern)`: the one string that it matches."""
    found = _read(t, arguments[0])
    return Operand(_spelled(arguments[0], found.literal), STRING) if found and found.literal else None


def separator(t: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """`$separator(pattern)`: as `$plainRegex`, but a `char` where that will do."""
    found = _read(t, arguments[0])
    if found and found.literal and len(found.literal) == 1 and arguments[0].code.kind == "literal":
        return constant(ord(found.literal), CHAR)
    return plain_regex(t, arguments)


def without_matcher(t: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """`$withoutMatcher(matcher, "IsMatch", …)`: that method of the `Regex`, for a matcher made on the spot."""
    matcher, name, *rest = arguments
    made = matcher.code.parts[-1] if matcher.code.kind == "new" else None
    if not isinstance(made, Node):
        return None
    pattern, text = [part for part in made.parts if isinstance(part, Node)]
    method = tree.member(pattern, unquoted(name))
    return Operand(tree.call(method, text, *[value.code for value in rest]), UNKNOWN, matcher.effect)


def _read(
    t: Translator, pattern: Operand, flags: int = 0, is_whole: bool = False, is_erased: bool = False
) -> Rewritten | None:
    if not isinstance(pattern.constant, str):
        return None
    # Only the helper knows the rarer line ends.
    if _MINDS_LINES.search(re.sub(r"\\[^Z]|\[.*?\]", "", pattern.constant)) and t.has_text("[\x85\u2028\u2029]"):
        return None
    return rewritten(pattern.constant, flags, is_whole, is_erased)


def _spelled(original: Operand, text: str) -> Node:
    """A named constant keeps its name if its text can stay."""
    return original.code if text == original.constant else constant(text, STRING).code


def _arguments(pattern: Operand, found: Rewritten | None, *between: Node) -> Operand | None:
    if found is None:
        return None
    owner = Node("type", (Imported("System.Text.RegularExpressions", "RegexOptions"),))
    options = [tree.member(owner, name) for flag, names in _OPTIONS.items() if found.flags & flag for name in names]
    last = [reduce(lambda left, right: tree.binary(left, "|", right), options)] if options else []
    return Operand(Node("spread", tuple(tree.listed([_spelled(pattern, found.pattern), *between, *last]))), UNKNOWN)


CONVERTERS.update(
    regex=regex,
    wholeRegex=whole_regex,
    replacingRegex=replacing_regex,
    separatorRegex=separator_regex,
    plainRegex=plain_regex,
    separator=separator,
    withoutMatcher=without_matcher,
)
