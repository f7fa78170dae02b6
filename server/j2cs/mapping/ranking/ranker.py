"""Orders a query's candidates, and says how likely each is to be right."""

import numpy as np

from j2cs.catalog.declarations import Member, TypeDeclaration
from j2cs.mapping.bundle import Bundle
from j2cs.mapping.ranking.arrays import Array, read_arrays
from j2cs.mapping.ranking.evidence import CANDIDATES, Evidence
from j2cs.mapping.ranking.networks import (
    IN_LANGUAGE,
    JUDGE,
    NO_COUNTERPART,
    RANKER,
    RIGHT,
    Network,
    softmax,
    standing,
)
from j2cs.mapping.ranking.queries import Query
from j2cs.mapping.ranking.reasons import reasons
from j2cs.mapping.ranking.verdicts import Ranked, Ranking


class Ranker:
    def __init__(self, bundle: Bundle) -> None:
        self._bundle = bundle
        self._dotnet = bundle.dotnet
        self._type_ids = list(self._dotnet.type_ids)
        self._evidence = Evidence(bundle)
        self._score, self._judge = (read_arrays(bundle, part, Network) for part in (RANKER, JUDGE))

    def rank(self, query: Query, top: int) -> Ranking:
        targets = self._evidence.targets
        candidates = self._evidence.candidates(query, max(top, CANDIDATES))
        if not len(found := candidates.targets):
            return Ranking([], 0, 0)
        of_candidates, of_query = candidates.arrays()
        with self._bundle.making_sense_of(RANKER):  # a network of another version has other inputs
            scores = self._score(of_candidates, of_query)[:, 0]
            best = np.argsort(-scores, kind="stable")[:top]
            places = standing(scores, best, targets.name[found], targets.owner[found])
            chances = softmax(self._judge(np.concatenate([of_candidates[best], places], axis=1), of_query))
        confidences = np.minimum.accumulate(chances[:, RIGHT]).tolist()
        ranked = [
            Ranked(self._declaration(candidates.overloads[position]), confidence, reasons(query, candidates, position))
            for position, confidence in zip(best.tolist(), confidences, strict=True)
        ]
        return Ranking(ranked, float(chances[0, IN_LANGUAGE]), float(chances[0, NO_COUNTERPART]))

    def _declaration(self, overload: Array) -> TypeDeclaration | Member:
        targets = self._evidence.targets
        owner, position = self._dotnet[self._type_ids[targets.declared_in[overload]]], int(targets.position[overload])
        return owner if position < 0 else owner.members[position]
