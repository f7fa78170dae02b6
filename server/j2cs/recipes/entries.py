"""Reads the entries of a recipe file."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from msgspec import Struct

from j2cs.catalog.java import CONSTRUCTOR
from j2cs.errors import UserError

_SECTION = re.compile(r"\n(type|macro)[ \t]+([\w.$]*)")  # a literal start is found far sooner than `^`
_SECOND_ENTRY = re.compile(r"\n(?=[^\s#])")
_MEMBER_NAME = re.compile(r"\n([\w.$]+)")
_HEAD = re.compile(r"(?:(type|macro)\s+)?([\w.$]+)(?:<([\w, ]+)>)?(?:\(([^()]*)\))?(?:\s*=\s*(.+))?")
_HOLE = re.compile(r"(?:([\w.]+(?:\[\]|\.\.\.)*)([?~])?\s+|(\*))(\w+)")
_TEST = re.compile(r"(used|unused|unboxed)|(\w+) is (not )?(/.*?/(?= and |$)|[\w.#<>\[\]]+)")
_VARIANT = re.compile(r"((?:/.*?/(?= )|[^=])+?) = (.+)")

_CHECKS = {"check", "sample", "show", "with", "except", "strict", "example"}
_SHARED = {"api", "differs", "using", "learned", *_CHECKS}
_OF_TYPES = {
    "immutable",
    "canonical",
    "pattern",
    "value",
    "lambda",
    "as",
    "catches",
    "base",
    "overrides",
    "like",
    "loose",
}
_PROPERTIES = {
    "type": {*_OF_TYPES, *_SHARED},
    "member": {"nullable", "natural", "constant", "pure", *_SHARED},
    "macro": {"using", "nullable", "example"},
}


class Place(NamedTuple):
    file: str
    line: int

    def error(self, message: str) -> UserError:
        return UserError(f"{self.file}:{self.line}: {message}")


class Hole(NamedTuple):
    name: str
    type: str  # as written; "*" for any number of arguments
    admits_null: bool
    is_unconverted: bool = False  # the argument keeps its own type


class Test(Struct, frozen=True):
    subject: str  # empty for a test of the call's context
    predicate: str
    negated: bool


class Variant(Struct, frozen=True):
    place: Place
    tests: tuple[Test, ...]
    template: str


class Entry(Struct, eq=False):
    """A type, a member or a macro."""

    place: Place
    kind: str
    name: str
    owner: str  # the id of the type that it stands under
    type_parameters: list[str]  # a macro's
    holes: list[Hole] | None  # None without a parameter list
    variants: list[Variant]  # in the order to try them
    is_shipped: bool
    properties: dict[str, list[str]] = {}

    @property
    def template(self) -> str:
        """The one without a guard. Empty for a type that has no C# type."""
        return self.variants[-1].template if self.variants and not self.variants[-1].tests else ""

    def first(self, name: str) -> str:
        return self.properties.get(name, [""])[0]

    def words(self, name: str) -> list[str]:
        return [word.rstrip(",") for word in " ".join(self.properties.get(name, ())).split()]


class Section:
    """A `type` or `macro` line and all below it, read when first needed."""

    def __init__(self, name: str, place: Place, text: str, is_shipped: bool) -> None:
        self.name, self.place, self._text, self.is_shipped = name, place, text, is_shipped
        self._members: dict[int, Entry] = {}

    @property
    def is_readable(self) -> bool:
        try:
            return bool(self.entries)
        except UserError:
            return False

    @cached_property
    def heading(self) -> Entry:
        """Many types are mentioned whose members are never used."""
        return self._read([], _SECOND_ENTRY.split(self._text, maxsplit=1)[0], self.place.line)[0]

    @cached_property
    def entries(self) -> list[Entry]:
        if not self._text.startswith(("type", "macro")):
            return self._read([], self._text, self.place.line)
        return [self.heading, *(self._member_at(found.end()) for found in _SECOND_ENTRY.finditer(self._text))]

    def members_named(self, name: str) -> list[Entry]:
        """Only these are read: String has hundreds, and a file uses few."""
        return [self._member_at(start) for start in self.starts.get(name, ())]

    @cached_property
    def starts(self) -> dict[str, list[int]]:
        """Where the members of each name begin."""
        starts: dict[str, list[int]] = {}
        for found in _MEMBER_NAME.finditer(self._text):
            starts.setdefault(CONSTRUCTOR if found[1] == "new" else found[1], []).append(found.start(1))
        return starts

    def _member_at(self, start: int) -> Entry:
        if start not in self._members:
            following = _SECOND_ENTRY.search(self._text, start)
            text = self._text[start : following.start() if following else None]
            self._members[start] = self._read([self.heading], text, self.place.line + self._text.count("\n", 0, start))[
                1
            ]
        return self._members[start]

    def _read(self, entries: list[Entry], text: str, first_line: int) -> list[Entry]:
        for number, line in enumerate(text.split("\n"), first_line):
            content = line.strip()
            if not content or content[0] == "#":
                continue
            place = Place(self.place.file, number)
            if line[0].isspace() and entries:
                _add_property(entries[-1], content, place)
            else:
                entries.append(_entry(content, place, entries[0] if entries else None, self.is_shipped))
        return entries


def sections(file: str, text: str, is_shipped: bool) -> Iterator[tuple[str, str, Section]]:
    """Each section with its kind and its name."""
    text = text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
    heads = list(_SECTION.finditer(f"\n{text}"))
    preamble = text[: heads[0].start() if heads else len(text)]
    Section("", Place(file, 1), preamble, is_shipped).entries  # noqa: B018 (anything but comments is an error)
    line = 1 + preamble.count("\n")
    for head, end in zip(heads, [*(following.start() for following in heads[1:]), len(text)], strict=False):
        body = text[head.start() : end]
        yield head[1], head[2], Section(head[2], Place(file, line), body, is_shipped)
        line += body.count("\n")


def _entry(line: str, place: Place, heading: Entry | None, is_shipped: bool) -> Entry:
    head = _HEAD.fullmatch(line)
    if head is None:
        raise place.error("expected `type NAME = C#`, `method(Type name) = C#` or `FIELD = C#`")
    kind, name, type_parameters, parameters, template = head.groups()
    if kind is None and (heading is None or heading.kind != "type"):
        raise place.error("a member must stand under a `type` line")
    if template is None and kind != "type":
        raise place.error("expected ` = ` and the C#")
    return Entry(
        place,
        kind or "member",
        CONSTRUCTOR if name == "new" else name,
        heading.name if heading else name,
        (type_parameters or "").replace(",", " ").split(),
        None if parameters is None else [_hole(text.strip(), place) for text in parameters.split(",") if text.strip()],
        [Variant(place, (), template)] if template else [],
        is_shipped,
    )


def _hole(text: str, place: Place) -> Hole:
    if (hole := _HOLE.fullmatch(text)) is None:
        raise place.error(f"`{text}` is not a parameter: write an erased type and a name, as in `int index`")
    return Hole(hole[4], hole[3] or hole[1].replace("...", "[]"), bool(hole[2]), hole[2] == "~")


def _add_property(entry: Entry, line: str, place: Place) -> None:
    keyword = line.split(None, 1)[0]
    rest = line[len(keyword) :].replace("\t", " ").strip()
    if keyword == "when" and (variant := _VARIANT.fullmatch(rest)):
        entry.variants.insert(len(entry.variants) - 1, Variant(place, _tests(variant[1], place), variant[2]))
    elif keyword in _PROPERTIES[entry.kind]:
        entry.properties.setdefault(keyword, []).append(rest)
    else:
        known = ", ".join(sorted(_PROPERTIES[entry.kind]))
        raise place.error(f"expected `when GUARD = C#`, or a property of a {entry.kind}: {known}")


def _tests(guard: str, place: Place) -> tuple[Test, ...]:
    found = list(_TEST.finditer(guard))
    if " and ".join(test[0] for test in found) != guard.strip():
        raise place.error(f"`{guard}` is not a guard: write `unused`, `unboxed` or `NAME is WHAT`, joined by `and`")
    for pattern in (test[4][1:-1] for test in found if test[4] and test[4].startswith("/")):
        try:
            re.compile(pattern, re.DOTALL)
        except (re.error, OverflowError, RecursionError) as error:
            raise place.error(f"`{pattern}` is not a regular expression: {error}") from error
    return tuple(Test(test[2] or "", test[1] or test[4], bool(test[3])) for test in found)
