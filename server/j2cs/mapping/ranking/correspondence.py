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
        self._siblings, self._has_label = len(siblings), bool(query.member and profile.label)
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
        # Only the few types that some source names get a column. Column 0 is for all the others.
        named = list(dict.fromkeys(number for source in sources for number in source if number >= 0))
        self._column = np.zeros(targets.types, np.int16)
        bases = targets.bases.take(named, axis=1)
        self._types = np.array([0, *dict.fromkeys(named + bases.ravel().tolist())])
        self._column[self._types[1:]] = np.arange(1, len(self._types))
        columns = {number: column for column, number in enumerate(named, 1)} | {NOTHING: NOTHING, LANGUAGE: LANGUAGE}
        weights = np.zeros((len(sources), len(self._types) + _VERDICTS), np.float32)
        for row, source in zip(weights, sources, strict=True):
            for number, weight in source.items():
                row[columns[number]] = weight
        weights[1:3] **= 0.5  # one sibling among many still names a type worth a look
        self._weights, self._verdicts = weights[:, :-_VERDICTS], weights[:, -_VERDICTS:].T.tolist()
        self._labelled = _TRUST[: len(_LABELLED)] @ self._weights[: len(_LABELLED)]
        # A member is filed under the type that declares it, which may be a base of the counterpart.
        self._inherited = np.zeros((2, len(self._types)), np.float32)
        base_columns, is_base = self._column[bases].ravel(), bases != named
        for inherited, direct in zip(self._inherited, (self._labelled, self._weights[-2]), strict=True):
            np.maximum.at(inherited, base_columns, (direct[1 : len(named) + 1] * is_base).ravel())
        self._strength: Array = np.sqrt(
            np.maximum(self._labelled, 0.7 * self._inherited[0])
            + _TRUST[-2] * np.maximum(self._weights[-2], 0.7 * self._inherited[1])
            + _TRUST[-1] * self._weights[-1]
        )

    def strength(self, owners: Array) -> Array:
        """By all the sources together."""
        return self._strength[self._column[owners]]

    def likeliest(self, count: int) -> Array:
        return self._types[1:].take(highest(self._strength[1:], count))

    def labelled(self, owners: Array) -> Features:
        columns, targets = self._column[owners], self._targets
        nothing, language = self._verdicts[NOTHING], self._verdicts[LANGUAGE][:3]  # the rest are nearly always 0
        namespaces = dense(self._profile.namespaces, targets.types)
        return {
            **dict(zip(_LABELLED, self._weights.take(columns, axis=1), strict=False)),
            **{f"{name}: none": share for name, share in zip(_LABELLED, nothing, strict=False)},
            **{f"{name}: language": share for name, share in zip(_LABELLED, language, strict=False)},
            "labelled share": self._labelled[columns] / (self._labelled.max() + 0.2),
            "base of labelled": self._inherited[0][columns],
            "derived from labelled": self._labelled.take(self._column.take(targets.bases.take(owners, axis=1))).max(0),
            "namespace labels": namespaces[targets.namespace[owners]],
            "type has label": self._has_label,
            "labelled siblings": min(self._siblings, 8) / 8,
            "nearest sibling": self._nearest,
        }

    def ported(self, owners: Array) -> Features:
        columns = self._column[owners]
        return {"ported to": self._weights[-2][columns], "base of ported to": self._inherited[1][columns]}

    def same_members(self, owners: Array) -> Array:
        likeness: Array = self._weights[-1][self._column[owners]]
        return likeness


def _mean(labels: dict[str, Weights], attention: dict[str, float]) -> Weights:
    mean: Weights = defaultdict(float)
    total = sum(attention.values()) + 0.5
    for name, label in labels.items():
        for dotnet_type, weight in label.items():
            mean[dotnet_type] += weight * attention[name] / total
    return mean
