"""How alike the names of a query and its candidates are."""

from collections.abc import Iterable
from typing import Final

import numpy as np

from j2cs.catalog.java import erased_name
from j2cs.mapping.ranking.arrays import Array, Features, ranges
from j2cs.mapping.ranking.lexicon import Lexicon, spelling
from j2cs.mapping.ranking.queries import Query
from j2cs.mapping.ranking.targets import Targets
from j2cs.mapping.words import core, core_words, words

_MOST_WORDS: Final = 8


class Phrase:
    """Some Java words, and how like each of them every word of the lexicon is."""

    def __init__(self, lexicon: Lexicon, spelled: Iterable[str]) -> None:
        self._rarity = lexicon.rarity
        self.words = [lexicon.words.get(word, 0) for word in spelled][:_MOST_WORDS] or [0]
        weights = [float(lexicon.rarity[word]) or 1 for word in self.words]
        self._weights = np.array([weight / sum(weights) for weight in weights], np.float32)
        self._likeness = _likeness(self.words, lexicon.synonyms, lexicon.synonym_weights)

    def likeness(self, their_words: Array) -> Array:
        """Of each of these words to each word of each name."""
        return self._likeness.take(their_words, axis=1)

    def recall(self, likeness: Array) -> Array:
        """The share of these words that each name has."""
        found: Array = self._weights @ likeness.max(axis=-2)
        return found

    def overlap(self, their_words: Array) -> Array:
        likeness = self.likeness(their_words)
        explained = (likeness.max(axis=0) * _shares(self._rarity, their_words)).sum(axis=0)
        mean: Array = (self.recall(likeness) + explained) / 2
        return mean


class Naming:
    def __init__(self, lexicon: Lexicon, targets: Targets, query: Query) -> None:
        self._lexicon, self._targets, self._query = lexicon, targets, query
        self.name = lexicon.names.get(core(query.name), 0)
        self.phrase = Phrase(lexicon, core_words(query.name))
        self.owner_phrase = Phrase(lexicon, words(query.type_name))

    def namesakes(self, other_names: Iterable[int]) -> Array:
        """The targets with the query's name, or one of the others."""
        rows, _ = ranges(self._targets.name_starts, np.array([self.name, *other_names]))
        found: Array = self._targets.by_name[rows]
        return found

    def features(self, candidates: Array, sibling_names: list[int]) -> tuple[Features, Features]:
        """By the words alone, and allowing for how ports renamed them."""
        lexicon, targets, phrase, query = self._lexicon, self._targets, self.phrase, self._query
        names = targets.name[candidates]
        their_words = targets.words.take(candidates, axis=1)
        owner_words = targets.words.take(targets.owner[candidates], axis=1)
        alike, in_owner = phrase.likeness(their_words), phrase.likeness(owner_words)
        owners_alike = self.owner_phrase.likeness(owner_words)
        same = alike == 1
        translated = _likeness(phrase.words, lexicon.translations, lexicon.translation_weights).take(their_words, 1)
        # Several comparisons go through numpy at once, since its calls cost more than its sums.
        compared = np.array([same, alike, np.maximum(translated, same), np.maximum(alike, in_owner)])
        found, best = phrase.recall(compared), compared.max(axis=1)
        around = np.zeros(len(lexicon.rarity), np.float32)
        context = np.array([lexicon.words.get(word, 0) for word in _words_around(query)], np.intp)
        np.maximum.at(around, lexicon.synonyms[context].ravel(), lexicon.synonym_weights[context].ravel().astype("f"))
        best[3] = np.maximum(best[1], around.take(their_words))
        explained = (best * _shares(lexicon.rarity, their_words)).sum(axis=1)
        best_in_owner = np.array([in_owner.max(axis=0), owners_alike.max(axis=0)])
        owner_explained = (best_in_owner * _shares(lexicon.rarity, owner_words)).sum(axis=1)

        is_sibling = np.zeros(len(lexicon.names), np.bool_)
        is_sibling[sibling_names] = True
        is_sibling[self.name] = False
        my_bits, their_bits = spelling(core(query.name)), lexicon.spellings.take(names, axis=1)
        shared_bits = np.bitwise_count(their_bits & np.array(my_bits, np.uint64)[:, None]).sum(axis=0)
        by_words: Features = {
            "same name": names == self.name,
            "same whole name": targets.whole_name[candidates] == lexicon.names.get("".join(words(query.name)), -1),
            "name of a sibling": is_sibling[names],
            "words found": found[0],
            "words explained": explained[0],
            "synonyms found": found[1],
            "synonyms explained": explained[1],
            "found with owner": found[3],
            "owner explained by name": owner_explained[0],
            "explained by context": explained[3],
            "first word": alike[0, 0],
            "last word": alike[-1].max(axis=0),
            "word count": (their_words > 0).sum(axis=0) / 4,
            "letters found": shared_bits / sum(half.bit_count() for half in my_bits),
            "letters explained": shared_bits / np.bitwise_count(their_bits).sum(axis=0),
            "owner words found": self.owner_phrase.recall(owners_alike),
            "owner words explained": owner_explained[1],
            "owner first word": owners_alike[0].max(axis=0),
            "owner last word": owners_alike[-1].max(axis=0),
        }
        return by_words, {"translations found": found[2], "translations explained": explained[2]}


def _likeness(own: list[int], neighbours: Array, weights: Array) -> Array:
    likeness = np.zeros((len(own), len(neighbours)), np.float32)
    for row, word in zip(likeness, own, strict=True):
        row.put(neighbours[word], weights[word])
    return likeness


def _shares(rarity: Array, their_words: Array) -> Array:
    """How much of each name each of its words is."""
    weights = rarity.take(their_words)
    shares: Array = weights / (weights.sum(axis=0) + np.float32(1e-6))
    return shares


def _words_around(query: Query) -> list[str]:
    """.NET often puts into a name what Java leaves to the types: `Field.getType` is `FieldInfo.FieldType`."""
    names = [query.type_name, query.name]
    if member := query.member:
        names += [parameter.name for parameter in member.parameters]
        names += [erased_name(ref).rpartition(".")[2] for ref in (member.type, *(p.type for p in member.parameters))]
    return [word for name in names for word in words(name)]
