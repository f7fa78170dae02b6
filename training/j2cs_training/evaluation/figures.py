"""What a model did with labelled APIs, and the figures that sum it up."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Final

from msgspec import Struct

from j2cs.catalog.java import short_name
from j2cs.mapping.answers import Verdict
from j2cs.mapping.model import Model
from j2cs_training.ranking.labels import Label

DEPTH: Final = 10


class Outcome(Struct, frozen=True):
    label: Label
    apis: Sequence[str]  # the suggestions, best first
    verdict: Verdict = "unsure"
    confidence: float = 0  # in the first

    @property
    def rank(self) -> int:
        """Of the first right suggestion, or 0."""
        return next((rank for rank, api in enumerate(self.apis[:DEPTH], 1) if api in self.label.dotnet), 0)


class Figures(Struct, frozen=True):
    """Percentages, or None of nothing. Ranks and recall are over the rows that have a counterpart."""

    rows: int
    top1: float | None
    top5: float | None
    top10: float | None
    mrr: float | None
    precision: float | None  # of the verdict `equivalent`
    recall: float | None
    f: float | None
    declined: int  # rows with the verdict `language` or `none`
    rightly_declined: float | None  # those that have no counterpart


def served(model: Model, labels: Iterable[Label]) -> list[Outcome]:
    answers = ((label, model.answer(label.java, DEPTH)) for label in labels)
    return [
        Outcome(label, [s.api for s in a.suggestions], a.verdict, a.suggestions[0].confidence if a.suggestions else 0)
        for label, a in answers
    ]


def figures(outcomes: Sequence[Outcome]) -> Figures:
    answerable = sum(bool(outcome.label.dotnet) for outcome in outcomes)
    ranks = [rank for outcome in outcomes if (rank := outcome.rank)]
    stated = [outcome for outcome in outcomes if outcome.verdict == "equivalent"]
    declined = [outcome for outcome in outcomes if outcome.verdict in ("language", "none")]
    right = sum(outcome.rank == 1 for outcome in stated)
    return Figures(
        rows=answerable,
        top1=_percent(ranks.count(1), answerable),
        top5=_percent(sum(rank <= 5 for rank in ranks), answerable),
        top10=_percent(len(ranks), answerable),
        mrr=_percent(sum(1 / rank for rank in ranks), answerable),
        precision=_percent(right, len(stated)),
        recall=_percent(right, answerable),
        f=_percent(2 * right, len(stated) + answerable),
        declined=len(declined),
        rightly_declined=_percent(sum(not outcome.label.dotnet for outcome in declined), len(declined)),
    )


def by_package(outcomes: Iterable[Outcome], least_rows: int) -> dict[str, list[Outcome]]:
    """Packages with fewer rows that have a counterpart go together."""
    packages = defaultdict(list)
    for outcome in outcomes:
        owner = outcome.label.java.partition("#")[0]
        packages[owner.removesuffix(f".{short_name(owner)}")].append(outcome)
    large = {name: own for name, own in sorted(packages.items()) if figures(own).rows >= least_rows}
    others = [outcome for name, own in packages.items() if name not in large for outcome in own]
    return large | ({"others": others} if others else {})


def _percent(part: float, whole: int) -> float | None:
    return round(100 * part / whole, 1) if whole else None
