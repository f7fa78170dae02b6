"""How alike the query and its candidates are described."""

from typing import NamedTuple

import numpy as np

from j2cs.mapping.descriptions import Descriptions
from j2cs.mapping.quantisation import unit
from j2cs.mapping.ranking.arrays import Array, Features
from j2cs.mapping.ranking.queries import Query
from j2cs.mapping.ranking.targets import Targets


class DescribedType(NamedTuple):
    vector: Array
    member_names: list[str]
    member_vectors: Array


def described_type(descriptions: Descriptions, java_type: str) -> DescribedType:
    return DescribedType(_described(descriptions, java_type), *descriptions.java_members(java_type))


class Meaning:
    def __init__(self, descriptions: Descriptions, targets: Targets, query: Query, owner: DescribedType) -> None:
        self._descriptions, self._targets, self._query, self._owner = descriptions, targets, query, owner
        self.vector = _described(descriptions, query.id) if query.member else owner.vector

    def nearest(self, count: int) -> Array:
        return self._targets.of_text_row[self._descriptions.search(self.vector, count, self._query.member is None)]

    def nearness_of_siblings(self) -> dict[str, float]:
        """By name, that of the nearest overload."""
        cosines = (self._owner.member_vectors @ self.vector).tolist()
        return {name: cosine for cosine, name in sorted(zip(cosines, self._owner.member_names, strict=True))}

    def vectors_of(self, candidates: Array) -> Array:
        rows = self._targets.text_row[candidates]
        vectors = self._descriptions.dotnet_vectors(rows)
        vectors[rows < 0] = 0
        return vectors

    def features(self, candidates: Array, vectors: Array) -> Features:
        mine, owner, cosines = self.vector, self._owner, vectors @ self.vector
        types: dict[int, int] = {}
        type_of = np.array([types.setdefault(n, len(types)) for n in self._targets.owner[candidates].tolist()], np.intp)
        type_vectors = self.vectors_of(np.array(list(types), np.intp))
        name = self._query.name
        others = [row for row, other in enumerate(owner.member_names) if other != name]
        rivals = (owner.member_vectors.take(others, axis=0) @ vectors.T).max(axis=0, initial=0)
        best_of_type = np.full(len(types), -1, np.float32)
        np.maximum.at(best_of_type, type_of, cosines)
        # What is left of each description once its type's is taken out tells the members of one type apart.
        own_part = unit(mine - (mine @ owner.vector) * owner.vector) if self._query.member else 0 * mine
        of_types = (np.array([own_part, owner.vector, mine]) @ type_vectors.T)[:, type_of]
        with_type = np.vecdot(vectors, type_vectors[type_of])
        return {
            "description": cosines,
            "behind the best": cosines.max(initial=0) - cosines,
            "behind its siblings": best_of_type[type_of] - cosines,
            "ahead of rivals": cosines - rivals,
            "apart from types": (vectors @ own_part - with_type * of_types[0]) / np.sqrt(1.05 - with_type**2),
            "types described alike": of_types[1],
            "described like its type": of_types[2],
        }


def _described(descriptions: Descriptions, java_id: str) -> Array:
    vector = descriptions.java_vector(java_id)
    return descriptions.encode_name(java_id) if vector is None else vector
