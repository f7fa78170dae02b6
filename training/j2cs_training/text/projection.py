"""Fine-tuning over the frozen vectors, which shortens them and draws corresponding APIs together.

It learns one linear map, and a correction for each word of a name: that is how `size` comes to mean `Count`.
"""

from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy, embedding_bag, normalize

from j2cs_training.sar.geometry import nearest_rotation


@dataclass(frozen=True)
class ProjectionSettings:
    dimensions: int = 192
    steps: int = 300
    batch: int = 128
    rivals: int = 16  # the nearest wrong answers to each pair
    temperature: float = 0.07
    learning_rate: float = 0.002
    map_stiffness: float = 0.06  # how strongly the map is held to the principal components
    word_stiffness: float = 0.03  # and the corrections to zero


class Texts(NamedTuple):
    vectors: Tensor  # frozen, and centred
    words: Tensor  # for each text the numbers of its name's words, from 1, padded with 0

    def at(self, rows: Tensor) -> "Texts":
        return Texts(self.vectors[rows], self.words[rows])


class Pairs(NamedTuple):
    java: Tensor  # rows
    dotnet: Tensor
    weights: Tensor


class Projection(NamedTuple):
    matrix: Tensor
    corrections: Tensor  # by word number

    def __call__(self, texts: Texts) -> Tensor:
        """Unit vectors."""
        corrections = embedding_bag(texts.words, self.corrections, mode="sum", padding_idx=0)
        return normalize(texts.vectors @ self.matrix + corrections)


def learn_projection(
    java: Texts, dotnet: Texts, word_count: int, pairs: Pairs, settings: ProjectionSettings, *, seed: int
) -> Projection:
    generator = torch.Generator().manual_seed(seed)
    size = settings.dimensions
    _, directions = torch.linalg.eigh(java.vectors.T @ java.vectors + dotnet.vectors.T @ dotnet.vectors)
    # The rotation keeps cosines, and gives every dimension a like share of the variance, as quantising needs.
    components = directions[:, -size:] @ nearest_rotation(torch.randn(size, size, generator=generator))
    start = Projection(components, torch.zeros(1 + word_count, size))
    return _tuned(start, java, dotnet, pairs, settings, generator) if len(pairs.weights) else start


def _tuned(
    start: Projection,
    java: Texts,
    dotnet: Texts,
    pairs: Pairs,
    settings: ProjectionSettings,
    generator: torch.Generator,
) -> Projection:
    rivals = _nearest(start(java.at(pairs.java)), start(dotnet), settings.rivals)
    change, corrections = (torch.zeros_like(values, requires_grad=True) for values in start)
    groups = [
        {"params": [change], "weight_decay": 2 * settings.map_stiffness},
        # A large epsilon keeps a word that only a distant rival has from moving as fast as the others.
        {"params": [corrections], "weight_decay": 2 * settings.word_stiffness, "eps": 1e-4},
    ]
    optimiser = torch.optim.Adam(groups, settings.learning_rate, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, settings.steps)
    for _ in range(settings.steps):
        batch = torch.multinomial(pairs.weights, settings.batch, replacement=True, generator=generator)
        rows, places = torch.unique(torch.cat([pairs.dotnet[batch], rivals[batch].flatten()]), return_inverse=True)
        project = Projection(start.matrix + change, corrections)
        cosines = project(java.at(pairs.java[batch])) @ project(dotnet.at(rows)).T
        scores = cosines.masked_fill(_also_right(pairs, batch, rows), -1) / settings.temperature
        optimiser.zero_grad()
        cross_entropy(scores, places[: len(batch)]).backward()  # type: ignore[no-untyped-call]
        optimiser.step()
        schedule.step()
    return Projection(start.matrix + change.detach(), corrections.detach())


def _also_right(pairs: Pairs, batch: Tensor, rows: Tensor) -> Tensor:
    """Which of the sorted .NET rows are other partners of each Java API in the batch: those are no rivals."""
    queries, others = (pairs.java[batch, None] == pairs.java).nonzero().T
    partners = pairs.dotnet[others]
    places = torch.searchsorted(rows, partners).clamp(max=len(rows) - 1)
    found = (rows[places] == partners) & (partners != pairs.dotnet[batch[queries]])
    mask = torch.zeros(len(batch), len(rows), dtype=torch.bool)
    mask[queries[found], places[found]] = True
    return mask


def _nearest(queries: Tensor, targets: Tensor, count: int) -> Tensor:
    batches = torch.split(queries, 512)
    return torch.cat([(batch @ targets.T).topk(min(count, len(targets))).indices for batch in batches])
