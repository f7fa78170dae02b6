"""The C# helpers that recipes call, and the file that holds just the ones in use."""

import re
import textwrap
from collections.abc import Collection, Iterable
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

NAMESPACE = "J2cs"
FILE_NAME = "J2cs.cs"

_NOTICE = (
    "// Java behaviour that .NET has no short expression for. j2cs writes this file anew, so do not edit it. It has:"
)
_CONTENTS = re.compile(re.escape(_NOTICE) + r"((?:\s*//.*)*)")
_USING = re.compile(r"^using .*;$", re.MULTILINE)
_TYPE = re.compile(
    r"\n((?:(?://|\[).*\n)*+(?:public|internal) [\w ]*?"
    r"(?:class|struct|interface|enum|record(?! struct| class)|delegate \S+) (\w+).*?(?:\n +\S.*?)*?)"
    r"(?:;$|\n\{\n((?:.*+\n)*?)\}$)",
    re.MULTILINE,
)
_MEMBER_BREAK = re.compile(r"\n\n(?= {4}[^\s])")
_MEMBER_NAME = re.compile(
    r"^ {4}(?:public|internal|private) .*?\b(?!static|readonly)(\w+)(?:<[\w, ]+>)?(\(| =| \{|;|$)", re.M
)
_EXTENDED = re.compile(r"\s*this ")
_BASE = re.compile(r"\s: ([\w.]+)")
_COMMENT = re.compile(r"^[ \t]*+//.*", re.MULTILINE)
_WORD = re.compile(r"(\.\s*)?\b([A-Za-z_]\w*)")


class _Piece(NamedTuple):
    owner: str  # the static class that it is a member of, if it is one
    text: str
    usings: frozenset[str]


class Base(NamedTuple):
    name: str
    namespaces: list[str]  # where to look for it, if it is no helper


class Helpers:
    """A helper's key is `Type`, or `Class.Member` for a member of a static class."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self.types: set[str] = set()
        self.bases: dict[str, Base] = {}
        self.extensions: dict[str, list[str]] = {}
        self._pieces: dict[str, list[_Piece]] = {}
        self._needs: dict[str, list[str]] = {}
        for path in paths:
            source = path.read_bytes().decode().replace("\r\n", "\n")
            usings = frozenset(_USING.findall(source, 0, source.find("\nnamespace ")))
            for declared in _TYPE.finditer(source):
                self.types.add(name := declared[2])
                if base := _BASE.search(_COMMENT.sub("", declared[1])):
                    self.bases[name] = Base(base[1], [using.split()[-1].rstrip(";") for using in sorted(usings)])
                if " static " in declared[1].rpartition("\n")[2] and declared[3]:
                    self._add_members(name, declared[3], usings)
                else:
                    self._pieces.setdefault(name, []).append(_Piece("", declared[0].lstrip("\n"), usings))

    def mentioned_in(self, code: str, owner: str = "") -> set[str]:
        keys: set[str] = set()
        found = _WORD.findall(_COMMENT.sub("", code) if "//" in code else code)
        for (_, previous), (dot, word) in set(pairwise([("", ""), *found])):
            if not dot:
                keys.update((word, f"{owner}.{word}"))
            elif previous in self.types or word in self.extensions:
                keys.update([f"{previous}.{word}"] if previous in self.types else [], self.extensions.get(word, ()))
        return keys & self._pieces.keys()

    def keys_in_file(self, source: str) -> set[str]:
        """What a file that `file` wrote holds. Nothing, for any other text."""
        listed = _CONTENTS.search(source)
        return set(listed[1].replace("//", "").split()) & self._pieces.keys() if listed else set()

    def file(self, keys: Iterable[str]) -> str:
        """The source of those helpers, and of all that they need."""
        return self.file_of_only(self.with_needs(keys))

    def with_needs(self, keys: Iterable[str]) -> set[str]:
        needed: set[str] = set()
        pending = list(keys)
        while pending:
            if (key := pending.pop()) not in needed:
                needed.add(key)
                if key not in self._needs:
                    pieces = self._pieces[key]
                    self._needs[key] = [used for piece in pieces for used in self.mentioned_in(piece.text, piece.owner)]
                pending += self._needs[key]
        return needed

    def file_of_only(self, needed: Collection[str]) -> str:
        groups: dict[str, list[_Piece]] = {}
        for key in sorted(needed):
            groups.setdefault(key.partition(".")[0], []).extend(self._pieces[key])
        usings = {using for pieces in groups.values() for piece in pieces for using in piece.usings}
        head = "\n".join(sorted(usings, key=lambda using: using.removesuffix(";")))
        contents = textwrap.fill(" ".join(sorted(needed)), 120, initial_indent="// ", subsequent_indent="// ")
        notice = f"{_NOTICE}\n{contents}\n#nullable enable"
        return "\n\n".join([notice, head, f"namespace {NAMESPACE};", *map(_declaration, groups.values())]) + "\n"

    def _add_members(self, owner: str, body: str, usings: frozenset[str]) -> None:
        for text in _MEMBER_BREAK.split(body.strip("\n")):
            if named := _MEMBER_NAME.search(text):
                key = f"{owner}.{named[1]}"
                self._pieces.setdefault(key, []).append(_Piece(owner, text, usings))
                if _EXTENDED.match(text, named.end()) and key not in self.extensions.get(named[1], ()):
                    self.extensions.setdefault(named[1], []).append(key)


def _declaration(pieces: list[_Piece]) -> str:
    text = "\n\n".join(piece.text for piece in pieces)
    return f"public static class {pieces[0].owner}\n{{\n{text}\n}}" if pieces[0].owner else text
