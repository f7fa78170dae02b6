"""Reads the declarations of the libraries in a plan."""

from collections.abc import Callable, Container, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Final, TypeVar

import msgspec
from msgspec.structs import replace

from j2cs import __version__
from j2cs.catalog.libraries import Library, packed
from j2cs.catalog.store import Catalog, encode_catalog
from j2cs.errors import UserError
from j2cs.locations import cache_dir
from j2cs.storage import read_sealed, write_sealed
from j2cs_training.corpus.mining import content_key
from j2cs_training.corpus.sources import TITLES
from j2cs_training.libraries.inputs import Inputs, find_inputs
from j2cs_training.libraries.plan import LibraryPlan, listed
from j2cs_training.libraries.selection import linked_dotnet, linked_java, selected
from j2cs_training.libraries.sides import Side, read_side

_READER_VERSION: Final = 3  # of what is remembered: raise it when a reader changes

_Result = TypeVar("_Result")


@dataclass(frozen=True)
class Declared:
    """A library before its members are matched."""

    plan: LibraryPlan
    java: Side
    dotnet: Side

    def library(self) -> Library:
        notes = {} if self.plan.shipped else self.dotnet.notes  # j2cs ships nobody's documentation
        apis = [api for type_ in self.dotnet.types for api in (type_.id, *(member.id for member in type_.members))]
        return Library(
            name=self.plan.name,
            package=self.plan.package,
            docs=self.plan.docs,
            is_shipped=self.plan.shipped,
            java=encode_catalog(self.java.types),
            dotnet=encode_catalog(self.dotnet.types),
            packed_summaries=packed({api: notes[api].summary for api in apis if api in notes and notes[api].summary}),
            packed_mappings=packed({}),
            packed_recipes=packed({}),
        )


def declare(
    plans: Sequence[LibraryPlan],
    java: Catalog,
    dotnet: Catalog,
    progress: Callable[[str], None],
    may_be_empty: Container[str] = (),
) -> list[Declared]:
    """The catalogs are those that the libraries are added to. Every location is checked before any is read."""
    found = [(find_inputs("java", listed(plan.java)), find_inputs("csharp", listed(plan.csharp))) for plan in plans]
    declared = []
    for plan, (in_java, in_csharp) in zip(plans, found, strict=True):
        sides = _side(plan, in_java, java, progress), _side(plan, in_csharp, dotnet, progress)
        empty = [
            (inputs.language, locations)
            for side, inputs, locations in zip(sides, (in_java, in_csharp), (plan.java, plan.csharp), strict=True)
            if locations and not any(type_.members for type_ in side.types)
        ]
        if not empty:
            declared.append(Declared(plan, *selected(plan, *sides)))
        elif plan.name not in may_be_empty:
            raise UserError(
                f"There is too little {TITLES[empty[0][0]]} to learn from: {', '.join(listed(empty[0][1]))} has no "
                "public type with a public member, outside tests. Name the library's source or its compiled file."
            )
    java_ids = {*java.type_ids, *(type_.id for each in declared for type_ in each.java.types)}
    dotnet_ids = {*dotnet.type_ids, *(type_.id for each in declared for type_ in each.dotnet.types)}
    return [
        Declared(
            each.plan,
            replace(each.java, types=[linked_java(type_, java_ids) for type_ in each.java.types]),
            replace(each.dotnet, types=[linked_dotnet(type_, dotnet_ids) for type_ in each.dotnet.types]),
        )
        for each in declared
    ]


def remembered(key: list[object], kind: type[_Result], compute: Callable[[], _Result]) -> _Result:
    """So that an interrupted run goes on from the last step that it finished."""
    path = cache_dir() / "libraries" / content_key([__version__, *key])
    with suppress(ValueError):  # nothing is saved, or not in this form
        return msgspec.msgpack.decode(read_sealed(path) or b"", type=kind)
    result = compute()
    with suppress(OSError):  # without a cache, a run only cannot resume
        write_sealed(path, msgspec.msgpack.encode(result))
    return result


def _side(plan: LibraryPlan, inputs: Inputs, known: Catalog, progress: Callable[[str], None]) -> Side:
    title, locations = TITLES[inputs.language], listed(getattr(plan, inputs.language))
    if not locations:
        return Side()

    def read() -> Side:
        count = len(inputs.sources) + len(inputs.compiled)
        progress(f"Reading the {title} of {plan.name}: {count:,} file{'s' * (count != 1)}")
        return read_side(inputs, known, listed(plan.define))

    side = remembered([_READER_VERSION, inputs.digest(), plan.define, list(known.type_ids)], Side, read)
    for line in (*inputs.skipped, *side.skipped):
        progress(f"Skipped {line}")
    return side
