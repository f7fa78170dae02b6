"""The SAR paper's ablation: a model's usage vectors aligned afresh by each choice of stages, and scored alone."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Final

import torch
from torch import Tensor

from j2cs.catalog.dotnet import short_id
from j2cs.mapping.bundle import Bundle
from j2cs.mapping.ranking.evidence import usage_family
from j2cs.mapping.ranking.queries import queries
from j2cs.mapping.vectors import AlignedVectors, Space
from j2cs_training.evaluation.figures import DEPTH, Outcome
from j2cs_training.model import indexed
from j2cs_training.ranking.labels import Label
from j2cs_training.sar.alignment import AlignmentSettings, align
from j2cs_training.sar.seeds import name_matches

VARIANTS: Final = ("S", "A", "S+A", "S+R", "A+R", "S+A+R")


def by_stages(
    bundle: Bundle, labels: Sequence[Label], *, seed: int, device: torch.device
) -> Iterator[tuple[str, list[Outcome]]]:
    vectors = AlignedVectors.read(bundle)
    java, dotnet = vectors.spaces()
    source, target = (torch.from_numpy(space.vectors).to(device) for space in (java, dotnet))
    tested = tested_families(bundle, vectors, labels)
    seeds = untested_seeds(java, dotnet, tested)
    for stages in VARIANTS:
        aligned = indexed(java, dotnet, align(source, target, seeds, stages, AlignmentSettings(), seed=seed))
        yield stages, [Outcome(label, _nearest(aligned, dotnet, tested.get(label.java))) for label in labels]


def tested_families(bundle: Bundle, vectors: AlignedVectors, labels: Sequence[Label]) -> dict[str, str | None]:
    """Whose vector each label is answered from."""
    asked = ((label, query) for label in labels for query in queries(bundle.java, label.java)[:1])
    return {label.java: usage_family(vectors, bundle.java, query) for label, query in asked}


def untested_seeds(java: Space, dotnet: Space, tested: Mapping[str, str | None]) -> Tensor:
    seeds, kept_out = name_matches(java.families, dotnet.families, dotnet.is_type.tolist()), set(tested.values())
    return seeds[torch.tensor([java.families[row] not in kept_out for row in seeds[:, 0].tolist()], dtype=torch.bool)]


def _nearest(vectors: AlignedVectors, dotnet: Space, java_family: str | None) -> list[str]:
    rows = vectors.nearest_rows(java_family)[0].tolist() if java_family else []
    return list(dict.fromkeys(short_id(dotnet.families[row]) for row in rows))[:DEPTH]
