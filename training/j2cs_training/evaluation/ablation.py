"""The SAR paper's ablation: a model's vectors aligned afresh by each choice of stages, and scored as served."""

from collections.abc import Iterator, Sequence
from typing import Final

import torch
from torch import Tensor

from j2cs.mapping.model import Model
from j2cs.mapping.vectors import Space
from j2cs_training.evaluation.gold import Labelled
from j2cs_training.evaluation.ranking import Figures, score
from j2cs_training.model import indexed
from j2cs_training.sar.alignment import AlignmentSettings, align
from j2cs_training.sar.seeds import name_matches

VARIANTS: Final = ("S", "A", "S+A", "S+R", "A+R", "S+A+R")


def ablation(
    model: Model, rows: Sequence[Labelled], *, seed: int, device: torch.device
) -> Iterator[tuple[str, Figures]]:
    java, dotnet = model.vectors.spaces()
    source, target = (torch.from_numpy(space.vectors).to(device) for space in (java, dotnet))
    seeds = untested_seeds(model, java, dotnet, rows)
    for stages in VARIANTS:
        variant = Model(model.bundle)
        variant.vectors = indexed(java, dotnet, align(source, target, seeds, stages, AlignmentSettings(), seed=seed))
        yield stages, score(variant, rows)


def untested_seeds(model: Model, java: Space, dotnet: Space, rows: Sequence[Labelled]) -> Tensor:
    """The name matches, less every vector that a row will be answered from: its overloads' and its lender's too."""
    tested = {model.query_family(row.java) for row in rows}
    seeds = name_matches(java.families, dotnet.families, dotnet.is_type.tolist())
    return seeds[torch.tensor([java.families[row] not in tested for row in seeds[:, 0].tolist()], dtype=torch.bool)]
