"""Answers a Java API with the .NET APIs that are used most like it."""

import math
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from j2cs.catalog import dotnet, java
from j2cs.catalog.declarations import Member, TypeDeclaration
from j2cs.mapping.answers import Answer, Suggestion
from j2cs.mapping.bundle import Bundle
from j2cs.mapping.families import family
from j2cs.mapping.inheritance import overridden
from j2cs.mapping.overloads import fitting_overload
from j2cs.mapping.usage import DOTNET_USAGE, Usage, read_usage

if TYPE_CHECKING:
    from j2cs.mapping.vectors import AlignedVectors

_TEMPERATURE = 0.12  # turns scores into shares, which on held-out name matches err on the low side
_CACHED_ANSWERS = 4096


class Model:
    def __init__(self, bundle: Bundle) -> None:
        self.bundle = bundle
        self._cached_answer = lru_cache(_CACHED_ANSWERS)(self._answer)

    def answer(self, java_id: str, top: int = 5) -> Answer:
        """The id may lack its parameter list. An API that the model knows nothing of gets no suggestions."""
        return self._cached_answer(java_id, top)

    def warm(self) -> None:
        """Loads now what the first answer would."""
        _ = self.bundle.java, self.bundle.dotnet, self.vectors, self._usage

    @cached_property
    def vectors(self) -> "AlignedVectors":
        from j2cs.mapping.vectors import AlignedVectors  # faiss and numpy are slow to import

        return AlignedVectors.read(self.bundle)

    @cached_property
    def _usage(self) -> Usage:
        return read_usage(self.bundle, DOTNET_USAGE)

    def query_family(self, java_id: str) -> str | None:
        """Whose vector stands for the API: its own, or else that of the nearest member that it overrides."""
        if family(java_id) in self.vectors:
            return family(java_id)
        owner = self.bundle.java.get(java_id.partition("#")[0])
        meant = [member for member in owner.members if java_id in (member.id, family(member.id))] if owner else []
        lenders = (family(lender.id) for member in meant for lender in overridden(self.bundle.java, member))
        return next((lender for lender in lenders if lender in self.vectors), None)

    def _answer(self, java_id: str, top: int) -> Answer:
        query = self.query_family(java_id)
        return Answer(java_id, "unsure", recipe=False, suggestions=self._suggest(java_id, query, top) if query else ())

    def _suggest(self, java_id: str, query: str, top: int) -> tuple[Suggestion, ...]:
        declared = java.find(self.bundle.java, java_id)
        member = declared if isinstance(declared, Member) else None
        evidence = "used in similar code"
        if query != family(java_id):
            evidence = f"used like {java.short_name(query).replace('#', '.')}"
        neighbours = self.vectors.nearest(query, at_least=2 * top)
        weights = [math.exp((neighbour.score - neighbours[0].score) / _TEMPERATURE) for neighbour in neighbours]
        suggestions: dict[str, Suggestion] = {}
        for neighbour, weight in zip(neighbours, weights, strict=True):
            if len(suggestions) == top:
                break
            if shown := fitting_overload(self.bundle.dotnet, neighbour.family, member, self._usage):
                suggestion = self._suggestion(shown, weight / sum(weights), evidence)
                suggestions.setdefault(suggestion.api, suggestion)
        return tuple(suggestions.values())

    def _suggestion(self, shown: TypeDeclaration | Member, confidence: float, evidence: str) -> Suggestion:
        owner = self.bundle.dotnet[shown.owner] if isinstance(shown, Member) else shown
        return Suggestion(
            api=dotnet.short_id(shown.id),
            id=shown.id,
            signature=dotnet.signature(shown),
            namespace=owner.namespace,
            url=dotnet.docs_url(shown.id),
            confidence=round(confidence, 3),
            evidence=evidence,
        )
