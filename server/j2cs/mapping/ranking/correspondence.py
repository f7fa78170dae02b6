"""Which .NET types the query's type corresponds to. The query's own label takes no part."""

import math
from collections import defaultdict
from typing import Final

import numpy as np

from j2cs.mapping.ranking.arrays import Array, Features, Weights, dense, highest
from j2cs.mapping.ranking.profiles import LANGUAGE, NOTHING, Profile
from j2cs.mapping.ranking.queries import Query
from j2cs.mapping.ranking.targets import Targets

_VERDICTS: Final = 2  # places after the types, which NOTHING and LANGUAGE index from the end
_SHARPNESS: Final = 12.0  # how much more a sibling counts for being described like the query

# The sources, and how much each counts when types are chosen to draw candidates from.
_LABELLED: Final = {
    "type label": 1.0,
    "sibling labels": 0.8,
    "nearest sibling labels": 0.6,
    "supertype labels": 0.4,
    "subtype labels": 0.4,
    "package labels": 0.2,
}
_MINED: Final = {"ported to": 0.6, "same members": 0.4}
_TRUST: Final = np.array([*_LABELLED.values(), *_MINED.values()], np.float32)


class Correspondence:
    def __init__(self, targets: Targets, profile: Profile, query: Query, nearness: dict[str, float]) -> None:
        """`nearness` tells, by name, how like the query each member of its type is described."""
        self._targets, self._profile = targets, profile
        own = query.member.name if query.member else None
        siblings = {name: label for name, label in profile.member_labels.items() if name != own}
        self._siblings = len(siblings)
        self._nearest = max((nearness.get(name, 0) for name in siblings), default=0)
        attention = {name: math.exp(_SHARPNESS * (nearness.get(name, 0) - self._nearest)) for name in siblings}
        sources = [
            profile.label if query.member else {},
            _mean(siblings, dict.fromkeys(siblings, 1.0)),
            _mean(siblings, attention),
            profile.supertypes,
            profile.subtypes,
            profile.package,
            profile.ported_to,
            profile.same_members,
        ]
        self._weights = np.array([dense(source, targets.types + _VERDICTS) for source in sources])
        self._weights[1:3] **= 0.5  # one sibling among many still names a type worth a look
        self._labelled = _TRUST[: len(_LABELLED)] @ self._weights[: len(_LABELLED), :-_VERDICTS]
        self._inherited = self._to_bases(self._labelled)
        self._ported_inherited = self._to_bases(self._weights[-2, :-_VERDICTS])
        self.strength = np.maximum(self._labelled, 0.7 * self._inherited) + (
            _TRUST[-2] * np.maximum(self._weights[-2, :-_VERDICTS], 0.7 * self._ported_inherited)
            + _TRUST[-1] * self._weights[-1, :-_VERDICTS]
        )

    def likeliest(self, count: int) -> Array:
        (types,) = self.strength.nonzero()
        return types[highest(self.strength[types], count)]

    def labelled(self, owners: Array) -> Features:
        weights = self._weights[: len(_LABELLED)]
        namespaces = dense(self._profile.namespaces, self._targets.types)
        return {
            **dict(zip(_LABELLED, weights[:, owners], strict=True)),
            **{f"{name}: none": share for name, share in zip(_LABELLED, weights[:, NOTHING], strict=True)},
            **{f"{name}: language": share for name, share in zip(_LABELLED, weights[:3, LANGUAGE], strict=False)},
            "labelled share": self._labelled[owners] / (self._labelled.max() + 0.2),
            "base of labelled": self._inherited[owners],
            "derived from labelled": self._labelled[self._targets.bases[:, owners]].max(axis=0),
            "namespace labels": namespaces[self._targets.namespace[owners]],
            "type has label": float(weights[0].any()),
            "labelled siblings": min(self._siblings, 8) / 8,
            "nearest sibling": self._nearest,
        }

    def ported(self, owners: Array) -> Features:
        return {"ported to": self._weights[-2, owners], "base of ported to": self._ported_inherited[owners]}

    def same_members(self, owners: Array) -> Array:
        return self._weights[-1, owners]

    def _to_bases(self, weights: Array) -> Array:
        """A member is labelled under the type that declares it, which may be a base of the counterpart."""
        (types,) = weights.nonzero()
        bases = self._targets.bases[:, types]
        inherited = np.zeros_like(weights)
        np.maximum.at(inherited, bases.ravel(), (weights[types] * (bases != types)).ravel())
        return inherited


def _mean(labels: dict[str, Weights], attention: dict[str, float]) -> Weights:
    mean: Weights = defaultdict(float)
    total = sum(attention.values()) + 0.5
    for name, label in labels.items():
        for dotnet_type, weight in label.items():
            mean[dotnet_type] += weight * attention[name] / total
    return mean
