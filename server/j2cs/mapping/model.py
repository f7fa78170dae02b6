"""The learned answer for a Java API: one path for the JDK, for overloads in doubt, and for unknown libraries."""

import math
from collections import defaultdict
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Final

from j2cs.catalog import dotnet
from j2cs.catalog.declarations import OBSOLETE, PROTECTED
from j2cs.mapping.answers import Answer, Suggestion, suggestion
from j2cs.mapping.bundle import Bundle
from j2cs.mapping.usage import JAVA_USAGE, Usage, read_usage

if TYPE_CHECKING:
    from j2cs.mapping.ranking.queries import Query
    from j2cs.mapping.ranking.ranker import Ranker
    from j2cs.mapping.ranking.verdicts import Ranked

_CACHED_ANSWERS: Final = 4096
_MOST_OVERLOADS: Final = 4  # that are consulted when the id does not say which is meant
_CAUTIONS: Final = ((OBSOLETE, "; obsolete"), (PROTECTED, "; for subclasses only"))


class Model:
    def __init__(self, bundle: Bundle) -> None:
        self.bundle = bundle
        self._cached_answer = lru_cache(_CACHED_ANSWERS)(self._answer)

    def answer(self, java_id: str, top: int = 5) -> Answer:
        """The id may lack its parameter list. In a library's id, `?` stands for an argument of unknown type.

        An id that means nothing gets no suggestions, and neither does a library's API with no likely one.
        """
        return self._cached_answer(java_id, top)

    def warm(self) -> None:
        """Loads now what the first answer would."""
        _ = self._ranker

    @cached_property
    def _ranker(self) -> "Ranker":
        with self.bundle.reading_ahead("ranker.", "usage.", "text.java", "text.dotnet"):
            from j2cs.mapping.ranking.ranker import Ranker  # faiss and numpy are slow to import

        return Ranker(self.bundle)

    @cached_property
    def _usage(self) -> Usage:
        return read_usage(self.bundle, JAVA_USAGE)

    def _answer(self, java_id: str, top: int) -> Answer:
        """Each chance is the mean over the overloads that may be meant, so only what suits them all is stated."""
        # Most translations never ask.
        from j2cs.mapping.ranking.libraries import from_port, trust_in_base_library
        from j2cs.mapping.ranking.queries import queries
        from j2cs.mapping.ranking.verdicts import beats_silence, verdict

        meant = self._weighted(queries(self.bundle.java, java_id))
        shown: dict[str, Ranked] = {}
        confidences: dict[str, float] = defaultdict(float)
        in_language = no_counterpart = 0.0
        is_known = False
        for query, weight in meant:
            ranking = from_port(self.bundle, query)
            is_known = query.declared or ranking is not None
            weight *= 1 if ranking else trust_in_base_library(self.bundle, query)
            ranking = ranking or self._ranker.rank(query, top if len(meant) == 1 else max(top, 10))
            in_language += weight * ranking.in_language
            no_counterpart += weight * ranking.no_counterpart
            for ranked in ranking.ranked:
                shown.setdefault(api := dotnet.short_id(ranked.shown.id), ranked)
                confidences[api] += weight * ranked.confidence
        best = sorted(confidences, key=lambda api: -confidences[api])[:top]
        if not beats_silence(right := confidences[best[0]] if best else 0, is_known):
            return Answer(java_id, "unsure", recipe=False, suggestions=())
        return Answer(
            java_id,
            verdict(right, in_language, no_counterpart, is_known),
            recipe=False,
            suggestions=tuple(self._suggestion(shown[api], confidences[api]) for api in best),
        )

    def _weighted(self, overloads: list["Query"]) -> list[tuple["Query", float]]:
        """Most used first, with shares that add up to 1."""
        if len(overloads) < 2:
            return [(query, 1) for query in overloads]
        weights = {query: math.sqrt(1 + self._usage.get(query.id, 0)) for query in overloads}
        likeliest = sorted(weights, key=lambda query: -weights[query])[:_MOST_OVERLOADS]
        total = sum(weights[query] for query in likeliest)
        return [(query, weights[query] / total) for query in likeliest]

    def _suggestion(self, ranked: "Ranked", confidence: float) -> Suggestion:
        cautions = "".join(note for flag, note in _CAUTIONS if ranked.shown.flags & flag)
        stated = min(round(confidence, 3), 0.99)  # too few labels can tell 99 from 100
        return suggestion(self.bundle.dotnet, ranked.shown, stated, ranked.evidence + cautions)
