"""How high a model ranks the right answers."""

from collections.abc import Sequence

from msgspec import Struct

from j2cs.mapping.model import Model
from j2cs_training.evaluation.gold import Labelled

_DEPTH = 10


class Figures(Struct, frozen=True):
    """Percentages of all rows: a row without suggestions is a miss."""

    rows: int
    coverage: float  # got any suggestion
    top1: float
    top5: float
    top10: float
    mrr: float  # a rank beyond 10 counts as 0


def score(model: Model, rows: Sequence[Labelled]) -> Figures:
    return figures([([s.api for s in model.answer(row.java, _DEPTH).suggestions], row.right) for row in rows])


def figures(outcomes: Sequence[tuple[list[str], set[str]]]) -> Figures:
    """From each row's ranked suggestions and right answers."""

    def percent(part: float) -> float:
        return round(100 * part / len(outcomes), 1)

    firsts = (next((n for n, api in enumerate(apis[:_DEPTH], 1) if api in right), 0) for apis, right in outcomes)
    ranks = [rank for rank in firsts if rank]
    return Figures(
        rows=len(outcomes),
        coverage=percent(sum(bool(apis) for apis, _ in outcomes)),
        top1=percent(ranks.count(1)),
        top5=percent(sum(rank <= 5 for rank in ranks)),
        top10=percent(len(ranks)),
        mrr=percent(sum(1 / rank for rank in ranks)),
    )
