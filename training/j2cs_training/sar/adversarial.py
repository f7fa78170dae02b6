"""Adversarial training: turn the mapping until a discriminator cannot tell mapped sources from targets."""

from collections.abc import Iterator
from dataclasses import dataclass

import torch
from torch import Tensor, nn

from j2cs_training.sar.geometry import criterion, nearest_rotation


@dataclass(frozen=True)
class AdversarialSettings:
    frequent: int = 1500  # how many of the most used APIs take part
    rounds: int = 10  # the criterion is measured after each
    passes: int = 8  # over the sources, in a round
    batch: int = 128
    hidden: int = 256
    discriminator_rate: float = 2e-3
    mapping_rate: float = 0.01
    smoothing: float = 0.1


def adversarial(source: Tensor, target: Tensor, start: Tensor, settings: AdversarialSettings, *, seed: int) -> Tensor:
    """The best mapping by the unsupervised criterion. The game is unstable, so the start is among the contenders."""
    source, target = source[: settings.frequent], target[: settings.frequent]
    contenders = [start, *_play(source, target, start, settings, seed)]
    return max(contenders, key=lambda mapping: criterion(source @ mapping, target))


def _play(source: Tensor, target: Tensor, start: Tensor, settings: AdversarialSettings, seed: int) -> Iterator[Tensor]:
    random = torch.Generator().manual_seed(seed)
    discriminator = _discriminator(len(start), settings.hidden, random).to(start.device)
    mapping = start.clone().requires_grad_()
    judge = torch.optim.Adam(discriminator.parameters(), settings.discriminator_rate, (0.5, 0.99), fused=True)
    forger = torch.optim.SGD([mapping], settings.mapping_rate, momentum=0.5)
    is_source = torch.tensor([1 - settings.smoothing, settings.smoothing]).repeat_interleave(settings.batch)
    is_source = is_source.to(start.device)
    loss = nn.BCEWithLogitsLoss()

    def batches(vectors: Tensor) -> Tensor:
        """A round's at once, since a GPU waits for every copy that is sent to it."""
        steps = -(-settings.passes * len(source) // settings.batch)
        return vectors[torch.randint(len(vectors), (steps, settings.batch), generator=random).to(vectors.device)]

    for _ in range(settings.rounds):
        for sources, targets in zip(batches(source), batches(target), strict=True):
            guesses = discriminator(torch.cat([sources @ mapping, targets])).squeeze(1)
            judge.zero_grad()
            forger.zero_grad()
            loss(guesses, is_source).backward(inputs=list(discriminator.parameters()), retain_graph=True)
            loss(guesses, 1 - is_source).backward(inputs=[mapping])
            judge.step()
            forger.step()
            with torch.no_grad():
                # One Newton step back towards a rotation, far cheaper than an SVD.
                mapping.copy_(1.5 * mapping - 0.5 * mapping @ mapping.T @ mapping)
        yield nearest_rotation(mapping.detach())


def _discriminator(dimensions: int, hidden: int, random: torch.Generator) -> nn.Module:
    layers = nn.Linear(dimensions, hidden), nn.Linear(hidden, hidden), nn.Linear(hidden, 1)
    for layer in layers:
        nn.init.kaiming_uniform_(layer.weight, generator=random)
        nn.init.zeros_(layer.bias)
    return nn.Sequential(layers[0], nn.LeakyReLU(0.2), layers[1], nn.LeakyReLU(0.2), layers[2])
