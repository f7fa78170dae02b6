"""Breaks a long line of C# at its loosest operators and outermost brackets, and sets its comments in place."""

import re
from collections.abc import Iterator, Sequence
from typing import Final

from j2cs.translate.tree import BINARY, CONDITIONAL, PRIMARY, RELATIONAL

WIDEST: Final = 120
INDENT: Final = "    "
MARK: Final = "\0"  # on both sides of one of these letters and its comment
ABOVE, TRAILING, BELOW, ROW = "ATBR"

_WHERE, _COLON, _SEMICOLON, _COMMA, _ASSIGNMENT = range(-4, 1)
_LEVELS = {
    **{f" {operator} ": level for operator, level in BINARY.items()},
    **{f" {operator}= ": _ASSIGNMENT for operator in ("", *"+-*/%&|^", "<<", ">>", ">>>", "??")},
    **{" => ": _ASSIGNMENT, " ? ": CONDITIONAL, " : ": _COLON, " where ": _WHERE, "; ": _SEMICOLON, ", ": _COMMA},
    **{" when ": CONDITIONAL, " or ": RELATIONAL, ".": PRIMARY, "?.": PRIMARY},
}
_ONE_A_LINE = (_WHERE, _SEMICOLON, CONDITIONAL, BINARY["??"], BINARY["||"], BINARY["&&"], PRIMARY)
_MARKED = r"(?P<mark>\x00[^\x00]*\x00)"
_LITERAL = r"""\$*(?P<quotes>"{3,}).*?(?P=quotes)|@\$?"(?:[^"]++|"")*+"|"(?:[^"\\]++|\\.)*+"|'(?:[^'\\]++|\\.)*+'"""
_TOKEN = re.compile(
    r"""(?=[\x00 ,;.?"'$@/()\[\]{}<>])(?:"""  # spares most places the alternatives
    rf"{_MARKED}|(?P<atom>{_LITERAL}|/\*.*?\*/|//.*|\[[-\w, ]{{1,24}}\])|(?P<interpolated>\$\")"
    rf"|(?P<gap>{'|'.join(re.escape(text) for text in _LEVELS if ' ' in text)}|(?<=[)\x00])\??\.(?=\w))"
    r"|(?P<open>[(\[{])|(?P<close>[)\]}])|(?P<angle>(?<=\w)<|(?<! )>))"
)
_PLAIN_ROW = re.compile(r"[-\w, ]{1,96}(?=, \x00|\x00| ?[\]}])")  # of a table: it needs no break inside
_DOC_BLOCK = re.compile(r"</?(?:summary|remarks|para|list|item|code|(?:type)?param|returns|value|exception|seealso)\b")
_IN_TEXT = re.compile(r'\\.|\{\{|[{"]')
_IN_HOLE = re.compile(rf'\$"|{_LITERAL}|[{{}}]')


class _Item:
    """Text, a place to break (it has a `level`), a mark (it has a `note`), or brackets around `items`."""

    __slots__ = ("closer", "is_forced", "is_table", "items", "level", "note", "text", "width")

    def __init__(self, text: str, level: int | None = None, note: str = "") -> None:
        self.text, self.level, self.note, self.width = text, level, note, len(text)
        self.items: list[_Item] | None = None
        self.closer = ""
        self.is_table = False  # a collection or an initialiser, whose brackets get lines of their own
        self.is_forced = bool(note)  # it cannot stay on one line with what is around it


def wrapped(text: str, depth: int, may_break: bool = True) -> list[tuple[int, str]]:
    """Each line with its depth."""
    page = _Page(depth)
    if may_break:
        page.sequence(_parsed(text), 0)
    else:
        page.flat([_marked(part) if part[:1] == MARK else _Item(part) for part in re.split(_MARKED, text)])
    page.new_line(depth)
    return page.lines


def wrapped_doc(texts: Sequence[str], depth: int) -> Iterator[str]:
    """A line that is too long is filled with the rest of its paragraph. One that ends in a `MARK` stays whole."""
    lead = line = f"{INDENT * depth}///"
    for text in texts:
        if line != lead and _DOC_BLOCK.match(text.lstrip()):
            yield line
            line = lead
        if line == lead and (len(lead) + len(text) <= WIDEST or text[-1] == MARK):
            yield lead + text.rstrip(MARK)
            continue
        for word in re.findall(r"(?:<[^>]*>|\S)+", text):
            if line != lead and len(line) + len(word) >= WIDEST:
                yield line
                line = lead
            line += f" {word}"
        if text.endswith("<br/>"):
            yield line
            line = lead
    if line != lead:
        yield line


class _Page:
    def __init__(self, depth: int) -> None:
        self.lines: list[tuple[int, str]] = []
        self._depth = depth
        self._text = ""
        self._trailing: list[str] = []
        self._below: list[str] = []

    def new_line(self, depth: int) -> None:
        texts = [" ".join([self._text.strip(), *self._trailing[:1]]).strip(), *self._trailing[1:]]
        self.lines += [(self._depth, text) for text in texts if text]
        self.lines += [(max(self._depth, depth), text) for text in self._below]
        self._depth, self._text, self._trailing, self._below = depth, "", [], []

    def flat(self, items: Sequence[_Item]) -> None:
        for item in items:
            self._text += item.text
            if item.items is not None:
                self.flat(item.items)
                self._text += item.closer
            elif item.note[:1] == ABOVE:
                self.lines.append((self._depth, item.note[1:]))
            elif item.note[1:]:
                (self._trailing if item.note[0] == TRAILING else self._below).append(item.note[1:])

    def sequence(self, items: Sequence[_Item], tail: int) -> None:
        """`tail` is the width of what must follow on the same line."""
        if self._fits(items, tail):
            self.flat(items)
            return
        levels = [item.level for item in items if item.level is not None]
        if CONDITIONAL in levels:
            levels = [level for level in levels if level != _COLON]
        level = min(levels, default=None)
        if level == _ASSIGNMENT:
            self._assignment(items, tail)
        elif level is None or (level == PRIMARY and len(levels) == 1 and not self._is_worth_a_link(items, tail)):
            self._brackets_in(items, tail)
        else:
            self._split(items, level, self._depth + 1, tail, fills=level not in _ONE_A_LINE)

    def _fits(self, items: Sequence[_Item], tail: int, depth: int | None = None) -> bool:
        """On this line, or on a new one at that depth."""
        column = len(INDENT) * self._depth + len(self._text) if depth is None else len(INDENT) * depth
        return column + sum(item.width for item in items) + tail <= WIDEST and not _is_forced(items)

    def _is_worth_a_link(self, items: Sequence[_Item], tail: int) -> bool:
        (_, first), (_, second) = _segments(items, PRIMARY)
        is_slight = not self._fits(first, 0) and not any(item.items for item in second)  # as `.ToList()` is
        return first[-1].is_forced or (not is_slight and self._fits(second, tail + 1, self._depth + 1))

    def _assignment(self, items: Sequence[_Item], tail: int) -> None:
        at = next(index for index, item in enumerate(items) if item.level == _ASSIGNMENT)
        value = items[at + 1 :]
        self.sequence(items[:at], items[at].width)
        self._text += items[at].text
        has_own_layout = any(
            item.level in _ONE_A_LINE or item.is_table or (item.items is not None and not item.closer) for item in value
        )
        if not (has_own_layout or self._fits(value, tail)) and self._fits(value, tail, self._depth + 1):
            self.new_line(self._depth + 1)
        self.sequence(value, tail)

    def _split(self, items: Sequence[_Item], level: int, depth: int, tail: int, fills: bool) -> None:
        segments = list(_segments(items, level))
        was_broken = False
        for index, (gap, segment) in enumerate(segments):
            rest = tail if index == len(segments) - 1 else 1
            ends_line = gap in (", ", "; ")
            self._text += gap if ends_line else ""
            is_parted = was_broken or self._trailing or self._below or (segment and segment[0].note)
            if gap and (not fills or is_parted or not self._fits(segment, rest + len(gap) * (not ends_line))):
                self.new_line(depth)
            self._text += "" if ends_line else gap if self._text else gap.lstrip()
            count = len(self.lines) + sum(item.note[:1] == ABOVE for item in segment)
            self.sequence(segment, rest)
            was_broken = len(self.lines) > count

    def _brackets_in(self, items: Sequence[_Item], tail: int) -> None:
        groups = [item for item in items if item.items]
        widest = max(groups, key=lambda group: (group.is_forced, group.width), default=None)
        rest = sum(item.width for item in items) + tail
        for item in items:
            rest -= item.width
            if item.items and (
                (item is widest and not self._fits([item], rest)) or item.is_forced or not self._fits([item], 0)
            ):
                self._brackets(item, item.items, min(rest, WIDEST // 4))
            else:
                self.flat([item])

    def _brackets(self, group: _Item, items: list[_Item], tail: int) -> None:
        depth, tail = self._depth, tail + len(group.closer)
        has_commas = any(item.level == _COMMA for item in items)
        if group.is_table:
            is_entry = group.text == "{" and not re.search(
                r"[\w)\]>] ?$", self._text
            )  # `{ key, value }` takes no comma
            self.new_line(depth)
            self._text = group.text
            self.new_line(depth + 1)
            is_data = group.text == "[" or not any(item.level == _ASSIGNMENT for item in items)
            self._split(items, _COMMA, depth + 1, 1, fills=is_data)
            self._text = self._text.rstrip() + "," * (
                has_commas and not is_entry and not self._text.rstrip().endswith(",")
            )
            self.new_line(depth)
        else:
            is_call = bool(re.search(r"[\w>\]]$", self._text))
            self._text += group.text
            if has_commas and is_call:
                self.new_line(depth + 1)
                is_plain = all(item.items is None and item.level in (None, _COMMA) for item in items)
                is_data = is_plain and sum(item.level == _COMMA for item in items) * 12 > group.width
                self._split(items, _COMMA, depth + 1, tail, fills=is_data or self._fits(items, tail))
            else:
                is_lambda = any(item.text == " => " for item in items)
                is_bare = not any(item.level is not None or item.is_table for item in items)
                is_moved = self._fits(items, tail, depth + 1) or (is_bare and len(self._text) > WIDEST // 2)
                if is_call and group.text == "(" and (items[0].note or (is_moved and not is_lambda)):
                    self.new_line(depth + 1)
                self.sequence(items, tail)
        self._text += group.closer


def _segments(items: Sequence[_Item], level: int) -> Iterator[tuple[str, Sequence[_Item]]]:
    """Each with the operator before it."""
    gap, start = "", 0
    for index, item in enumerate(items):
        if item.level == level or (level == CONDITIONAL and item.level == _COLON):
            yield gap, items[start:index]
            gap, start = item.text, index + 1
    yield gap, items[start:]


def _is_forced(items: Sequence[_Item]) -> bool:
    """A mark at either end needs no break here."""
    start, end = 0, len(items)
    while start < end and items[start].items is None and items[start].note:
        start += 1
    while (
        end > start and items[end - 1].items is None and (items[end - 1].note or items[end - 1].text in ("", ";", ","))
    ):
        end -= 1
    return any(item.is_forced for item in items[start:end])


def _marked(text: str) -> _Item:
    return _Item("", note=text[1:-1])


def _parsed(text: str) -> list[_Item]:
    """A bracket may be left open, or close one of an earlier line."""
    top: list[_Item] = []
    items = top
    groups: list[tuple[_Item, list[_Item]]] = []
    start = position = angles = 0
    while token := _TOKEN.search(text, position):
        kind, position = token.lastgroup, token.end()
        if kind == "interpolated":
            position = _end_of_interpolation(text, position)
        elif kind == "angle":
            angles = max(0, angles + (1 if token[0] == "<" else -1))
        if kind in ("atom", "interpolated", "angle") or (kind != "mark" and angles) or (kind == "close" and not groups):
            continue
        if before := text[start : token.start()]:
            items.append(_Item(before))
        start = position
        if kind == "mark":
            items.append(_marked(token[0]))
            if items[-1].note == ROW and (row := _PLAIN_ROW.match(text, position)):
                position = row.end() - 2 * row[0].endswith(", ")
        elif kind == "gap":
            items.append(_Item(token[0], _LEVELS[token[0]]))
        elif kind == "open":
            group = _Item(token[0])
            is_index = token[0] == "[" and re.match(r"[\w)\]>?\"]", text[token.start() - 1 : token.start()])
            group.is_table = token[0] != "(" and not is_index
            items.append(group)
            groups.append((group, items))
            items = group.items = []
        else:
            items = _closed(*groups.pop(), token[0])
    items.append(_Item(text[start:]))
    while groups:
        _closed(*groups.pop(), "")
    return top


def _closed(group: _Item, outer: list[_Item], closer: str) -> list[_Item]:
    items = group.items or []
    group.closer = closer
    group.is_table &= bool(closer)
    group.width += sum(item.width for item in items) + len(closer)
    group.is_forced = _is_forced(items) or any(item.note for item in (items if group.is_table else items[:1]))
    return outer


def _end_of_interpolation(text: str, position: int) -> int:
    braces = 0
    while token := (_IN_HOLE if braces else _IN_TEXT).search(text, position):
        position = token.end()
        if token[0] == '"':
            return position
        if token[0] == '$"':
            position = _end_of_interpolation(text, position)
        braces += (token[0] == "{") - (token[0] == "}")
    return len(text)
