"""Orders the candidates, and says how far to trust each."""

import re
from dataclasses import dataclass
from typing import Final

import numpy as np

from j2cs.mapping.ranking.arrays import Array
from j2cs.mapping.ranking.networks import RIGHT, Network, softmax, standing
from j2cs.search.ranking.collection import Collection
from j2cs.search.ranking.evidence import Candidates
from j2cs.search.ranking.terms import question_words

SENSELESS: Final = 2  # the judge's third verdict, after right and wrong

_MOST_SENSELESS: Final = 0.5
_LEAST_CHANCE: Final = 0.02
_SUREST: Final = 0.99
_NAMED: Final = 0.98
_MOST_NAMESAKES: Final = 5
_IDENTIFIERS: Final = re.compile(r"(?:[\w.]+\.)?(\w+)(?:\.|#|::)(\w+)|(\w+) (\w+[A-Z]\w*)|(\w+[A-Z_]\w*)")


@dataclass(eq=False)
class Reranker:
    ranker: Network
    judge: Network

    def rank(self, candidates: Candidates | None, *, may_decline: bool = True) -> list[tuple[int, float]]:
        """Rows with their chances of being right, best first. There are none if nothing fits."""
        if candidates is None:
            return []
        scores = self.ranker(candidates.features, candidates.of_question)[:, 0]
        order = np.argsort(-scores, kind="stable")
        chances = softmax(self.judge(judged(candidates, scores, order), candidates.of_question))
        if may_decline and declines(chances[0]):
            return []
        confidences = np.minimum.accumulate(np.minimum(chances[:, RIGHT], _SUREST))
        return list(zip(candidates.rows[order].tolist(), confidences.astype(float).round(3).tolist(), strict=True))


def with_exact_names(
    ranked: list[tuple[int, float]], question: str, collection: Collection, prior: Array
) -> list[tuple[int, float]]:
    """A question that is only an identifier, such as `File.ReadLines` or `TryGetValue`, puts what it names first."""
    if not (match := _IDENTIFIERS.fullmatch(question.partition("(")[0].strip()[:200])):
        return ranked
    *owner, name = ("".join(question_words(identifier)) for identifier in match.groups() if identifier)
    is_named = collection.names.equal(name)
    if owner:
        is_named &= collection.owners.equal(owner[0])
    if not owner or not is_named.any():
        is_named |= collection.owners.equal(name) & collection.names.equal("") & (not owner or "." in question)
    chances, rows = dict(ranked), np.flatnonzero(is_named)
    named = sorted(rows.tolist(), key=lambda row: (-prior[row], -chances.get(row, 0)))[:_MOST_NAMESAKES]
    chances |= {row: max(chances.get(row, 0), round(_NAMED / (1 + place / 2), 3)) for place, row in enumerate(named)}
    return sorted(chances.items(), key=lambda item: -item[1])


def judged(candidates: Candidates, scores: Array, chosen: Array) -> Array:
    """What the judge sees."""
    return np.hstack([candidates.features[chosen], standing(scores, chosen, candidates.names, candidates.owners)])


def declines(chances: Array) -> bool:
    """Given the judge's chances for the best candidate."""
    return bool(chances[SENSELESS] > _MOST_SENSELESS or chances[RIGHT] < _LEAST_CHANCE)
