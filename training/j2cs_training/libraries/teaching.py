"""The steps of `j2cs train` that concern libraries: read them, see what ports did with them, match their members."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor
from itertools import chain
from pathlib import Path
from typing import Final

from msgspec.structs import replace

from j2cs.catalog.libraries import Library, Mappings
from j2cs.catalog.store import Catalog
from j2cs.mapping.bundle import LIBRARY, Bundle, write_bundle
from j2cs.mapping.ranking.libraries import matched_members
from j2cs.recipes.book import RecipeBook
from j2cs.syntax.parsing import LanguageName
from j2cs_training.corpus.sources import Source, named_source
from j2cs_training.corpus.tasks import Progress
from j2cs_training.libraries.build import library_parts, matched, with_calls, with_libraries
from j2cs_training.libraries.calls import mine_calls, replacements
from j2cs_training.libraries.declaring import declare
from j2cs_training.libraries.plan import LibraryPlan, Plan, listed, name_after
from j2cs_training.ports.mining import SourcePair

_PORTED_SHARE: Final = 0.1  # of a library's members, below which its two sides are hardly a port
_FEW_MATCHES: Final = (
    "  The C# does not look like a port of this Java, so most answers will be guesses. Check the folders. "
    "If one library replaces the other in code that you have ported, add that code with --port."
)
_NO_DOTNET: Final = "  It has no C# side, so its answers are guesses from the .NET base library."


class Teaching:
    def __init__(
        self,
        plan: Plan,
        platforms: Mapping[LanguageName, Catalog],
        known: Sequence[Library],
        progress: Callable[[str], None],
        may_be_empty: Sequence[str] = (),
    ) -> None:
        """Reads the declarations, so that what is wrong with them shows first. `known` are the model's libraries."""
        self._platforms, self._progress = platforms, progress
        self.ports = port_sources(plan)
        of_ports = _port_libraries(plan)
        self._port_names = [each.name for each in of_ports]
        plans = [*plan.libraries, *of_ports]
        self._kept = [library for library in known if all(library.name != each.name for each in plans)]
        catalogs = with_libraries(platforms, self._kept)
        self._declared = declare(plans, *catalogs, progress, [*self._port_names, *may_be_empty])
        self._new = [declared.library() for declared in self._declared]
        self._called: Mappings = {}

    def mine_ports(self, executor: Executor, workers: int, progress: Progress) -> None:
        """A port's own C# is no library to it, so its own Java must not be one either."""
        own = [t.id for each in self._declared if each.plan.name in self._port_names for t in each.java.types]
        others = [library for library in (*self._new, *self._kept) if library.name not in self._port_names]
        java, dotnet = with_libraries(self._platforms, others)
        counts = mine_calls(self.ports, java.without(own), dotnet, executor, workers, progress)
        self._called = replacements(counts)
        taught = sum(java.library_of(api.partition("#")[0]) is not None for api in self._called)
        self._progress(f"The ports have {counts.functions:,} pairs of functions, which use {taught:,} library APIs")

    def finish(self) -> tuple[dict[str, bytes], list[str]]:
        """The parts of all the model's libraries, and a line on each new one."""
        book = RecipeBook(*with_libraries(self._platforms, [*self._new, *self._kept]))
        new, report = [], []
        for declared, library in zip(self._declared, self._new, strict=True):
            new.append(matched(declared, library, book, self._called, self._progress))
            members, found = sum(len(type_.members) for type_ in declared.java.types), matched_members(new[-1])
            types = f"types: {len(declared.java.types):,} Java, {len(declared.dotnet.types):,} .NET"
            report.append(f"{library.name}: sure of {found:,} of {members:,} members ({types})")
            if found < _PORTED_SHARE * members and not (library.is_shipped or self.ports):
                report.append(_FEW_MATCHES if declared.dotnet.types else _NO_DOTNET)
        return library_parts([*(with_calls(library, self._called, book.java) for library in self._kept), *new]), report


def write_extended(path: Path, base: Bundle, libraries: Mapping[str, bytes], progress: Callable[[str], None]) -> None:
    """Every other part stays as it is, so the JDK's answers do too."""
    parts = {name: content for name, content in base.parts().items() if not name.startswith(LIBRARY)}
    write_bundle(path, base.description, parts | dict(sorted(libraries.items())))


def port_sources(plan: Plan) -> list[SourcePair]:
    return [(named_source("java", port.java), named_source("csharp", port.csharp)) for port in plan.ports]


def corpus_sources(plan: Plan) -> list[Source]:
    """All the plan's source code. A compiled library has no code to learn from."""
    located: list[tuple[LanguageName, str]] = [
        *(("java", location) for library in plan.libraries for location in listed(library.java)),
        *(("csharp", location) for library in plan.libraries for location in listed(library.csharp)),
    ]
    folders = [named_source(language, location) for language, location in located if not Path(location).is_file()]
    return [*folders, *chain.from_iterable(port_sources(plan))]


def _port_libraries(plan: Plan) -> list[LibraryPlan]:
    """What is ported already is a library to the code that is not yet."""
    plans: list[LibraryPlan] = []
    for port in plan.ports:
        if not any(port.java in listed(each.java) for each in plan.libraries):
            own = LibraryPlan(name_after(port.java), port.java, port.csharp)
            while any(own.name == each.name for each in (*plan.libraries, *plans)):
                own = replace(own, name=f"{own.name}-port")
            plans.append(own)
    return plans
