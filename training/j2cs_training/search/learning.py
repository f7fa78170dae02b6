"""Trains a reranker on answered questions, and then its judge on what it did with questions that it had not seen."""

from collections.abc import Sequence
from typing import Final, NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from j2cs.mapping.ranking.arrays import Array
from j2cs.mapping.ranking.networks import RIGHT, WRONG, Network
from j2cs.search.ranking.evidence import Candidates
from j2cs.search.ranking.reranker import SENSELESS, Reranker, judged
from j2cs_training.ranking.perceptrons import ABSENT, Perceptrons, Schedule, best_temperature, ranking_loss

RANKER: Final = Schedule(width=64, epochs=8, batch=32, learning_rate=0.005, weight_decay=0.6, dropout=0.08)

_JUDGE: Final = Schedule(width=32, epochs=6, batch=64, learning_rate=0.004, weight_decay=0.6, dropout=0.15)
_RIVALS: Final = 20  # the candidates that a step compares: the right ones and the most tempting others
_FIRST_ANSWER: Final = 0.3  # how much it matters that a question's first answer beats its others
_JUDGED: Final = (0, 1, 2, 5, 12)  # the places in the ranking that the judge learns from, and how much from each
_JUDGED_WEIGHTS: Final = (1, 0.3, 0.2, 0.1, 0.1)


class Case(NamedTuple):
    candidates: Candidates
    answers: Sequence[int]  # rows, best first; none for a senseless question
    fold: int  # questions of one topic share it

    @property
    def places(self) -> Array:
        """Of each candidate among the answers, from 1, or 0."""
        places = {row: place for place, row in enumerate(self.answers, 1)}
        return np.array([places.get(row, 0) for row in self.candidates.rows.tolist()], np.int8)


class Outcome(NamedTuple):
    """For one case, by networks that never saw its fold."""

    ranking: list[int]
    chances: Array  # the judge's, for the best


def learn_ranker(cases: Sequence[Case], schedule: Schedule = RANKER, *, seed: int) -> tuple[Network, list[Array]]:
    """With the held-out scores of each case's candidates."""
    features = _padded([case.candidates.features.astype(np.float16) for case in cases])
    questions = torch.from_numpy(np.stack([case.candidates.of_question for case in cases]))
    places = _padded([case.places for case in cases])
    absent = ~_padded([np.ones(len(case.candidates.rows), np.bool_) for case in cases]) * ABSENT
    folds = torch.tensor([case.fold for case in cases])
    ranker = Perceptrons(features[::7][absent[::7] == 0], questions, 1, schedule, seed)
    rivals: dict[str, Tensor] = {}

    def choose_rivals(epoch: int) -> None:
        if epoch == 1 or epoch % 3 == 0:
            scores = ranker.held_out(features, questions, folds)[..., 0] if epoch else 0
            noise = torch.rand(absent.shape, generator=ranker.generator)
            chosen = (scores + 3 * noise + absent + 100 * (places > 0)).topk(min(_RIVALS, places.shape[1])).indices
            rows = torch.arange(len(chosen))[:, None]
            rivals.update(features=features[rows, chosen], places=places[rows, chosen], absent=absent[rows, chosen])

    def loss(batch: Tensor) -> Tensor:
        scores = ranker(rivals["features"][batch].float(), questions[batch])[..., 0] + rivals["absent"][batch]
        return ranking_loss(scores, rivals["places"][batch], _FIRST_ANSWER, unanswerable=0.3)

    ranker.fit(folds, loss, choose_rivals)
    scores = ranker.held_out(features, questions, folds)[..., 0].numpy()
    return ranker.served(), [own[: len(case.candidates.rows)] for own, case in zip(scores, cases, strict=True)]


def learn_reranker(cases: Sequence[Case], *, seed: int) -> tuple[Reranker, list[Outcome]]:
    ranker, scores = learn_ranker(cases, seed=seed)
    orders = [np.argsort(-own, kind="stable") for own in scores]
    seen, verdicts = [], []
    for case, own, order in zip(cases, scores, orders, strict=True):
        chosen = order[np.minimum(_JUDGED, len(order) - 1)]
        seen.append(judged(case.candidates, own, chosen))
        verdicts.append(np.where(case.places[chosen] > 0, RIGHT, WRONG if case.answers else SENSELESS))
    inputs, classes = torch.from_numpy(np.stack(seen)), torch.from_numpy(np.stack(verdicts))
    questions = torch.from_numpy(np.stack([case.candidates.of_question for case in cases]))
    folds = torch.tensor([case.fold for case in cases])
    judge = Perceptrons(inputs, questions, SENSELESS + 1, _JUDGE, seed)

    def loss(batch: Tensor) -> Tensor:
        losses = cross_entropy(judge(inputs[batch], questions[batch]).movedim(-1, 1), classes[batch], reduction="none")
        return (losses @ torch.tensor(_JUDGED_WEIGHTS)).mean()

    judge.fit(folds, loss, lambda _: None)
    logits = judge.held_out(inputs, questions, folds)[:, 0]
    temperature = best_temperature(logits, classes[:, 0])
    chances = (logits / temperature).softmax(-1).numpy()
    rankings = [case.candidates.rows[order].tolist() for case, order in zip(cases, orders, strict=True)]
    return Reranker(ranker, judge.served(temperature)), list(map(Outcome, rankings, chances))


def _padded(arrays: Sequence[Array]) -> Tensor:
    return torch.nn.utils.rnn.pad_sequence(list(map(torch.from_numpy, arrays)), batch_first=True)
