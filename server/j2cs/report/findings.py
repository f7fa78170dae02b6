"""What a report holds. The terminal, the JSON and the page all show these."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from j2cs.report.apis import STATUSES, Judgement, Status
from j2cs.report.libraries import Library
from j2cs.translate.projects.todos import Kind


class Location(NamedTuple):
    file: str
    line: int  # from 1


@dataclass
class Api:
    id: str
    name: str  # as people read it
    judgement: Judgement
    library: Library | None  # None for the JDK's own, GUI and frameworks aside
    locations: list[Location]


@dataclass
class Part:
    """A file, a package, a module or the whole."""

    name: str
    package: str = ""  # a file's
    module: str = ""  # likewise
    is_test: bool = False
    files: int = 0
    lines: int = 0
    todos: int = 0
    counts: Counter[Status] = field(default_factory=Counter)
    rewriting: set[str] = field(default_factory=set)  # the GUI toolkits and frameworks that it uses
    needs: set[str] = field(default_factory=set)  # others of its kind
    step: int = 0
    cycle: int = 0

    @property
    def uses(self) -> int:
        return self.counts.total()

    @property
    def by_status(self) -> dict[Status, int]:
        return {status: self.counts[status] for status in STATUSES}

    def add(self, file: "Part") -> None:
        self.files += file.files
        self.lines += file.lines
        self.todos += file.todos
        self.counts += file.counts
        self.rewriting |= file.rewriting


class LibraryUse(NamedTuple):
    library: Library
    uses: int  # those without a recipe
    apis: int
    files: list[str]
    lines: int  # of those files


@dataclass
class Report:
    name: str
    whole: Part
    modules: list[Part]  # in an order to port them in, like the next two
    packages: list[Part]
    files: list[Part]
    apis: list[Api]  # the most used first
    rewriting: list[LibraryUse]
    libraries: list[LibraryUse]  # the others that j2cs cannot translate
    todos: list[Kind]
    problems: list[str]
    sources: dict[str, bytes]

    @property
    def groups(self) -> dict[str, Part]:
        """The files by the work that they need."""
        rest = [file for file in self.files if not file.rewriting]
        return {
            "clean": total([file for file in rest if not file.todos]),
            "touch_up": total([file for file in rest if file.todos]),
            "rewrite": total([file for file in self.files if file.rewriting]),
        }

    @property
    def todos_per_kloc(self) -> float:
        return round(1000 * self.whole.todos / max(self.whole.lines, 1), 1)

    @property
    def apis_by_concern(self) -> list[Api]:
        return sorted(self.apis, key=lambda api: -list(STATUSES).index(api.judgement.status))

    @property
    def verdict(self) -> str:
        """In words, by the share of lines in files to rewrite, and then by how thick the other TODOs lie."""
        groups = self.groups
        if groups["rewrite"].lines > self.whole.lines / 2:
            return "Mostly a rewrite: over half of the code is in files that use a GUI toolkit or a framework."
        density = 1000 * groups["touch_up"].todos / max(self.whole.lines - groups["rewrite"].lines, 1)
        rest = (
            "translates with no TODO"
            if not density
            else "translates with a few TODOs"
            if density <= 5
            else "translates, with TODOs to work through"
            if density <= 25
            else "translates, but leaves much to do by hand"
        )
        if count := groups["rewrite"].files:
            return f"{count:,} {'file needs' if count == 1 else 'files need'} rewriting. The rest {rest}."
        return f"Nothing needs a new design. The code {rest}."


def total(files: Iterable[Part]) -> Part:
    together = Part("")
    for file in files:
        together.add(file)
    return together


def share(part: int, whole: int) -> str:
    """Never 0% or 100% unless it is so."""
    percent = 100 * part / whole if whole else 0
    return "<1%" if 0 < percent < 1 else ">99%" if 99 < percent < 100 else f"{percent:.0f}%"
