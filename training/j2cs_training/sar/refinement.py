"""Refinement: take the mapping's surest pairs for seeds, fit it again, and repeat."""

from dataclasses import dataclass

import torch
from torch import Tensor

from j2cs_training.sar.geometry import best_matches, procrustes


@dataclass(frozen=True)
class RefinementSettings:
    frequent: int = 3000  # how many of the most used APIs take part
    threshold: float = 0.5  # the least cosine of a pair
    rounds: int = 10


def refine(source: Tensor, target: Tensor, start: Tensor, seeds: Tensor, settings: RefinementSettings) -> Tensor:
    """A pair is frequent, close and mutual. `seeds` (rows of source and target; it may be empty) join every fit."""
    mapping, previous = start, seeds[:0]
    for _ in range(settings.rounds):
        matches = best_matches(source[: settings.frequent] @ mapping, target[: settings.frequent])
        sure = (matches.mutual & (matches.cosines >= settings.threshold)).nonzero()[:, 0]
        induced = torch.stack([sure, matches.targets[sure]], 1)
        if not len(induced) or induced.equal(previous):
            break
        pairs = torch.cat([seeds, induced])
        mapping, previous = procrustes(source[pairs[:, 0]], target[pairs[:, 1]]), induced
    return mapping
