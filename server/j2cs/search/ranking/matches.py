"""How far a question's words are found in each field of the candidates, as they are or by their meaning."""

from collections.abc import Sequence

import numpy as np

from j2cs.mapping.ranking.arrays import Array, Features
from j2cs.search.ranking.bags import Bags
from j2cs.search.ranking.questions import Question

_UNIONS = {
    "names": ("name", "owner"),
    "signature": ("name", "owner", "parameters", "result", "namespace"),
    "own text": ("name", "owner", "description"),
}


def match_features(
    question: Question, fields: Bags, names: Sequence[str], weights: Array, alike: dict[str, Array]
) -> Features:
    """`fields` has the named fields of each candidate in turn. `weights` has one for each of its items.

    Each array in `alike` says how like each word of the question is to each item.
    """
    shares = question.weights / question.weights.sum()
    early = question.weights / (2 + np.arange(len(shares)))
    totals = fields.sums(weights).reshape(-1, len(names)).T
    features: Features = {f"size of {name}": np.log1p(total) for name, total in zip(names, totals, strict=True)}
    firsts = np.minimum(fields.starts[: -1 : len(names)], len(weights) - 1)
    has_name = fields.sizes[:: len(names)] > 0
    for kind, likeness in alike.items():
        found = fields.maxima(likeness).reshape(len(shares), -1, len(names)).transpose(2, 0, 1)
        explained = fields.sums(likeness.max(axis=0) * weights).reshape(-1, len(names)).T
        by_field = dict(zip(names, found, strict=True))
        for name, own, total in zip(names, explained, totals, strict=True):
            features[f"{kind} question in {name}"] = shares @ by_field[name]
            features[f"{kind} {name} in question"] = own / (total + 0.1)
        unions = {union: np.max([by_field[name] for name in parts], axis=0) for union, parts in _UNIONS.items()}
        unions["anything"] = found.max(axis=0)
        for union, own in unions.items():
            features[f"{kind} question in {union}"] = shares @ own
            features[f"{kind} weight in {union}"] = np.log1p(question.weights @ own)
            features[f"{kind} worst miss in {union}"] = (question.weights[:, None] * (1 - own)).max(axis=0)
        verb = int((question.weights > 0.15).argmax())
        features |= {
            f"{kind} name left over": totals[0] - explained[0],
            f"{kind} owner left over": totals[1] - explained[1],
            f"{kind} early words in name": early @ by_field["name"] / early.sum(),
            f"{kind} first word in name": by_field["name"][verb],
            f"{kind} first word starts name": likeness[verb, firsts] * has_name,
            f"{kind} name's first word in question": likeness[:, firsts].max(axis=0) * has_name,
            f"{kind} last word in names": unions["names"][-1],
        }
    for side in (-1, 1):
        own = question.weights * (question.sides == side)
        for name in ("name", "owner", "parameters", "result"):
            features[f"side {side} in {name}"] = own @ by_field[name] / (own.sum() + 0.1)
    return features
