"""How well the search did on questions that it had not seen."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from j2cs.mapping.ranking.networks import RIGHT
from j2cs.search.hits import CONFIDENT
from j2cs.search.ranking.reranker import declines
from j2cs_training.search.learning import Case, Outcome


def figures(cases: Sequence[tuple[str, Case]], outcomes: Sequence[Outcome]) -> dict[str, dict[str, float]]:
    """For each named set, in percent. A question that is declined is a miss."""
    sets = defaultdict(list)
    for (name, case), (ranking, chances) in zip(cases, outcomes, strict=True):
        shown = [] if declines(chances) else ranking
        rank = next((place for place, row in enumerate(shown, 1) if row in case.answers), np.inf)
        sets[name].append((rank, not shown, bool(shown) and chances[RIGHT] >= CONFIDENT))
    found = {}
    for name, rows in sorted(sets.items()):
        ranks, declined, confident = np.array(rows).T
        shares = {
            "top-1": np.mean(ranks <= 1),
            "top-10": np.mean(ranks <= 10),
            "declined": declined.mean(),
            "confident": confident.mean(),
            "right when confident": confident @ (ranks <= 1) / max(confident.sum(), 1),
        }
        found[name] = {"rows": len(rows)} | {key: round(100 * float(share), 1) for key, share in shares.items()}
    return found
