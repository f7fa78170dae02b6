"""Finds the classes that a file may declare without parsing it, fast enough for a whole workspace."""

import re

_COMMENT = rb"//[^\n]*+|/\*(?>.*?\*/)"
_PACKAGE = re.compile(rb"(?:\s++|" + _COMMENT + rb")*+package\s+([^;]{1,500});", re.DOTALL)
_DECLARATION = re.compile(
    rb"(?:class|interface|enum|record)\s+([\w$\x80-\xff]+)\s*(?:[{<(/]|extends|implements|permits)"
)


def package_of(source: bytes) -> str:
    found = _PACKAGE.match(source)
    return re.sub(_COMMENT + rb"|\s", b"", found[1]).decode(errors="replace") if found else ""


def possible_classes(source: bytes) -> list[str]:
    """Qualified names. Nested classes and words in comments come too, so a parse must confirm each."""
    package = package_of(source)
    names = dict.fromkeys(name.decode(errors="replace") for name in _DECLARATION.findall(source))
    return [f"{package}.{name}" if package else name for name in names]
