"""The two small networks, in numpy. The ranker scores candidates, and the judge says how far to trust each."""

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
        first = candidates @ self.candidate_weights + (query[None] @ self.query_weights + self.first_bias)
        hidden = np.maximum(first, 0) @ self.hidden_weights + self.hidden_bias
        outputs: Array = (np.maximum(hidden, 0) @ self.output_weights + self.output_bias).mean(axis=0)
        return outputs


def standing(scores: Array, names: Array, owners: Array) -> Array:
    """What the judge is told of each candidate's place among the others. A score of 0 ties with having no answer."""
    best = scores.max()
    odds = np.exp(scores - best)
    shares = odds / odds.sum()
    total = best + np.log(odds.sum())
    namesakes = np.equal.outer(names, names) @ shares
    runner_up = np.sort(scores)[-2:][0]
    columns = np.broadcast_arrays(
        scores.clip(-8, 8),
        total.clip(-8, 8),
        shares,
        (scores - total).clip(-8),
        (scores - np.where(scores == best, runner_up, best)).clip(-6, 6),
        namesakes,
        np.equal.outer(owners, owners) @ shares,
        (shares * (total - scores)).sum(),
    )
    return np.array(columns, np.float32).T


def softmax(logits: Array) -> Array:
    odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
    chances: Array = odds / odds.sum(axis=-1, keepdims=True)
    return chances
