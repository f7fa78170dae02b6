"""The words of an identifier, in a form that is the same in both languages."""

import re
from functools import lru_cache

CONSTRUCTOR_WORD = "new"

_WORD = re.compile(r"(?:[A-Z]+(?![a-z])|[A-Z]?[a-z]+)(?:_?\d+)?")
_INTERFACE_PREFIX = re.compile(r"^I(?=[A-Z][a-z])")
_ACCESSORS = ("get", "set", "is", "op")


def words(name: str) -> list[str]:
    """`getURLPath` is get, url, path; `MAX_VALUE` is max, value; `UTF_8` is utf8; `IList` is list."""
    if name in ("<init>", "#ctor"):
        return [CONSTRUCTOR_WORD]
    return [word.lower().replace("_", "") for word in _WORD.findall(_INTERFACE_PREFIX.sub("", name))]


def core_words(name: str) -> list[str]:
    """Without an accessor's prefix, since `getName` and `setName` are both `Name`."""
    found = words(name)
    return found[1:] if len(found) > 1 and found[0] in _ACCESSORS else found


@lru_cache(1024)
def core(name: str) -> str:
    return "".join(core_words(name))
