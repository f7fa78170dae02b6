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
        self.words = np.array([lexicon.words.get(word, 0) for word in spelled][:_MOST_WORDS] or [0])
        weights = np.where(self.words, lexicon.rarity[self.words], 1)
        self._weights = weights / weights.sum()
        rows = np.arange(len(self.words))[:, None]
        self.likeness = np.zeros((len(self.words), len(lexicon.rarity)), np.float32)
        self.likeness[rows, lexicon.synonyms[self.words]] = lexicon.synonym_weights[self.words]

    def recall(self, likeness: Array) -> Array:
        """The share of these words that a name has, from the likeness of each to each of the name's."""
        found: Array = self._weights @ likeness.max(axis=1)
        return found

    def precision(self, likeness: Array, their_words: Array) -> Array:
        weights = self._rarity[their_words]
        found: Array = (likeness.max(axis=0) * weights).sum(axis=0) / (weights.sum(axis=0) + 1e-6)
        return found

    def overlap(self, their_words: Array) -> Array:
        likeness = self.likeness[:, their_words]
        return (self.recall(likeness) + self.precision(likeness, their_words)) / 2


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

    def features(self, candidates: Array, sibling_names: list[int]) -> Features:
        lexicon, targets, phrase, query = self._lexicon, self._targets, self.phrase, self._query
        names, their_words = targets.name[candidates], targets.words[:, candidates]
        owner_words = targets.words[:, targets.owner[candidates]]
        likeness, owners_likeness = phrase.likeness[:, their_words], self.owner_phrase.likeness[:, owner_words]
        same = likeness == 1
        in_owner = phrase.likeness[:, owner_words]
        around = np.zeros(len(lexicon.rarity), np.float32)
        context = [lexicon.words.get(word, 0) for word in _words_around(query)]
        np.maximum.at(around, lexicon.synonyms[context].ravel(), lexicon.synonym_weights[context].ravel().astype("f"))
        is_sibling = np.zeros(len(lexicon.names), np.bool_)
        is_sibling[sibling_names] = True
        explained = np.maximum(likeness.max(axis=0), around[their_words])[None]
        my_bits = np.array(spelling(core(query.name)), np.uint64)[:, None]
        their_bits = lexicon.spellings[:, names]
        shared_bits = np.bitwise_count(their_bits & my_bits).sum(axis=0)
        return {
            "same name": names == self.name,
            "same whole name": targets.whole_name[candidates] == lexicon.names.get("".join(words(query.name)), -1),
            "name of a sibling": is_sibling[names] & (names != self.name),
            "words found": phrase.recall(same),
            "words explained": phrase.precision(same, their_words),
            "synonyms found": phrase.recall(likeness),
            "synonyms explained": phrase.precision(likeness, their_words),
            "found with owner": phrase.recall(np.maximum(likeness, in_owner)),
            "owner explained by name": phrase.precision(in_owner, owner_words),
            "explained by context": phrase.precision(explained, their_words),
            "first word": likeness[0, 0],
            "last word": likeness[-1].max(axis=0),
            "word count": (their_words > 0).sum(axis=0) / 4,
            "letters found": shared_bits / np.bitwise_count(my_bits).sum(),
            "letters explained": shared_bits / np.bitwise_count(their_bits).sum(axis=0),
            "owner words found": self.owner_phrase.recall(owners_likeness),
            "owner words explained": self.owner_phrase.precision(owners_likeness, owner_words),
            "owner first word": owners_likeness[0].max(axis=0),
            "owner last word": owners_likeness[-1].max(axis=0),
        }

    def translated(self, candidates: Array) -> Features:
        """The same comparison of words, allowing for how ports renamed them."""
        lexicon, mine, theirs = self._lexicon, self.phrase.words, self._targets.words[:, candidates]
        likeness = np.zeros_like(self.phrase.likeness)
        likeness[np.arange(len(mine))[:, None], lexicon.translations[mine]] = lexicon.translation_weights[mine]
        likeness = np.maximum(likeness[:, theirs], self.phrase.likeness[:, theirs] == 1)
        return {
            "translations found": self.phrase.recall(likeness),
            "translations explained": self.phrase.precision(likeness, theirs),
        }


def _words_around(query: Query) -> list[str]:
    """.NET often puts into a name what Java leaves to the types: `Field.getType` is `FieldInfo.FieldType`."""
    names = [query.type_name, query.name]
    if member := query.member:
        names += [parameter.name for parameter in member.parameters]
        names += [erased_name(ref).rpartition(".")[2] for ref in (member.type, *(p.type for p in member.parameters))]
    return [word for name in names for word in words(name)]
