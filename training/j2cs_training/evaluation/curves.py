"""Draws how far the model's confidence can be trusted."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Final

import numpy as np
from matplotlib import rc_context
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter
from numpy.typing import NDArray

from j2cs.mapping.ranking.verdicts import EQUIVALENT_FROM
from j2cs.storage import replacing
from j2cs_training.evaluation.figures import Outcome

_EDGES: Final = (0.15, 0.35, 0.55, 0.75, 0.9)  # of the bins of confidence
_LEAST_ROWS: Final = 10  # for a point to be drawn


def calibration(outcomes: Sequence[Outcome]) -> list[tuple[float, float]]:
    """For each bin, the mean confidence in the first suggestion, and how often that was right."""
    confidences, right = _columns(outcomes)
    bins = [np.digitize(confidences, _EDGES) == number for number in range(len(_EDGES) + 1)]
    return [(float(confidences[own].mean()), float(right[own].mean())) for own in bins if own.sum() >= _LEAST_ROWS]


def draw_curves(path: Path, sets: Mapping[str, Sequence[Outcome]]) -> None:
    """The format follows the file's suffix."""
    figure = Figure(figsize=(10, 4.4), layout="constrained")
    left, right = figure.subplots(1, 2)
    left.plot([0, 1], [0, 1], color="0.6", linestyle=":")
    for name, outcomes in sets.items():
        confidences, hits = _columns(outcomes)
        counts = np.arange(1, len(hits) + 1)
        coverage, precision = counts / len(hits), hits.cumsum() / counts
        [line] = right.plot(coverage[_LEAST_ROWS:], precision[_LEAST_ROWS:], label=name.replace("$", r"\$"))
        if stated := int((confidences >= EQUIVALENT_FROM).sum()):
            right.plot(coverage[stated - 1], precision[stated - 1], "o", color=line.get_color())
        left.plot(*np.array(calibration(outcomes)).reshape(-1, 2).T, marker="o", color=line.get_color())
    left.set(title="Calibration", xlabel="confidence in the first suggestion", ylabel="how often it is right")
    right.set(title="Precision and coverage", ylabel="how often the first suggestion is right")
    right.set(xlabel="rows answered, most confident first; equivalent ends at the dot", xlim=(0, 1))
    right.legend(loc="lower left")
    for axes in (left, right):
        axes.grid(color="0.9")
        axes.xaxis.set_major_formatter(PercentFormatter(1))
        axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    with replacing(path) as file, rc_context({"svg.fonttype": "none", "svg.hashsalt": "j2cs"}):
        figure.savefig(file, format=path.suffix[1:].lower(), metadata={"Date": None, "Creator": None}, dpi=120)


def _columns(outcomes: Sequence[Outcome]) -> tuple[NDArray[Any], NDArray[Any]]:
    """Most confident first."""
    ordered = sorted(outcomes, key=lambda outcome: -outcome.confidence)
    return np.array([o.confidence for o in ordered]), np.array([o.rank == 1 for o in ordered])
