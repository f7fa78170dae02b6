"""Cross-validation by Java type: each label is answered by a ranker that learned from no label of its type."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Final

import numpy as np

from j2cs.mapping.bundle import Bundle
from j2cs.mapping.ranking.evidence import Evidence
from j2cs.mapping.ranking.networks import IN_LANGUAGE, NO_COUNTERPART, RIGHT
from j2cs.mapping.ranking.verdicts import verdict
from j2cs_training.evaluation.figures import DEPTH, Outcome
from j2cs_training.ranking.examples import gather
from j2cs_training.ranking.labels import Label
from j2cs_training.ranking.learning import RankerSettings, learn
from j2cs_training.ranking.tables import Numbering

_ALWAYS_KEPT: Final = "traits"  # what kind of API each side is


class Validation:
    def __init__(self, bundle: Bundle, taught: Sequence[Label], tested: Sequence[Label], seed: int) -> None:
        """`tested` are answered like the others, and never learned from."""
        self._java, self._seed = bundle.java, seed
        self._evidence, self._numbering = Evidence(bundle), Numbering(bundle.dotnet)
        self._examples = gather(self._evidence, bundle.java, self._numbering, [*taught, *tested])
        self._taught = np.arange(len(self._examples.labels)) < len(taught)

    @property
    def kinds(self) -> list[str]:
        """Of evidence."""
        return [kind for kind in dict.fromkeys(self._examples.candidate_kinds) if kind != _ALWAYS_KEPT]

    def outcomes(self, without: Sequence[str] = ()) -> Mapping[Label, Outcome]:
        """Leaving a kind of evidence out hides its features. The candidates stay the same."""
        examples = self._examples.without(without)
        learned = learn(examples, self._evidence.targets, self._taught, RankerSettings(), seed=self._seed)
        ranked = np.take_along_axis(examples.targets, learned.order[:, :DEPTH], axis=1).tolist()
        return dict(zip(examples.labels, self._outcomes(ranked, learned.chances.tolist()), strict=True))

    def _outcomes(self, ranked: list[list[int]], chances: list[list[float]]) -> Iterator[Outcome]:
        for label, targets, chance in zip(self._examples.labels, ranked, chances, strict=True):
            apis = [self._numbering.apis[target] for target in targets if target >= 0]
            declared = bool(apis) and label.java.partition("#")[0] in self._java
            stated = verdict(chance[RIGHT], chance[IN_LANGUAGE], chance[NO_COUNTERPART], declared)
            yield Outcome(label, apis, stated, chance[RIGHT] if apis else 0)
