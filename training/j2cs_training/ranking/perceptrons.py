"""The server's network in torch, with all the folds trained side by side."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

from j2cs.mapping.ranking.networks import Network
from j2cs_training.ranking.examples import FOLDS

ABSENT: Final = -1e4  # the score of a candidate that only pads a row


@dataclass(frozen=True)
class Schedule:
    width: int
    epochs: int
    batch: int
    learning_rate: float
    weight_decay: float
    dropout: float  # of whole features, for all of a query's candidates at once
    least_steps: int = 100  # for a few labels


class Perceptrons(nn.Module):
    def __init__(self, candidates: Tensor, queries: Tensor, outputs: int, schedule: Schedule, seed: int) -> None:
        """The samples of features give the scale of each."""
        super().__init__()
        self.schedule = schedule
        self.generator = torch.Generator().manual_seed(seed)
        samples = candidates.flatten(0, -2).float(), queries
        self._means = [sample.mean(0) for sample in samples]
        # A rare feature is not blown up to the size of the others.
        self._scales = [1 / (sample.std(0, correction=0) + 0.1) for sample in samples]
        width, inputs = schedule.width, sum(map(len, self._means))

        def weights(rows: int, columns: int, fan_in: int) -> nn.Parameter:
            return nn.Parameter(torch.randn(FOLDS, rows, columns, generator=self.generator) / fan_in**0.5)

        self.first = nn.ParameterList(weights(len(mean), width, 2 * inputs) for mean in self._means)
        self.hidden, self.output = weights(width, width // 2, width), weights(width // 2, outputs, width)
        self.biases = nn.ParameterList(torch.zeros(FOLDS, 1, size) for size in (width, width // 2, outputs))

    def forward(self, candidates: Tensor, queries: Tensor) -> Tensor:
        """Each fold has its own queries: from [fold, query, candidate, feature] to [fold, query, candidate, output]."""
        inputs = []
        for features, mean, scale in zip((candidates, queries[:, :, None]), self._means, self._scales, strict=True):
            if self.training:
                kept = torch.rand(*features.shape[:2], 1, len(mean), generator=self.generator) >= self.schedule.dropout
                scale = scale * kept / (1 - self.schedule.dropout)
            inputs.append(((features - mean) * scale).flatten(1, 2))
        of_query = torch.baddbmm(self.biases[0], inputs[1], self.first[1])
        first = (inputs[0] @ self.first[0]).view(*candidates.shape[:3], -1) + of_query[:, :, None]
        hidden = torch.baddbmm(self.biases[1], first.relu_().flatten(1, 2), self.hidden).relu_()
        return torch.baddbmm(self.biases[2], hidden, self.output).view(*candidates.shape[:3], -1)

    def fit(self, folds: Tensor, loss: Callable[[Tensor], Tensor], each_epoch: Callable[[int], None]) -> None:
        """`loss` takes the numbers of some rows for each fold, which are never of that fold. Fold -1 is not learned."""
        schedule = self.schedule
        rows = [((folds != fold) & (folds >= 0)).nonzero().ravel() for fold in range(FOLDS)]
        rows = [own if len(own) else (folds >= 0).nonzero().ravel() for own in rows]
        steps = -(-max(*map(len, rows), schedule.least_steps * schedule.batch // schedule.epochs) // schedule.batch)
        optimiser = torch.optim.AdamW(self.parameters(), weight_decay=schedule.weight_decay, fused=True)
        for epoch in range(schedule.epochs):
            each_epoch(epoch)
            self.train()
            orders = [own[torch.randperm(steps * schedule.batch, generator=self.generator) % len(own)] for own in rows]
            for step, batch in enumerate(torch.split(torch.stack(orders), schedule.batch, dim=1), epoch * steps):
                done = (step + 1) / (steps * schedule.epochs + 1)
                optimiser.param_groups[0]["lr"] = schedule.learning_rate * min(20 * done, 1 - done)
                optimiser.zero_grad()
                loss(batch).backward()  # type: ignore[no-untyped-call]
                optimiser.step()
        self.eval()

    @torch.no_grad()
    def held_out(self, candidates: Tensor, queries: Tensor, folds: Tensor) -> Tensor:
        """The outputs for each query, by the one perceptron that never saw its fold."""
        self.eval()
        outputs = torch.zeros(*candidates.shape[:2], self.output.shape[-1])
        by_fold = [(folds == fold).nonzero().ravel() for fold in range(FOLDS)]
        for rows in torch.split(nn.utils.rnn.pad_sequence(by_fold, batch_first=True, padding_value=-1), 32, dim=1):
            outputs[rows[rows >= 0]] = self(candidates[rows], queries[rows])[rows >= 0]
        return outputs

    @torch.no_grad()
    def served(self, temperature: float = 1) -> Network:
        """With the scaling of the features folded into the first layer."""
        first = [weights * scale[:, None] for weights, scale in zip(self.first, self._scales, strict=True)]
        bias = self.biases[0] - sum(mean[None] @ weights for mean, weights in zip(self._means, first, strict=True))
        layers = *first, bias, self.hidden, self.biases[1], self.output / temperature, self.biases[2] / temperature
        return Network(*(layer.detach().numpy() for layer in layers))


def ranking_loss(scores: Tensor, place: Tensor, first_answer: float, unanswerable: float) -> Tensor:
    """`place` is each candidate's among the right answers, from 1, or 0. A row may have no right candidate."""
    right, answerable = place > 0, place.any(-1)
    total = scores.logsumexp(-1).logaddexp(torch.zeros(()))  # having no answer scores 0
    any_right = scores.masked_fill(~right, ABSENT).logsumexp(-1)
    preferred = (-place.float() * 1.5).masked_fill(~right, ABSENT).softmax(-1)
    wanted = any_right.lerp((preferred * scores).sum(-1), first_answer)
    return torch.where(answerable.bool(), total - wanted, unanswerable * total).mean()


def best_temperature(logits: Tensor, classes: Tensor) -> float:
    """The one that calibrates the held-out logits best."""
    temperatures: list[float] = np.geomspace(0.5, 4, 43).tolist()
    return min(temperatures, key=lambda temperature: float(cross_entropy(logits / temperature, classes)))
