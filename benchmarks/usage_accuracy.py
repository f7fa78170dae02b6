"""Scores usage vectors alone against models/labels, which are model-labelled. It needs only torch and numpy."""

import csv
import re
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor

from j2cs.errors import UserError
from j2cs.mapping.families import family
from j2cs_training.sar.alignment import AlignmentSettings, align
from j2cs_training.sar.embedding import Vocabulary
from j2cs_training.sar.geometry import hubness
from j2cs_training.sar.seeds import name_matches

LABELS = Path(__file__).parents[1] / "models" / "labels"
DEPTHS = (1, 5, 10)


class Accuracy(NamedTuple):
    top1: float
    top5: float
    top10: float

    def __str__(self) -> str:
        return " / ".join(f"{share:.1f}" for share in self)


class Exam:
    """Every other name match is a seed. The questions are the labelled APIs that are no seed and can be answered."""

    def __init__(self, java: Vocabulary, dotnet: Vocabulary) -> None:
        self.seeds = name_matches(java.families, dotnet.families, dotnet.is_type)[::2]
        java_rows, dotnet_rows = {name: row for row, name in enumerate(java.families)}, defaultdict(list)
        for row, name in enumerate(dotnet.families):
            dotnet_rows[re.sub(r"`\d+", "", name)].append(row)
        self._right: dict[int, set[int]] = defaultdict(set)
        seeded = set(self.seeds[:, 0].tolist())
        for path in sorted(LABELS.glob("*.tsv")):
            for label in csv.DictReader(path.read_text(encoding="utf-8").splitlines(), dialect=csv.excel_tab):
                row = java_rows.get(family(label["java"]))
                right = [found for name in (label["dotnet"] or "").split() for found in dotnet_rows[name]]
                if row is not None and row not in seeded and right:
                    self._right[row].update(right)
        if not (self._right and seeded):
            raise UserError("The corpus is too small to score: its two languages share too few APIs.")
        self._is_type = torch.tensor(java.is_type)[list(self._right)], torch.tensor(dotnet.is_type)

    def __len__(self) -> int:
        return len(self._right)

    def aligned(self, source: Tensor, target: Tensor, stages: str = "S+A+R") -> Tensor:
        return source @ align(source, target, self.seeds, stages, AlignmentSettings(), seed=0)

    def accuracy(self, mapped: Tensor, target: Tensor) -> Accuracy:
        """By CSLS, among all the types or all the members."""
        scores = (2 * mapped[list(self._right)] @ target.T - hubness(target, mapped)).cpu()
        scores[self._is_type[0][:, None] != self._is_type[1]] = -torch.inf
        ranked = list(
            zip(scores.topk(min(max(DEPTHS), len(target))).indices.tolist(), self._right.values(), strict=True)
        )
        hits = [sum(not right.isdisjoint(best[:depth]) for best, right in ranked) for depth in DEPTHS]
        return Accuracy(*(100 * count / len(self) for count in hits))
