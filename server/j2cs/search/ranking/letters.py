"""Names by their letters, for those that run words together or cut them short, such as `getpid` and `ReadAllText`."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Final

import numpy as np

from j2cs.mapping.ranking.arrays import Array
from j2cs.search.ranking.bags import Bags, distinct
from j2cs.search.ranking.collection import Names

_ALPHABET: Final = b"\n0123456789abcdefghijklmnopqrstuvwxyz"
_CODES: Final = np.zeros(256, np.uint16)
_CODES[list(_ALPHABET)] = range(len(_ALPHABET))
_TRIGRAMS: Final = len(_ALPHABET) ** 3


class Trigrams:
    def __init__(self, names: Names) -> None:
        trigrams, lines = _trigrams(names.text)
        self._postings = Bags.grouping(trigrams, lines, _TRIGRAMS)
        count = len(names.distinct)
        self._rarity = np.log((count + 1) / (self._postings.sizes + 0.5)) / np.log(2 * count + 2)
        self._totals = np.bincount(lines, self._rarity[trigrams], count).astype(np.float32)
        self._numbers = names.numbers.astype(np.intp)

    def shared(self, trigrams: Array) -> tuple[Array, Array]:
        """For each document, the root of the weight of the trigrams that its name has, and their share of the name."""
        found = self._postings.tally(trigrams, self._rarity[trigrams], len(self._totals))
        return np.sqrt(found).take(self._numbers), (found / (self._totals + 0.2)).take(self._numbers)


def trigrams_of(words: Sequence[str]) -> Array:
    return distinct(_trigrams("".join(words))[0])


class Speller:
    """Spells names with the beginnings of a question's words."""

    def __init__(self, words: Sequence[str]) -> None:
        self._words = {word: place for place, word in reversed(list(enumerate(words)))}
        self._starts = {word[:end]: place for word, place in self._words.items() for end in range(1, len(word))}
        self._starts |= self._words
        self._initials, self._joined = "".join(word[0] for word in words), "".join(words)
        self._spelled: dict[str, tuple[float, ...]] = {}

    def __call__(self, name: str) -> tuple[float, ...]:
        if name not in self._spelled:
            self._spelled[name] = self._spell(name)
        return self._spelled[name]

    def _spell(self, name: str) -> tuple[float, ...]:
        """The shares of the name that are whole words, beginnings and initials; what is left; and where they stand."""
        whole = short = initials = start = 0
        places = []
        while start < len(name):
            end = start
            while end < len(name) and name[start : end + 1] in self._starts:
                end += 1
            piece = name[start:end]
            if len(piece) > 2 or (len(piece) == 2 and piece in self._words):
                places.append(self._starts[piece])
                whole, short = (whole + len(piece), short) if piece in self._words else (whole, short + len(piece))
                start = end
            elif len(name) - start > 2 and name[start : start + 3] in self._initials:
                initials, start = initials + 3, start + 3
            else:
                start += 1
        size = max(len(name), 1)
        steps = [later - earlier for earlier, later in pairwise(places)]
        return (
            whole / size,
            short / size,
            initials / size,
            min(len(name) - whole - short, 16) / 8,
            min(whole + short, 24) / 8,
            (len(name) > 2 and name in self._joined) * min(size, 16) / 8,
            name in self._words,
            1 / (1 + min(places)) if places else 0,
            sum(step > 0 for step in steps) / 2,
            sum(step < 0 for step in steps) / 2,
            sum(step == 1 for step in steps) / 2,
        )


def _trigrams(text: str) -> tuple[Array, Array]:
    """Those within a line, and the line of each."""
    codes = _CODES[np.frombuffer(text.encode(), np.uint8)]
    first, second, third = codes[:-2], codes[1:-1], codes[2:]
    within = (first > 0) & (second > 0) & (third > 0)
    trigrams = (first * len(_ALPHABET) + second) * len(_ALPHABET) + third
    return trigrams[within], (first == 0).cumsum(dtype=np.int32)[within]
