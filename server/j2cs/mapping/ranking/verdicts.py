"""From calibrated chances to what j2cs is willing to state."""

from dataclasses import dataclass
from typing import Final

from j2cs.catalog.declarations import Member, TypeDeclaration
from j2cs.mapping.answers import Verdict

EQUIVALENT_FROM: Final = 0.75
DECLINED_FROM: Final = 0.85
_WORTH_SHOWING: Final = 0.3


@dataclass(frozen=True)
class Ranked:
    shown: TypeDeclaration | Member  # the overload that fits best
    confidence: float
    evidence: str


@dataclass(frozen=True)
class Ranking:
    ranked: list[Ranked]  # best first
    in_language: float  # the chance that C# needs no API for it
    no_counterpart: float


def verdict(right: float, in_language: float, no_counterpart: float, declared: bool) -> Verdict:
    """Nothing is stated of an API that the catalog does not declare, since only its name is known."""
    if not declared:
        return "unsure"
    if right >= EQUIVALENT_FROM:
        return "equivalent"
    if in_language >= DECLINED_FROM:
        return "language"
    return "none" if no_counterpart >= DECLINED_FROM else "unsure"


def beats_silence(right: float, declared: bool) -> bool:
    return declared or right >= _WORTH_SHOWING
