"""What the model holds for searching the JDK or .NET's base library."""

from dataclasses import dataclass
from functools import cached_property
from typing import Final

import numpy as np

from j2cs.catalog import dotnet, java
from j2cs.mapping.descriptions import Descriptions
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

    lines: str  # three for each document: its family, what the overload to show adds to that, and the counterpart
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

    def __init__(self, descriptions: Descriptions, language: Language, families: list[str], endings: list[str]) -> None:
        self._descriptions, self._is_java = descriptions, language == "java"
        self._families, self._endings = families, endings
        self.rows = dict(zip(families, range(len(families)), strict=True))
        self._ids = descriptions.java_ids if self._is_java else descriptions.dotnet_ids
        self._vector_rows = dict(zip(self._ids, range(len(self._ids)), strict=True))

    def nearest(self, vector: Floats, count: int) -> Array:
        if self._is_java:
            found = self._descriptions.search_java(vector, count)
        else:
            search = self._descriptions.search
            found = np.concatenate([search(vector, count, types=False), search(vector, count // 5, types=True)])
        rows = {self.rows.get(self._ids[row].partition("(")[0], -1) for row in found.tolist()}
        return np.array(sorted(rows - {-1}), np.intp)

    def at(self, rows: Array) -> Floats:
        """Zeros for an API that has no vector. Java has one for each overload, and .NET for each family."""
        ids = (self._families[row] + self._endings[row] * self._is_java for row in rows.tolist())
        found = [self._vector_rows.get(api, -1) for api in ids]
        vectors = self._descriptions.java_vectors(found) if self._is_java else self._descriptions.dotnet_vectors(found)
        vectors[np.array(found, np.intp) < 0] = 0
        return vectors
