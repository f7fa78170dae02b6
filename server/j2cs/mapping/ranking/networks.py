"""The two small networks, in numpy. The ranker scores candidates, and the judge says how far to trust each."""

import math
from dataclasses import dataclass
from typing import Final

import numpy as np

from j2cs.mapping.ranking.arrays import Array

RANKER: Final = "ranker.network"
JUDGE: Final = "ranker.judge"

# What the judge tells apart
RIGHT: Final = 0
WRONG: Final = 1  # though another API would be right
IN_LANGUAGE: Final = 2
NO_COUNTERPART: Final = 3

_FAR: Final = 8  # a difference of scores beyond which the judge learns nothing more


@dataclass(frozen=True, eq=False)
class Network:
    """One perceptron for each fold of the cross-validation. They serve together."""

    candidate_weights: Array
    query_weights: Array
    first_bias: Array
    hidden_weights: Array
    hidden_bias: Array
    output_weights: Array
    output_bias: Array

    def __call__(self, candidates: Array, query: Array) -> Array:
        first = candidates @ self.candidate_weights
        first += query[None] @ self.query_weights + self.first_bias
        hidden = np.maximum(first, 0, out=first) @ self.hidden_weights
        hidden += self.hidden_bias
        outputs: Array = (np.maximum(hidden, 0, out=hidden) @ self.output_weights + self.output_bias).sum(axis=0)
        return outputs / len(hidden)


def standing(scores: Array, chosen: Array, names: Array, owners: Array) -> Array:
    """What the judge is told of the chosen candidates' places among all. A score of 0 ties with having no answer."""
    runner_up, best = np.sort(scores)[[-min(2, len(scores)), -1]].tolist()
    odds = np.exp(scores - best)
    shares, total = odds / odds.sum(), best + math.log(odds.sum())
    own = scores[chosen]
    columns = np.empty((8, len(chosen)), np.float32)
    columns[0], columns[1], columns[2], columns[3] = own, total, shares[chosen], own - total
    columns[4] = own - np.where(own == best, runner_up, best)
    columns[5], columns[6] = ((group[chosen, None] == group) @ shares for group in (names, owners))
    columns[7] = shares @ (total - scores)  # the entropy
    return np.minimum(np.maximum(columns, -_FAR), _FAR).T


def softmax(logits: Array) -> Array:
    odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
    chances: Array = odds / odds.sum(axis=-1, keepdims=True)
    return chances
