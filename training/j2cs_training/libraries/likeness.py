"""How alike two names, two comments or two pieces of code are."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Final, TypeVar

from j2cs.mapping.words import words

Bag = dict[str, float]
_Key = TypeVar("_Key")

_TOKEN: Final = re.compile(r"[A-Za-z_]\w*|\d\w*")
_ENOUGH_WEIGHT: Final = 6.0  # a text that says less than about one rare word is not trusted in full
_ONE_SIDED: Final = frozenset(  # what one language writes and the other does not
    [
        "this",
        "final",
        "var",
        "get",
        "set",
        "is",
        "value",
        "throw",
        "create",
        "super",
        "base",
        "boolean",
        "bool",
        "foreach",
        "for",
        "in",
        "null",
        "return",
        "the",
        "a",
        "an",
        "of",
        "readonly",
        "const",
        "override",
        "virtual",
        "public",
        "private",
        "protected",
        "static",
        "param",
        "summary",
    ]
)
_IN_CSHARP: Final = {
    "new": "create",
    "iterator": "enumerator",
    "charset": "encoding",
    "size": "count",
    "locale": "culture",
}


@lru_cache(maxsize=1 << 16)
def stems(name: str) -> tuple[str, ...]:
    """A name's words, in the singular and as C# would say them."""
    singular = (word[:-1] if len(word) > 3 and word[-1] == "s" and word[-2] != "s" else word for word in words(name))
    return tuple(_IN_CSHARP.get(word, word) for word in singular)


@lru_cache(maxsize=1 << 16)
def spelled(name: str) -> str:
    """The same for `MAX_SIZE` and `MaxSize`, and for `Reader` and `IReader`."""
    return "".join(character for character in re.sub(r"^I(?=[A-Z][a-z])", "", name).lower() if character.isalnum())


def word_overlap(mine: Iterable[str], theirs: Iterable[str]) -> float:
    """From 0 to 1. An abbreviation counts for most of its word: `max` and `maximum`."""
    first, second = set(mine), set(theirs)
    shared = first & second
    shortened = sum(any(_abbreviates(word, other) for other in second - shared) for word in first - shared)
    return min(1, 2 * (len(shared) + 0.8 * shortened) / max(1, len(first) + len(second)))


def bags(texts: Mapping[_Key, str]) -> dict[_Key, Bag]:
    """Of at most unit length, with rare words counting most."""
    counts = {
        key: Counter(word for token in _TOKEN.findall(text) for word in stems(token) or (token.lower(),))
        for key, text in texts.items()
    }
    holders = Counter(word for counted in counts.values() for word in counted)
    rarity = {word: math.log((len(counts) + 50) / holders[word]) for word in holders if word not in _ONE_SIDED}
    found = {}
    for key, counted in counts.items():
        weights = {word: rarity[word] * (1 + math.log(count)) for word, count in counted.items() if word in rarity}
        length = max(math.hypot(*weights.values()), _ENOUGH_WEIGHT)
        found[key] = {word: weight / length for word, weight in weights.items()}
    return found


def cosine(mine: Bag | None, theirs: Bag | None) -> float:
    return sum(mine[word] * theirs[word] for word in mine.keys() & theirs.keys()) if mine and theirs else 0


def shares(log_odds: list[float]) -> list[float]:
    """The chance of each of some rivals, where the log odds are against none of them being right."""
    total = 1 + sum(map(math.exp, log_odds))
    return [math.exp(each) / total for each in log_odds]


def _abbreviates(word: str, other: str) -> bool:
    short, long = sorted((word, other), key=len)
    return len(short) > 2 and long.startswith(short) and not long[-1].isdigit()
