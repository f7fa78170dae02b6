"""The tables of `j2cs evaluate`."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Final, NamedTuple

import torch

from j2cs.mapping.bundle import Bundle
from j2cs.mapping.model import Model
from j2cs_training.evaluation.alignment import by_stages
from j2cs_training.evaluation.curves import draw_curves
from j2cs_training.evaluation.figures import Figures, Outcome, by_package, figures, served
from j2cs_training.evaluation.validation import Validation
from j2cs_training.ranking.build import training_labels
from j2cs_training.ranking.labels import Label, read_label_sets, shipped_label_files

_LEAST_PACKAGE_ROWS: Final = 60

LabelSets = Mapping[str, Sequence[Label]]


class Row(NamedTuple):
    table: str
    set: str
    variant: str
    figures: Figures


def evaluate(
    bundle: Bundle,
    given: LabelSets,
    gold: LabelSets,
    tables: Collection[str],
    curves: Path | None,
    *,
    seed: int,
    device: torch.device,
) -> Iterator[Row]:
    """The ranker learns from the given labels, or else from the shipped ones. The gold sets are only ever answered."""
    if "served" in tables:
        model = Model(bundle)
        yield from (Row("served", name, "", figures(served(model, labels))) for name, labels in gold.items())
    if curves or {"validated", "packages", "evidence"} & set(tables):
        yield from _validated(bundle, given, gold, tables, curves, seed)
    if "alignment" in tables:
        for name, labels in gold.items():
            for stages, outcomes in by_stages(bundle, labels, seed=seed, device=device):
                yield Row("alignment", name, stages, figures(outcomes))


def _validated(
    bundle: Bundle, given: LabelSets, gold: LabelSets, tables: Collection[str], curves: Path | None, seed: int
) -> Iterator[Row]:
    taught = training_labels(bundle, [label for labels in given.values() for label in labels] or None)
    written = given or read_label_sets(shipped_label_files())
    validation = Validation(bundle, taught, [label for labels in gold.values() for label in labels], seed)
    by_id = {label.java: label for label in taught}  # with any answers that other sources added
    sets = {name: [by_id[label.java] for label in labels] for name, labels in written.items()}
    in_jdk = [label for label in taught if label.complete and label.java.partition("#")[0] in bundle.java.platform]
    overall = {"all JDK labels": in_jdk, **gold}

    def outcomes_of(sets: LabelSets, outcomes: Mapping[Label, Outcome]) -> dict[str, list[Outcome]]:
        return {name: [outcomes[label] for label in labels] for name, labels in sets.items() if labels}

    outcomes = validation.outcomes()
    if "validated" in tables:
        yield from (
            Row("validated", name, "", figures(own)) for name, own in outcomes_of(sets | overall, outcomes).items()
        )
    if "packages" in tables:
        for package, own in by_package([outcomes[label] for label in in_jdk], _LEAST_PACKAGE_ROWS).items():
            yield Row("packages", package, "", figures(own))
    if curves:
        draw_curves(curves, outcomes_of(overall, outcomes))
    if "evidence" in tables:
        for kind in ("", *validation.kinds):
            for name, own in outcomes_of(overall, validation.outcomes([kind]) if kind else outcomes).items():
                yield Row("evidence", name, f"without {kind}" if kind else "everything", figures(own))
