"""A vector for each stem, in the space of the descriptions, and tuned on questions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Final, NamedTuple, Protocol

import numpy as np

from j2cs.mapping.quantisation import Floats, dequantised
from j2cs.mapping.ranking.arrays import Array

WORDS: Final = "search.words"

_UNKNOWN_WEIGHT: Final = 0.6


@dataclass(eq=False)
class WordVectors:
    vocabulary: str  # a stem a line, commonest first; the first is empty
    codes: Array
    weights: Array

    @cached_property
    def numbers(self) -> dict[str, int]:
        return {stem: number for number, stem in enumerate(self.vocabulary.split("\n"))}

    @cached_property
    def directions(self) -> Floats:
        directions = dequantised(self.codes)
        directions[0] = 0
        return directions

    def rows(self, stems: Sequence[str]) -> Array:
        """0 for a term without a vector."""
        numbers = self.numbers
        return np.array([numbers.get(stem, 0) for stem in stems], np.intp)

    def of(self, words: Sequence[str], stems: Sequence[str], encode: Callable[[str], Floats]) -> tuple[Floats, Floats]:
        """The directions and the weights. `encode` gives the direction of a word that has none here."""
        rows = self.rows(stems)
        directions, weights = self.directions[rows], self.weights[rows].astype(np.float32)
        for place in (rows == 0).nonzero()[0].tolist():
            directions[place], weights[place] = encode(words[place]), _UNKNOWN_WEIGHT
        return directions, weights

    def completion(self, start: str) -> str:
        """The commonest stem that begins so, or else nothing."""
        at = self.vocabulary.find(f"\n{start}")
        return self.vocabulary[at + 1 : at + 64].partition("\n")[0] if at >= 0 else ""


class DocumentVectors(Protocol):
    def nearest(self, vector: Floats, count: int) -> Array:
        """Rows, in any order."""

    def at(self, rows: Array) -> Floats: ...


class Meanings(NamedTuple):
    encode: Callable[[str], Floats]  # the descriptions' own encoder
    words: WordVectors
    documents: DocumentVectors
