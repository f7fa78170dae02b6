"""The ranking of a library's API, where training found what a port made of it."""

from j2cs.catalog import dotnet
from j2cs.catalog.libraries import Library
from j2cs.mapping.bundle import LIBRARY, Bundle
from j2cs.mapping.ranking.queries import Query
from j2cs.mapping.ranking.verdicts import EQUIVALENT_FROM, Ranked, Ranking

_BESIDE_A_PORT = 0.5


def from_port(bundle: Bundle, query: Query) -> Ranking | None:
    if (library := bundle.java.library_of(query.owner.id)) is None:
        return None
    with bundle.making_sense_of(LIBRARY + library.name):
        counterparts = library.mappings.get(query.id)
    if counterparts is None:
        return None
    found = ((dotnet.find(bundle.dotnet, each.id), each) for each in counterparts)
    return Ranking([Ranked(shown, each.confidence, each.evidence) for shown, each in found if shown], 0, 0)


def trust_in_base_library(bundle: Bundle, query: Query) -> float:
    """What a port left out was seldom replaced by a namesake in the base library."""
    library = bundle.java.library_of(query.owner.id)
    return _BESIDE_A_PORT if library and library.recipes else 1


def matched_members(library: Library) -> int:
    return sum(
        "#" in api and found[0].confidence >= EQUIVALENT_FROM for api, found in library.mappings.items() if found
    )
