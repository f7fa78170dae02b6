"""The algebra that the stages share. Vectors are rows, and a mapping W sends x to x @ W."""

from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn.functional import normalize

from j2cs_training.sar.device import rows_at_once

_NEIGHBOURS = 10


@dataclass(frozen=True)
class Matches:
    """For each source, its best target."""

    targets: Tensor
    cosines: Tensor
    mutual: Tensor  # whether it is also the best source for that target


def normalised(vectors: Tensor) -> Tensor:
    """Unit length around their own centre: what all APIs of a language have in common tells none apart."""
    unit = normalize(vectors)
    return normalize(unit - unit.mean(0))


def procrustes(source: Tensor, target: Tensor) -> Tensor:
    """The rotation that takes each source row closest to the same row of the target."""
    return nearest_rotation(source.T @ target)


def nearest_rotation(matrix: Tensor) -> Tensor:
    left, _, right = torch.linalg.svd(matrix)
    rotation: Tensor = left @ right
    return rotation


def hubness(vectors: Tensor, others: Tensor) -> Tensor:
    """Each vector's mean cosine to its nearest others. CSLS subtracts it, so that no API answers everything."""
    batches = torch.split(vectors, rows_at_once(len(others), vectors.device))
    return torch.cat([_crowding(batch @ others.T) for batch in batches])


def best_matches(mapped: Tensor, target: Tensor) -> Matches:
    """By CSLS."""
    cosines = mapped @ target.T
    # In place, and with no search down a column, which is several times slower than along a row.
    source_hubness, target_hubness = _crowding(cosines)[:, None], hubness(target, mapped)
    scores = cosines.mul_(2).sub_(source_hubness).sub_(target_hubness)
    best, targets = scores.max(1)
    return Matches(targets, (mapped * target[targets]).sum(1), best == scores.amax(0)[targets])


def criterion(mapped: Tensor, target: Tensor) -> float:
    """The unsupervised measure of a mapping: the mean cosine of each source to its best match."""
    return best_matches(mapped, target).cosines.mean().item()


def _crowding(cosines: Tensor) -> Tensor:
    return cosines.topk(min(_NEIGHBOURS, cosines.shape[1]), sorted=False).values.mean(1)
