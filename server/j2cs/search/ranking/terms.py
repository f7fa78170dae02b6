"""The terms of a text: the stems of its words, and phrases of two."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Final

import snowballstemmer

from j2cs.mapping.encoder import words_of

# They say nothing of which API is meant.
_IGNORED: Final = re.compile(
    "a|an|the|i|me|my|we|our|you|your|it|its|s|this|that|these|those|do|does|did|can|could|should|would|will|please"
    "|how|be|been|am|are|was|were|some|given|specified|way|want|need|code|there|their|them|they|so|just|also"
)
_MINOR: Final = re.compile(
    "of|to|in|into|on|at|by|for|from|with|as|and|or|if|is|has|have|what|which|whether|when|where|return|function|method"
)
_NO_PART_OF_THE_TASK: Final = re.compile(
    r"(?:\b(?:in|with|using|for)\s+)?(?:\bc ?#|\bc ?sharp\b|(?<!\w)\.net\b|\bdotnet\b|\bjava\b(?!\.\w)|\bjdk\b)", re.I
)
_ACCENTS: Final = re.compile("[\u0300-\u036f]")
_CONTRACTED: Final = re.compile(r"n['\u2019]t\b")


def plain_words(text: str) -> list[str]:
    return words_of(text if text.isascii() else _ACCENTS.sub("", unicodedata.normalize("NFKD", text)))


def question_words(question: str) -> list[str]:
    """Less the name of the language: every answer is in it."""
    return plain_words(_CONTRACTED.sub(" not", _NO_PART_OF_THE_TASK.sub(" ", question)))


def is_ignored(word: str) -> bool:
    return bool(_IGNORED.fullmatch(word))


def is_minor(term: str) -> bool:
    """It links the words that matter."""
    return bool(_MINOR.fullmatch(term))


@lru_cache(1 << 16)
def stem(word: str) -> str:
    """Empty for a word that is ignored."""
    return "" if is_ignored(word) else snowballstemmer.stemmer("english").stemWord(word)  # one is not safe to share


@lru_cache(1 << 14)
def stems(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(stem, plain_words(text))))


def question_stems(question: str) -> list[str]:
    return list(filter(None, map(stem, question_words(question))))


def phrases(terms: Sequence[str]) -> list[str]:
    """They tell `string to int` from `int to string`."""
    linked = ["to" if term == "into" else term for term in terms]
    return [f"{first} {second}" for first, second in pairwise(linked)]
