"""Fine-tuning: one linear map over the frozen vectors, which shortens them and draws corresponding APIs together."""

from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy, normalize

from j2cs_training.sar.geometry import nearest_rotation


@dataclass(frozen=True)
class ProjectionSettings:
    dimensions: int = 192
    whitening: float = 0.25  # 0 keeps each direction's variance, and 1 makes them all equal
    steps: int = 200
    batch: int = 256
    rivals: int = 16  # the nearest wrong answers to each pair
    temperature: float = 0.07
    learning_rate: float = 1e-3
    stiffness: float = 0.05  # how strongly the map is held to the principal components


@dataclass(frozen=True)
class Pairs:
    java: Tensor  # rows
    dotnet: Tensor
    weights: Tensor


def learn_projection(java: Tensor, dotnet: Tensor, pairs: Pairs, settings: ProjectionSettings, *, seed: int) -> Tensor:
    """The vectors are centred. A vector x becomes x @ W."""
    generator = torch.Generator().manual_seed(seed)
    projection = _principal_components(torch.cat([java, dotnet]), settings)
    if len(pairs.weights):
        projection = _tuned(projection, java, dotnet, pairs, settings, generator)
    # Cosines stay as they are, and every dimension gets the same share of the variance, as quantising needs.
    return projection @ nearest_rotation(torch.randn(projection.shape[1], projection.shape[1], generator=generator))


def _principal_components(vectors: Tensor, settings: ProjectionSettings) -> Tensor:
    variances, directions = torch.linalg.eigh(vectors.T @ vectors)
    kept = slice(-settings.dimensions, None)
    scales = (variances[kept] / variances[kept].mean()).clamp(min=1e-3) ** (-settings.whitening / 2)
    components: Tensor = directions[:, kept] * scales
    return components


def _tuned(
    start: Tensor, java: Tensor, dotnet: Tensor, pairs: Pairs, settings: ProjectionSettings, generator: torch.Generator
) -> Tensor:
    rivals = _nearest(java[pairs.java] @ start, dotnet @ start, settings.rivals)
    change = torch.zeros_like(start, requires_grad=True)
    optimiser = torch.optim.Adam([change], settings.learning_rate)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, settings.steps)
    for _ in range(settings.steps):
        batch = torch.multinomial(pairs.weights, settings.batch, replacement=True, generator=generator)
        rows, places = torch.unique(torch.cat([pairs.dotnet[batch], rivals[batch].flatten()]), return_inverse=True)
        answers, projection = places[: len(batch)], start + change
        scores = normalize(java[pairs.java[batch]] @ projection) @ normalize(dotnet[rows] @ projection).T
        also_right = _also_right(pairs, batch, rows)
        loss = cross_entropy(scores.masked_fill(also_right, -1) / settings.temperature, answers)
        optimiser.zero_grad()
        (loss + settings.stiffness * change.square().sum()).backward()  # type: ignore[no-untyped-call]
        optimiser.step()
        schedule.step()
    return start + change.detach()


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
    targets = normalize(targets)
    return torch.cat(
        [(batch @ targets.T).topk(min(count, len(targets))).indices for batch in torch.split(queries, 512)]
    )
