"""Gathers a query's candidates, and the features of each. Training and serving both come through here."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Final

import faiss
import numpy as np

from j2cs.catalog.store import Catalog
from j2cs.mapping.bundle import Bundle
from j2cs.mapping.descriptions import Descriptions
from j2cs.mapping.families import family
from j2cs.mapping.inheritance import overridden
from j2cs.mapping.ranking.arrays import Array, Features, dense, highest, ranges, read_arrays
from j2cs.mapping.ranking.correspondence import Correspondence
from j2cs.mapping.ranking.lexicon import LEXICON, Lexicon
from j2cs.mapping.ranking.meanings import Meaning, described_type
from j2cs.mapping.ranking.naming import Naming
from j2cs.mapping.ranking.precedents import Precedents
from j2cs.mapping.ranking.profiles import NOTHING, Profiles
from j2cs.mapping.ranking.queries import Query
from j2cs.mapping.ranking.signatures import fit
from j2cs.mapping.ranking.targets import POPULARITY, TARGETS, TRAITS, Targets
from j2cs.mapping.ranking.traits import query_traits
from j2cs.mapping.vectors import AlignedVectors

CANDIDATES: Final = 80

_BY_DESCRIPTION: Final = 72
_BY_USAGE: Final = 12
_TYPES_SEARCHED: Final = 14  # whose members are all considered
_SHORTLIST: Final = 160  # whose descriptions are compared


@dataclass(frozen=True, eq=False)
class Candidates:
    targets: Array
    overloads: Array  # the one to show for each
    ports: Callable[[int], int]  # how many ports replaced the query with a target
    evidence: dict[str, Features]  # by kind

    def arrays(self) -> tuple[Array, Array]:
        """A row of features for each candidate, and those of the query."""
        values = [value for features in self.evidence.values() for value in features.values()]
        return (
            np.array([value for value in values if type(value) is np.ndarray], np.float32).T,
            np.array([value for value in values if type(value) is not np.ndarray], np.float32),
        )


class Evidence:
    def __init__(self, bundle: Bundle) -> None:
        self._java = bundle.java
        self.targets = read_arrays(bundle, TARGETS, Targets)
        self._lexicon = read_arrays(bundle, LEXICON, Lexicon)
        self._profiles = Profiles(bundle)
        self._vectors = AlignedVectors.read(bundle)
        self._descriptions = Descriptions(bundle)
        self._descriptions.warm()
        self._described_type = lru_cache(32)(partial(described_type, self._descriptions))

    def candidates(self, query: Query, count: int = CANDIDATES) -> Candidates:
        faiss.omp_set_num_threads(1)  # for the calling thread. One query is too little work to share out.
        targets, profile = self.targets, self._profiles[query.owner.id]
        meaning = Meaning(self._descriptions, targets, query, self._described_type(query.owner.id))
        types = Correspondence(targets, profile, query, meaning.nearness_of_siblings())
        naming = Naming(self._lexicon, targets, query)
        precedents = Precedents(targets, profile, query)
        renamed = self._profiles.ported_names.get(query.name, {}) if query.member else {}
        by_name = dense(renamed, len(self._lexicon.names) + 1)  # the last place is for NOTHING
        lender = usage_family(self._vectors, self._java, query)
        used_like, usage_shares = self._used_like(lender)

        # A rough merit decides which of the many hits are described in full.
        hits = np.zeros(len(targets.owner) + 1, np.float32)  # the last place is for what the catalog lacks
        likeliest = types.likeliest(_TYPES_SEARCHED if query.member else 3 * _TYPES_SEARCHED)
        hits[ranges(targets.members, likeliest)[0] if query.member else likeliest] = 0.01
        hits[naming.namesakes(name for name in renamed if name != NOTHING)] = 0.01
        hits[meaning.nearest(_BY_DESCRIPTION if count == CANDIDATES else count)] = 0.5
        hits[used_like[:_BY_USAGE]] += 0.2
        hits[precedents.chosen] += np.minimum(precedents.votes, 1).sum(axis=0)
        first, last = (targets.types, len(targets.owner)) if query.member else (0, targets.types)
        pool = (hits[first:last] > 0).nonzero()[0] + first
        merit = (
            np.maximum(naming.phrase.overlap(targets.words.take(pool, axis=1)), np.sqrt(by_name[targets.name[pool]]))
            + 0.8 * types.strength(targets.owner[pool])
            + 0.8 * targets.popularity[0].take(pool)
            + hits[pool]
        )
        kept = highest(merit, max(_SHORTLIST, count))
        pool, vectors = pool[kept], meaning.vectors_of(pool[kept])
        kept = highest(merit[kept] + 2 * (vectors @ meaning.vector), count)
        found = pool[kept]

        owners, is_own = targets.owner[found], lender == family(query.id)
        fitted = fit(query, found, targets, self._profiles, self._lexicon)
        by_words, translated = naming.features(found, profile.member_names)
        evidence: dict[str, Features] = {
            "usage": {
                "used alike": (usage_shares[:, None] * np.equal.outer(used_like, found)).max(axis=0, initial=0),
                "has usage vector": is_own,
                "borrows usage vector": lender is not None and not is_own,
            },
            "ports": {
                **precedents.features(found),
                "name in ports": by_name[targets.name[found]],
                "name in ports became nothing": round(4 * renamed.get(NOTHING, 0)) / 4,
                "chosen by ports": targets.in_ports[found],
                **types.ported(owners),
                **translated,
            },
            "descriptions": meaning.features(found, vectors[kept]),
            "names": {**by_words, "same members": types.same_members(owners)},
            "signatures": fitted.features,
            "labelled types": types.labelled(owners),
            "popularity": dict(zip(POPULARITY, targets.popularity.take(found, axis=1), strict=True)),
            "traits": {
                **dict(zip(TRAITS, targets.traits.take(found, axis=1) / np.float32(255), strict=True)),
                **query_traits(query),
            },
        }
        return Candidates(found, fitted.overloads, precedents.ports, evidence)

    def _used_like(self, java_family: str | None) -> tuple[Array, Array]:
        """The nearest targets by usage vector, best first, and how each compares with the best."""
        if java_family is None:
            return np.zeros(0, np.intp), np.zeros(0, np.float32)
        rows, scores = self._vectors.nearest_rows(java_family)
        return self.targets.of_usage_row[rows], np.exp(8 * (scores - scores[:1]))


def usage_family(vectors: AlignedVectors, java: Catalog, query: Query) -> str | None:
    """Whose usage vector stands for the query: its own, or else that of the nearest member that it overrides."""
    if (own := family(query.id)) in vectors:
        return own
    lenders = overridden(java, query.member) if query.member and query.declared else ()
    return next((family(lender.id) for lender in lenders if family(lender.id) in vectors), None)
