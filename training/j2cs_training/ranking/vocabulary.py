"""Builds the lexicon."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import Final

import numpy as np

from j2cs.catalog.dotnet import KEYWORD_TYPES
from j2cs.catalog.store import Catalog
from j2cs.mapping.descriptions import Descriptions
from j2cs.mapping.ranking.arrays import Array
from j2cs.mapping.ranking.lexicon import Lexicon, lines, spelling
from j2cs.mapping.words import core, core_words, words

_NEIGHBOURS: Final = 24
_LEAST_COSINE: Final = 0.3
_SAME_STEM: Final = 0.85
_SHORTEST_STEM: Final = 4
_PRIMITIVES: Final = {keyword: type_id.removeprefix("System.").lower() for keyword, type_id in KEYWORD_TYPES.items()}
_MOST_SYNONYMY: Final = 0.95  # 1 is for the word itself


def build_lexicon(
    java: Catalog, dotnet: Catalog, descriptions: Descriptions, renamings: Mapping[tuple[str, str], float]
) -> Lexicon:
    """`renamings` has the votes of ports for each pair of a Java name and a .NET name."""
    java_names, dotnet_names = _names(java), _names(dotnet)
    parameters = {p.name for declaration in dotnet for member in declaration.members for p in member.parameters}
    forms = {form for name in dotnet_names for form in (core(name), "".join(words(name)))}
    names = ["", *sorted((forms | set(map(core, parameters))) - {""})]
    frequency = Counter(word for name in java_names | dotnet_names for word in set(words(name)))
    spelled = ["", *sorted(frequency)]
    numbers = {word: number for number, word in enumerate(spelled)}
    rarity = np.log(1 + frequency.total() / (10 + np.array([frequency[word] for word in spelled])))
    rarity[0] = 0
    in_dotnet = np.array(sorted({numbers[word] for name in dotnet_names for word in words(name)}))
    return Lexicon(
        lines(names),
        lines(spelled),
        (rarity / rarity.max()).astype(np.float32),
        np.array([spelling(name) for name in names], np.uint64).T.copy(),
        *_synonyms(spelled, in_dotnet, descriptions),
        *_translations(numbers, renamings),
    )


@cache
def simple_name(dotnet_id: str) -> str:
    return dotnet_id.rpartition(".")[2].partition("`")[0]


def _names(catalog: Catalog) -> set[str]:
    return {name for type_ in catalog for name in (simple_name(type_.id), *(member.name for member in type_.members))}


def _synonyms(spelled: list[str], in_dotnet: Array, descriptions: Descriptions) -> tuple[Array, Array]:
    vectors = np.array([descriptions.encode(word) for word in spelled])
    cosines = vectors @ vectors[in_dotnet].T
    columns = {spelled[word]: column for column, word in enumerate(in_dotnet.tolist())}
    for row, column in _same_stems(spelled, columns):
        cosines[row, column] = max(cosines[row, column], _SAME_STEM)
    nearest = np.argpartition(-cosines, _NEIGHBOURS, axis=1)[:, :_NEIGHBOURS]
    weights = _MOST_SYNONYMY * (np.take_along_axis(cosines, nearest, axis=1) - _LEAST_COSINE) / (1 - _LEAST_COSINE)
    # The word itself comes last, so that its weight is the one that stays.
    synonyms = np.column_stack([in_dotnet[nearest], np.arange(len(spelled))])
    weights = np.column_stack([weights.clip(0), np.arange(len(spelled)) > 0])
    return synonyms.astype(np.uint16), weights.astype(np.float16)


def _same_stems(spelled: list[str], columns: dict[str, int]) -> Iterator[tuple[int, int]]:
    """`millis` and `milliseconds`, `days` and `day`, and a primitive type under both its names."""
    stems = sorted(columns)
    for row, word in enumerate(spelled):
        stem = word.removesuffix("s")
        others = [stem, f"{word}s", _PRIMITIVES.get(word, "")]
        if len(stem) >= _SHORTEST_STEM:
            others += stems[bisect_left(stems, stem) : bisect_left(stems, f"{stem}~")]
        others += [word[:length] for length in range(_SHORTEST_STEM, len(word))]
        yield from ((row, columns[other]) for other in others if other in columns)


def _translations(numbers: dict[str, int], renamings: Mapping[tuple[str, str], float]) -> tuple[Array, Array]:
    counts: dict[int, dict[int, float]] = defaultdict(lambda: defaultdict(float))
    totals: dict[int, float] = defaultdict(float)

    def known(spelled: Iterable[str]) -> set[int]:
        return {numbers[word] for word in spelled if word in numbers}

    for (java, dotnet), votes in renamings.items():
        mine, theirs = known(core_words(java)), known(core_words(dotnet))
        weight = min(votes, votes**0.5)
        for word in mine:
            totals[word] += weight
        for word in mine - theirs:
            for other in theirs - mine:
                counts[word][other] += weight / max(len(mine - theirs), len(theirs - mine))
    translations, weights = (np.zeros((len(numbers), _NEIGHBOURS // 2), kind) for kind in (np.uint16, np.float16))
    for word, others in counts.items():
        best = sorted(others, key=lambda other: (-others[other], other))[: translations.shape[1]]
        translations[word, : len(best)] = best
        weights[word, : len(best)] = [(others[other] / (totals[word] + 1)) ** 0.5 for other in best]
    return translations, weights
