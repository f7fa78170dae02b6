"""A question, read in the terms of a collection."""

from collections.abc import Callable, Iterator
from typing import Final, NamedTuple

import numpy as np

from j2cs.mapping.ranking.arrays import Array
from j2cs.search.ranking.collection import Collection
from j2cs.search.ranking.terms import is_minor, phrases, question_words, stem

_MOST_LETTERS: Final = 1000
_MOST_WORDS: Final = 32
_UNKNOWN_WEIGHT: Final = 0.7
_LONGEST_COMPOUND: Final = 30
_DIRECTIONS: Final = {"to": 1, "into": 1, "as": 1, "from": -1, "of": -1}


class Question(NamedTuple):
    spelled: list[str]  # every word
    words: list[str]  # those that count, one for each stem
    stems: list[str]
    terms: Array  # their numbers, which are 0 where the collection has none
    phrases: Array
    weights: Array
    known: Array  # whether each means anything here
    sides: Array  # -1 for the source and 1 for the target, as in `string to int` and `int from string`; otherwise 0


def read_question(
    text: str, collection: Collection, is_known: Callable[[str], bool], complete: Callable[[str], str]
) -> Question:
    """`is_known` takes a stem. `complete` gives the stem that a half-typed word may become, or nothing."""
    spelled = [part for word in question_words(text[:_MOST_LETTERS]) for part in _parts(word, is_known)]
    counted = [(stem(word), word) for word in spelled if stem(word)][:_MOST_WORDS]
    if counted and not is_known(counted[-1][0]) and (whole := complete(counted[-1][1])):
        counted[-1] = whole, whole
    stems = list(words := dict(counted))
    numbers = collection.numbers
    terms = np.array([numbers.get(term, 0) for term in stems], np.intp)
    pairs = {numbers.get(phrase, 0) for phrase in phrases([term for term, _ in counted])} - {0}
    weights = collection.weights[terms].astype(np.float32)
    weights = np.where(weights > 0, weights, [0.1 if is_minor(term) else _UNKNOWN_WEIGHT for term in stems])
    known = np.array(list(map(is_known, stems)), np.bool_)
    return Question(
        spelled,
        list(words.values()),
        stems,
        terms,
        np.array(sorted(pairs), np.intp),
        weights.astype(np.float32),
        known,
        _sides(stems),
    )


def _sides(stems: list[str]) -> Array:
    for place, term in enumerate(stems[1:], 1):
        if direction := _DIRECTIONS.get(term):
            return direction * np.sign(np.arange(len(stems)) - place)
    return np.zeros(len(stems), np.int64)


def _parts(word: str, is_known: Callable[[str], bool]) -> Iterator[str]:
    """An unknown word may be two known ones, as `readlines` is."""
    if 6 <= len(word) <= _LONGEST_COMPOUND and stem(word) and not is_known(stem(word)):
        for cut in sorted(range(3, len(word) - 2), key=lambda cut: abs(2 * cut - len(word))):
            if is_known(stem(word[:cut])) and is_known(stem(word[cut:])):
                yield from (word[:cut], word[cut:])
                return
    yield word
