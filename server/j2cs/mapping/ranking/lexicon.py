"""The names and words of both platforms, and which ones mean the same."""

import zlib
from dataclasses import dataclass
from functools import cached_property
from typing import Final

import numpy as np

from j2cs.mapping.ranking.arrays import Array

LEXICON: Final = "ranker.lexicon"

_SPELLING_BITS: Final = 128


@dataclass(frozen=True, eq=False)
class Lexicon:
    """Number 0 is for no name or word, and for an unknown one."""

    names_text: Array  # one a line, in UTF-8
    words_text: Array
    rarity: Array  # of each word
    spellings: Array  # of each name
    synonyms: Array  # for each word, the nearest by the text encoder, and how near
    synonym_weights: Array
    translations: Array  # for each word, what ports turned it into, and how often
    translation_weights: Array

    @cached_property
    def names(self) -> dict[str, int]:
        return _numbered(self.names_text)

    @cached_property
    def words(self) -> dict[str, int]:
        return _numbered(self.words_text)


def spelling(name: str) -> tuple[int, int]:
    """A set of the name's letter triples, as bits: `ceil` shares most of its own with `ceiling`."""
    bits, marked = 0, f"^{name}".encode()
    for start in range(max(1, len(marked) - 2)):
        bits |= 1 << zlib.crc32(marked[start : start + 3]) % _SPELLING_BITS
    return divmod(bits, 1 << _SPELLING_BITS // 2)


def lines(texts: list[str]) -> Array:
    return np.frombuffer("\n".join(texts).encode(), np.uint8)


def _numbered(text: Array) -> dict[str, int]:
    texts = text.tobytes().decode().split("\n")
    return dict(zip(texts, range(len(texts)), strict=True))
