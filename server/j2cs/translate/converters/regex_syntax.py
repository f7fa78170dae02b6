"""Rewrites the everyday part of Java's regular expressions for .NET, keeping them readable.

What it does not know, and whatever Java rejects, is left to the `JavaRegex` helper at run time.
"""

import re
from typing import NamedTuple

CASE_INSENSITIVE, MULTILINE, DOTALL, UNICODE_CASE = 2, 8, 32, 64

_INLINE_FLAGS = {"i": CASE_INSENSITIVE, "m": MULTILINE, "s": DOTALL, "u": UNICODE_CASE}
_WORD = "A-Za-z0-9_"
_SPACE = r" \t-\r"
_SETS = {
    "d": "0-9",
    "w": _WORD,
    "s": _SPACE,
    "v": r"\n-\r\x85\u2028\u2029",
    "h": r"\t\p{Zs}\u180E",
    "p{Lower}": "a-z",
    "p{Upper}": "A-Z",
    "p{Alpha}": "A-Za-z",
    "p{Digit}": "0-9",
    "p{Alnum}": "A-Za-z0-9",
    "p{Punct}": r"!-/:-@\[-`{-~",
    "p{Graph}": "!-~",
    "p{Print}": " -~",
    "p{Blank}": r" \t",
    "p{Cntrl}": r"\x00-\x1F\x7F",
    "p{XDigit}": "0-9A-Fa-f",
    "p{Space}": _SPACE,
    "p{ASCII}": r"\x00-\x7F",
    "p{InCombiningDiacriticalMarks}": r"\p{IsCombiningDiacriticalMarks}",
}
_CATEGORY = r"\\[pP]\{(?:L[ultmo]?|M[nce]?|N[dlo]?|P[cdseifo]?|Z[slp]?|C[cf])\}"
_WORD_SET = re.compile(r"(?:[a-z]-[a-z]|[A-Z]-[A-Z]|[0-9]-[0-9]|\w)+", re.ASCII)
_CONTROLS = {"t": "\t", "n": "\n", "r": "\r", "f": "\f", "a": "\a", "e": "\x1b"}
_END = r"(?=\r?\n?\z)"
_BOUNDARY = r"\b"
_QUANTIFIER = r"([?*+]|\{([0-9]{1,6})(?:,([0-9]{0,6}))?\})([?+]?)"


class _UnknownSyntaxError(Exception):
    """The pattern needs the helper."""


class _Piece(NamedTuple):
    text: str
    may_be_empty: bool = False
    starts_word: bool = False  # whatever it matches starts with an ASCII word character
    ends_word: bool = False
    literal: str | None = None
    takes_halves: bool = False  # it would match half of a surrogate pair, where Java takes the pair


class Rewritten(NamedTuple):
    pattern: str
    flags: int  # with the inline ones
    groups: list[str]  # their names, empty where they have none
    may_be_empty: bool
    literal: str | None  # the one text that it matches, if it is no more than that


def rewritten(pattern: str, flags: int = 0, is_whole: bool = False, is_erased: bool = False) -> Rewritten | None:
    """`is_whole` anchors both ends. `is_erased` says that every match is just removed."""
    try:
        return _Reader(pattern, flags).read(is_whole, is_erased)
    except _UnknownSyntaxError:
        return None


def replacement_for(replacement: str, groups: list[str]) -> str | None:
    """Java's replacement string as .NET's. None if Java would throw on it."""
    parts = []
    for token in re.findall(r"\\.|\$[0-9]+|\$\{[A-Za-z]\w*\}|.", replacement, re.DOTALL):
        if token in ("$", "\\") or (token.startswith("${") and token[2:-1] not in groups):
            return None
        if token.startswith("$") and token[1].isdigit():
            # Java takes as many digits as still make the number of a group.
            length = next((n for n in range(len(token), 1, -1) if int(token[1:n]) <= len(groups)), None)
            if length is None:
                return None
            parts += [token[:length], *token[length:]]
        else:
            parts.append(token if token.startswith("$") else token[-1].replace("$", "$$"))
    return "".join(
        f"${{{part[1:]}}}" if part[1:].isdigit() and following.isdigit() else part
        for part, following in zip(parts, [*parts[1:], ""], strict=False)
    )


class _Reader:
    def __init__(self, pattern: str, flags: int) -> None:
        self._pattern, self._at, self._flags = pattern, 0, flags
        self._groups: list[str] = []

    def read(self, is_whole: bool, is_erased: bool) -> Rewritten:
        while inline := self._take(r"\(\?([imsu]+)\)"):
            self._flags |= sum(_INLINE_FLAGS[letter] for letter in set(inline[1]))
        if self._flags & ~sum(_INLINE_FLAGS.values()):
            raise _UnknownSyntaxError
        options = self._alternatives()
        if self._at < len(self._pattern):
            raise _UnknownSyntaxError
        if is_whole:
            options = [_without_anchors(pieces) for pieces in options]
        only = options[0] if len(options) == 1 else []
        text = only[0].text if is_erased and len(only) == 1 else _joined(options)
        if is_whole:
            text = rf"^{text}\z" if len(options) == 1 else rf"^(?:{text})\z"
        is_plain = bool(only) and all(piece.literal for piece in only) and not self._flags & CASE_INSENSITIVE
        literal = "".join(piece.literal or "" for piece in only) if is_plain else None
        return Rewritten(text, self._flags, self._groups, _group("", options).may_be_empty, literal)

    def _take(self, expected: str) -> re.Match[str] | None:
        found = re.compile(expected, re.DOTALL).match(self._pattern, self._at)
        self._at = found.end() if found else self._at
        return found

    def _alternatives(self) -> list[list[_Piece]]:
        options: list[list[_Piece]] = [[]]
        while not self._take(r"(?=\))|\Z"):
            if self._take(r"\|"):
                options.append([])
            elif quoted := self._take(r"\\Q(.+?)(?:\\E|\Z)"):
                if quoted[1].startswith("\\E"):
                    raise _UnknownSyntaxError
                *first, last = [self._literal(character) for character in quoted[1]]
                options[-1] += [*first, self._quantified(last)]
            else:
                options[-1].append(self._quantified(self._atom()))
        return options

    def _quantified(self, atom: _Piece) -> _Piece:
        found = self._take(_QUANTIFIER)
        if found is None:
            return atom
        if atom.text in ("^", _END, _BOUNDARY) or (found[3] and int(found[3]) < int(found[2])):
            raise _UnknownSyntaxError
        # A greedy run takes both halves of a pair anyway.
        text = atom.text if found[1] in ("*", "+") else _by_code_point(atom)
        is_optional = found[1] in ("?", "*") or (found[2] is not None and int(found[2]) == 0)
        return _Piece(
            f"(?>{text}{found[1]})" if found[4] == "+" else text + found[0],
            is_optional or atom.may_be_empty,
            atom.starts_word and not is_optional,
            atom.ends_word and not is_optional,
        )

    def _atom(self) -> _Piece:
        if self._take(r"\("):
            return self._group()
        if opening := self._take(r"\[(\^?)"):
            return _class(self._members(), is_negated=bool(opening[1]))
        if self._take(r"\."):
            return _Piece("." if self._flags & DOTALL else r"[^\r\n]", takes_halves=True)
        if anchor := self._take(r"[$^]|\\[bAzZ]"):
            by_line = {"^": r"(?<=\A|\n|\r(?!\n))(?!\z)", "$": r"(?=\r|(?<!\r)\n|\z)"}
            spellings = {"$": _END, r"\Z": _END} | (by_line if self._flags & MULTILINE else {})
            return _Piece(spellings.get(anchor[0], anchor[0]), may_be_empty=True)
        if self._take(r"\\R"):
            is_repeated = self._take(r"(?=[*+{])")  # Java then never takes \r\n for two
            return _Piece(rf"(?{'>' if is_repeated else ':'}\r\n|[{_SETS['v']}])")
        if reference := self._take(r"\\([1-9])(?![0-9])|\\k<(\w+)>"):
            if int(reference[1]) > len(self._groups) if reference[1] else reference[2] not in self._groups:
                raise _UnknownSyntaxError
            return _Piece(rf"\k<{reference[1]}>" if self._take(r"(?=\\[Qxu])") and reference[1] else reference[0], True)
        if category := self._take(_CATEGORY):
            return _Piece(category[0], takes_halves=category[0][1] == "P")
        if named := self._take(r"\\([dwsvhDWSVH]|[pP]\{\w+\})"):
            return _class(_set_named(named[1][0].lower() + named[1][1:]), is_negated=named[1][0].isupper())
        if self._take(r"[?*+{]"):
            raise _UnknownSyntaxError
        return self._literal(self._character())

    def _group(self) -> _Piece:
        if special := self._take(r"\?(?:[:=!>]|<[=!])"):
            opening = special[0]
        elif named := self._take(r"\?<([A-Za-z][A-Za-z0-9]*)>"):
            if named[1] in self._groups:
                raise _UnknownSyntaxError
            opening = named[0]
            self._groups.append(named[1])
        else:
            # .NET numbers named groups last, but fills the gaps that explicit numbers leave.
            opening = f"?<{len(self._groups) + 1}>" if any(self._groups) else ""
            self._groups.append("")
        options = self._alternatives()
        if not self._take(r"\)"):
            raise _UnknownSyntaxError
        group = _group(opening, options)
        return _Piece(group.text, may_be_empty=True) if opening.endswith(("=", "!")) else group

    def _members(self) -> str:
        members = ""
        while not (members and self._take(r"\]")):
            if self._take(r"[][]|&&"):
                raise _UnknownSyntaxError
            if named := self._take(_CATEGORY) or self._take(r"\\([dwsvh]|p\{\w+\})"):
                members += _set_named(named[1]) if named.groups() else named[0]
                continue
            first = self._character()
            if self._take(r"-(?![][])"):
                if (last := self._character()) < first:
                    raise _UnknownSyntaxError
                members += f"{_spelled(first, '[]^-')}-{_spelled(last, '[]^-')}"
            elif first == "-" and self._take(r"(?=\])"):
                members += first
            else:
                members += _spelled(first, "[]-" if members else "[]^-")
        return members

    def _character(self) -> str:
        if code := self._take(r"\\x([0-9a-fA-F]{2})|\\u([0-9a-fA-F]{4})"):
            return self._supported(chr(int(code[1] or code[2], 16)))
        if control := self._take(r"\\([tnrfae])"):
            return _CONTROLS[control[1]]
        if plain := self._take(r"\\[^A-Za-z0-9]|[^\\]"):
            return self._supported(plain[0][-1])
        raise _UnknownSyntaxError

    def _supported(self, character: str) -> str:
        # .NET's IgnoreCase is never just for ASCII.
        is_ascii_only = self._flags & (CASE_INSENSITIVE | UNICODE_CASE) == CASE_INSENSITIVE
        if character > "\uffff" or "\ud800" <= character <= "\udfff" or (is_ascii_only and not character.isascii()):
            raise _UnknownSyntaxError
        return character

    def _literal(self, character: str) -> _Piece:
        is_word = bool(_WORD_SET.fullmatch(self._supported(character)))
        return _Piece(_spelled(character, ".$^{[(|)*+?"), False, is_word, is_word, character)


def _set_named(name: str) -> str:
    if name not in _SETS:
        raise _UnknownSyntaxError
    return _SETS[name]


def _spelled(character: str, special: str) -> str:
    if character in special or character == "\\":
        return "\\" + character
    names = {"\t": r"\t", "\n": r"\n", "\r": r"\r", "\f": r"\f"}
    return character if character.isprintable() else names.get(character, f"\\u{ord(character):04X}")


def _class(members: str, is_negated: bool) -> _Piece:
    if is_negated:
        return _Piece(f"[^{members}]", takes_halves=True)
    is_word = bool(_WORD_SET.fullmatch(members))
    return _Piece(f"[{members}]", False, is_word, is_word, takes_halves=r"\P" in members)


def _group(opening: str, options: list[list[_Piece]]) -> _Piece:
    return _Piece(
        f"({opening}{_joined(options)})",
        any(all(piece.may_be_empty for piece in pieces) for pieces in options),
        all(pieces and pieces[0].starts_word for pieces in options),
        all(pieces and pieces[-1].ends_word for pieces in options),
    )


def _joined(options: list[list[_Piece]]) -> str:
    return "|".join("".join(_in_context(pieces, index) for index in range(len(pieces))) for pieces in options)


def _in_context(pieces: list[_Piece], index: int) -> str:
    if pieces[index].text == _END and not (index and _stays_out_of_line_break(pieces[index - 1])):
        return r"(?=(?:\r\n?|(?<!\r)\n)?\z)"
    if pieces[index].text != _BOUNDARY:
        return _by_code_point(pieces[index])
    # .NET's \b knows the letters of every script, and Java's only ASCII.
    if index + 1 < len(pieces) and pieces[index + 1].starts_word:
        return f"(?<![{_WORD}])"
    if index and pieces[index - 1].ends_word:
        return f"(?![{_WORD}])"
    return f"(?(?<=[{_WORD}])(?![{_WORD}])|(?=[{_WORD}]))"


def _stays_out_of_line_break(piece: _Piece) -> bool:
    """Whether a `$` after it needs no guard against matching between a final \\r and \\n."""
    is_literal = piece.literal not in (None, "\r")
    return piece.ends_word or is_literal or piece.text.endswith(("+", ")")) or piece.text.startswith(r"[^\r\n]")


def _by_code_point(piece: _Piece) -> str:
    return rf"(?>\p{{Cs}}{{2}}|{piece.text})" if piece.takes_halves else piece.text


def _without_anchors(pieces: list[_Piece]) -> list[_Piece]:
    pieces = pieces[1:] if pieces and pieces[0].text == "^" else pieces
    return pieces[:-1] if pieces and pieces[-1].text == _END else pieces
