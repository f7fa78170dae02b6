"""What ports put in the place of the query, of its other overloads, and of its namesakes in related types."""

import math
from typing import Final

import numpy as np

from j2cs.mapping.families import family
from j2cs.mapping.ranking.arrays import Array, Features
from j2cs.mapping.ranking.profiles import NOTHING, Ported, Profile
from j2cs.mapping.ranking.queries import Query
from j2cs.mapping.ranking.targets import Targets

_UNPORTED: Final = Ported()
_SOURCES: Final = ("overload", "family", "relatives")


class Precedents:
    def __init__(self, targets: Targets, profile: Profile, query: Query) -> None:
        self._targets = targets
        own_family = family(query.id)
        self._sources = [
            profile.ported.get(query.id, _UNPORTED),
            profile.ported.get(own_family, _UNPORTED),
            profile.relatives.get(own_family, _UNPORTED),
        ]
        self.chosen = list({target for source in self._sources for target in source.votes} - {NOTHING})
        self.votes = np.array([[source.votes.get(n, 0) for n in self.chosen] for source in self._sources], np.float32)

    def ports(self, target: int) -> int:
        """How many replaced the query with the target."""
        overload, own_family, _ = self._sources
        return (overload if overload.votes else own_family).ports.get(target, 0)

    def features(self, candidates: Array) -> Features:
        chosen, names = np.array(self.chosen, np.intp), self._targets.name
        votes = self.votes @ np.equal.outer(chosen, candidates)
        by_name = self.votes @ np.equal.outer(names[chosen], names[candidates])
        answered = self.votes.sum(axis=1, keepdims=True)
        rows = np.log1p(votes), np.sqrt(votes / (answered + 0.3)), np.sqrt(by_name / (answered + 0.3))
        features: Features = {}
        for number, (name, source) in enumerate(zip(_SOURCES, self._sources, strict=True)):
            total = sum(source.votes.values())
            features |= {
                f"{name} votes": rows[0][number],
                f"{name} share": rows[1][number],
                f"{name} share by name": rows[2][number],
                # Coarse, or they would tell which member this is.
                f"{name} ports": min(round(math.log1p(total)), 2) / 2,
                f"{name} became nothing": round(4 * source.votes.get(NOTHING, 0) / (total + 0.5)) / 4,
            }
        return features
