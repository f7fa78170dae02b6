"""Trains the ranker, and then the judge on what the ranker did with types that it had not seen."""

from dataclasses import dataclass
from typing import Final

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from j2cs.errors import UserError
from j2cs.mapping.ranking.arrays import Array
from j2cs.mapping.ranking.networks import IN_LANGUAGE, NO_COUNTERPART, RIGHT, WRONG, Network, standing
from j2cs.mapping.ranking.targets import TRAITS, Targets
from j2cs_training.ranking.examples import Examples
from j2cs_training.ranking.perceptrons import ABSENT, Perceptrons, Schedule, best_temperature, ranking_loss

_JUDGED: Final = (0, 1, 2, 5, 12)  # the places in the ranking that the judge learns from, and how much from each
_JUDGED_WEIGHTS: Final = (1, 0.25, 0.15, 0.1, 0.1)
_RANKER: Final = Schedule(width=96, epochs=10, batch=32, learning_rate=0.006, weight_decay=1.2, dropout=0.08)
_JUDGE: Final = Schedule(width=64, epochs=16, batch=64, learning_rate=0.005, weight_decay=0.6, dropout=0.15)
_CLASSES: Final = {"equivalent": WRONG, "language": IN_LANGUAGE, "none": NO_COUNTERPART}


@dataclass(frozen=True)
class RankerSettings:
    ranker: Schedule = _RANKER
    judge: Schedule = _JUDGE
    rivals: int = 24  # the candidates that a step compares: the right ones and the most tempting others
    first_answer: float = 0.3  # how much it matters that a label's first answer beats its others
    unanswerable: float = 0.3  # the weight of a label that has no right candidate


@dataclass(frozen=True, eq=False)
class Learned:
    ranker: Network
    judge: Network
    # For each example, by networks that never saw its type:
    order: Array  # of the candidates, best first
    chances: Array  # the judge's, for the best


def learn(examples: Examples, targets: Targets, taught: Array, settings: RankerSettings, *, seed: int) -> Learned:
    """`taught` marks the examples that may be learned from. The judge takes only those whose labels are complete."""
    features, queries = torch.from_numpy(examples.candidate_features), torch.from_numpy(examples.query_features)
    folds, found = torch.from_numpy(examples.folds), examples.targets >= 0
    ranked = taught & found[:, 0]
    judged = torch.from_numpy(ranked & [label.complete for label in examples.labels])
    if not judged.any():
        raise UserError("No label has a Java id that the model knows, such as java.lang.String#length().")
    ranker = _learn_ranker(examples, _current(examples, targets), torch.from_numpy(ranked), settings, seed)
    scores = np.where(found, ranker.held_out(features, queries, folds)[..., 0].numpy(), ABSENT)
    order = np.argsort(-scores, axis=1, kind="stable")

    rows = np.arange(len(order))[:, None]
    chosen = order[rows, np.minimum(_JUDGED, found.sum(axis=1, keepdims=True) - 1)]
    standings = [
        standing(own, places, targets.name[candidates], targets.owner[candidates])
        for own, candidates, places in zip(scores, examples.targets, chosen, strict=True)
    ]
    inputs = torch.from_numpy(np.concatenate([examples.candidate_features[rows, chosen], standings], axis=2))
    otherwise = np.array([_CLASSES[label.verdict] for label in examples.labels])[:, None]
    classes = torch.from_numpy(np.where(examples.places[rows, chosen] > 0, RIGHT, otherwise))
    judge = Perceptrons(inputs[judged], queries[judged], NO_COUNTERPART + 1, settings.judge, seed)

    def loss(batch: Tensor) -> Tensor:
        losses = cross_entropy(judge(inputs[batch], queries[batch]).movedim(-1, 1), classes[batch], reduction="none")
        return (losses @ torch.tensor(_JUDGED_WEIGHTS)).mean()

    judge.fit(torch.where(judged, folds, -1), loss, lambda _: None)
    logits = judge.held_out(inputs, queries, folds)[:, 0]
    temperature = best_temperature(logits[judged], classes[judged, 0])
    return Learned(ranker.served(), judge.served(temperature), order, (logits / temperature).softmax(-1).numpy())


def _current(examples: Examples, targets: Targets) -> Tensor:
    """The labels' places, less any obsolete answer that is not the first: right, but not what is written today."""
    obsolete = targets.traits[TRAITS.index("obsolete")][examples.targets] == 255
    return torch.from_numpy(np.where(obsolete & (examples.places > 1), 0, examples.places))


def _learn_ranker(
    examples: Examples, places: Tensor, ranked: Tensor, settings: RankerSettings, seed: int
) -> Perceptrons:
    features, queries = torch.from_numpy(examples.candidate_features), torch.from_numpy(examples.query_features)
    folds = torch.from_numpy(examples.folds)
    absent = torch.from_numpy(examples.targets < 0) * ABSENT
    ranker = Perceptrons(features[ranked][::7], queries[ranked], 1, settings.ranker, seed)
    rivals: dict[str, Tensor] = {}

    def choose_rivals(epoch: int) -> None:
        if epoch == 1 or epoch % 3 == 0:
            scores = ranker.held_out(features, queries, folds)[..., 0] * (epoch > 0)
            noise = torch.rand(scores.shape, generator=ranker.generator)
            chosen = (scores + 3 * noise + absent + 100 * (places > 0)).topk(settings.rivals).indices
            rows = torch.arange(len(chosen))[:, None]
            rivals.update(features=features[rows, chosen], places=places[rows, chosen], absent=absent[rows, chosen])

    def loss(batch: Tensor) -> Tensor:
        scores = ranker(rivals["features"][batch], queries[batch])[..., 0] + rivals["absent"][batch]
        return ranking_loss(scores, rivals["places"][batch], settings.first_answer, settings.unanswerable)

    ranker.fit(torch.where(ranked, folds, -1), loss, choose_rivals)
    return ranker
