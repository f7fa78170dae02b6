"""The three stages in a row: Seeding, Adversarial training, Refinement."""

from dataclasses import dataclass, field

import torch
from torch import Tensor

from j2cs_training.sar.adversarial import AdversarialSettings, adversarial
from j2cs_training.sar.geometry import procrustes
from j2cs_training.sar.refinement import RefinementSettings, refine


@dataclass(frozen=True)
class AlignmentSettings:
    adversarial: AdversarialSettings = field(default_factory=AdversarialSettings)
    refinement: RefinementSettings = field(default_factory=RefinementSettings)


def align(
    source: Tensor, target: Tensor, seeds: Tensor, stages: str, settings: AlignmentSettings, *, seed: int
) -> Tensor:
    """The mapping after `stages`, such as "S+A+R". Both spaces come most used first, and `seeds` pairs their rows."""
    mapping = torch.eye(source.shape[1], device=source.device)
    seeds = seeds.to(source.device) if "S" in stages else seeds[:0].to(source.device)
    if "S" in stages:
        mapping = procrustes(source[seeds[:, 0]], target[seeds[:, 1]])
    if "A" in stages:
        mapping = adversarial(source, target, mapping, settings.adversarial, seed=seed)
    if "R" in stages:
        mapping = refine(source, target, mapping, seeds, settings.refinement)
    return mapping
