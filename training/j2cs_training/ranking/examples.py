"""Labels with the candidates and features that the server finds for them."""

import zlib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Final

import numpy as np

from j2cs.catalog.store import Catalog
from j2cs.errors import UserError
from j2cs.mapping.ranking.arrays import Array
from j2cs.mapping.ranking.evidence import CANDIDATES, Candidates, Evidence
from j2cs.mapping.ranking.queries import queries
from j2cs_training.ranking.labels import Label
from j2cs_training.ranking.tables import Numbering

FOLDS: Final = 5


@dataclass(frozen=True, eq=False)
class Examples:
    """Arrays have a row for each label, and then a place for each candidate."""

    labels: list[Label]
    folds: Array
    targets: Array  # -1 past the last candidate
    places: Array  # of the candidate among the label's answers, from 1; 0 for a wrong one
    candidate_features: Array
    query_features: Array
    candidate_kinds: list[str]  # of evidence, for each feature
    query_kinds: list[str]

    def without(self, kinds: Iterable[str]) -> "Examples":
        dropped = list(kinds)
        return replace(
            self,
            candidate_features=self.candidate_features * ~np.isin(self.candidate_kinds, dropped),
            query_features=self.query_features * ~np.isin(self.query_kinds, dropped),
        )


def fold_of(java_id: str) -> int:
    """By outermost type, whatever its package, so that no member is tested beside its siblings."""
    names = java_id.partition("#")[0].split(".")
    return zlib.crc32(next((name for name in names if name[:1].isupper()), "").encode()) % FOLDS


def gather(evidence: Evidence, java: Catalog, numbering: Numbering, labels: Iterable[Label]) -> Examples:
    """A label of an id that the model cannot be asked about gets no candidates."""
    listed = list(labels)
    targets = np.full((len(listed), CANDIDATES), -1, np.int32)
    places = np.zeros(targets.shape, np.int8)
    arrays: dict[int, tuple[Array, Array]] = {}
    sample: Candidates | None = None
    for row, label in enumerate(listed):
        for query in queries(java, label.java)[:1]:
            sample = evidence.candidates(query)
            targets[row, : len(sample.targets)] = sample.targets
            for place, api in enumerate((api for api in label.dotnet[:100] if api in numbering.numbers), 1):
                places[row, targets[row] == numbering.numbers[api]] = place
            of_candidates, of_query = sample.arrays()
            arrays[row] = of_candidates.astype(np.float16), of_query
    if sample is None:
        raise UserError("No label has a Java id such as java.lang.String#length().")
    kinds = [(kind, isinstance(v, np.ndarray)) for kind, own in sample.evidence.items() for v in own.values()]
    candidate_kinds, query_kinds = ([kind for kind, varies in kinds if varies == wanted] for wanted in (True, False))
    candidate_features = np.zeros((*targets.shape, len(candidate_kinds)), np.float16)
    query_features = np.zeros((len(listed), len(query_kinds)), np.float32)
    for row, (of_candidates, of_query) in arrays.items():
        candidate_features[row, : len(of_candidates)], query_features[row] = of_candidates, of_query
    folds = np.array([fold_of(label.java) for label in listed])
    return Examples(listed, folds, targets, places, candidate_features, query_features, candidate_kinds, query_kinds)
