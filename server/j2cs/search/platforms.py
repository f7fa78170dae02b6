"""What the model holds for searching the JDK or .NET's base library."""

from dataclasses import dataclass
from functools import cached_property
from typing import Final

import numpy as np

from j2cs.catalog import dotnet, java
from j2cs.mapping.descriptions import Descriptions
from j2cs.mapping.families import family
from j2cs.mapping.quantisation import Floats
from j2cs.mapping.ranking.arrays import Array
from j2cs.search.hits import Language
from j2cs.search.ranking.collection import Collection
from j2cs.search.ranking.lessons import Lessons
from j2cs.search.ranking.translation import Table

PLATFORMS: Final[dict[Language, str]] = {"dotnet": "search.dotnet", "java": "search.java"}
RERANKER: Final = "search.reranker"


@dataclass(eq=False)
class Platform:
    """A document is an API with all its overloads."""

    lines: str  # three for each document: the API, the id of the overload to show, and the counterpart
    collection: Collection
    traits: Array  # trait by trait, which deflates better
    table: Table  # learned from the documentation
    lessons: Lessons

    @cached_property
    def columns(self) -> tuple[list[str], list[str], list[str]]:
        lines = self.lines.split("\n")
        return lines[0::3], lines[1::3], lines[2::3]


def api_of(full_id: str, language: Language) -> str:
    return java.without_overload(full_id) if language == "java" else dotnet.short_id(full_id)


class PlatformVectors:
    """The descriptions' vectors, by the rows of a platform's documents."""

    def __init__(self, descriptions: Descriptions, language: Language, apis: list[str], shown: list[str]) -> None:
        self._language, self._shown = language, shown
        self.rows = dict(zip(apis, range(len(apis)), strict=True))
        self._descriptions = descriptions
        self._ids = descriptions.java_ids if language == "java" else descriptions.dotnet_ids
        self._vector_rows = dict(zip(self._ids, range(len(self._ids)), strict=True))

    def nearest(self, vector: Floats, count: int) -> Array:
        if self._language == "java":
            found = self._descriptions.search_java(vector, count)
        else:
            search = self._descriptions.search
            found = np.concatenate([search(vector, count, types=False), search(vector, count // 5, types=True)])
        rows = {self.rows.get(api_of(self._ids[row], self._language), -1) for row in found.tolist()}
        return np.array(sorted(rows - {-1}), np.intp)

    def at(self, rows: Array) -> Floats:
        """Zeros for an API that has no vector."""
        is_java = self._language == "java"
        found = [self._vector_rows.get(self._shown[row] if is_java else family(self._shown[row]), -1) for row in rows]
        vectors = self._descriptions.java_vectors(found) if is_java else self._descriptions.dotnet_vectors(found)
        vectors[np.array(found, np.intp) < 0] = 0
        return vectors
