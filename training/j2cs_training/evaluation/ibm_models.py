"""IBM Models 1 and 2 as the Function Assistant paper has them: one direction, its own tokens, and no smoothing."""

from collections.abc import Sequence
from typing import Final

import numpy as np
from scipy import sparse

from j2cs.mapping.alignment import cells, shares
from j2cs.mapping.ranking.arrays import Array
from j2cs.search.ranking.bags import Bags
from j2cs.search.ranking.translation import expectation_maximisation

_ROUNDS: Final = 5
_FLOOR: Final = 1e-12
_LONGEST: Final = 40  # later places in a text or a signature count as this one


class IbmModel:
    def __init__(self, pairs: Sequence[tuple[str, str]], signatures: Sequence[str], *, positions: bool) -> None:
        """`pairs` has texts and their signatures. With `positions`, it is Model 2."""
        self._words: dict[str, int] = {}
        symbols: dict[str, int] = {}
        texts = _numbered([text.lower().split() for text, _ in pairs], self._words)
        taught = _numbered([["", *signature.lower().split()] for _, signature in pairs], symbols)  # "" is NULL
        self._signatures = _numbered([["", *signature.lower().split()] for signature in signatures], symbols)
        _, word_use, symbol_use = cells(texts.sizes.astype(np.int64), taught.sizes.astype(np.int64))
        codes = texts.items[word_use].astype(np.int64) * len(symbols) + taught.items[symbol_use]
        found, pair_of = np.unique(codes, return_inverse=True)
        word_of, symbol_of = np.divmod(found, len(symbols))
        linked = np.zeros(len(texts.items))
        chances = expectation_maximisation(pair_of, word_use, symbol_of, linked, rounds=_ROUNDS)

        # The chance of a symbol's place, given the word's place and the signature's length
        self._places = np.ones((_LONGEST + 1,) * 3) / np.maximum(np.arange(_LONGEST + 1), 1)[:, None]
        where = _places(texts)[word_use], _lengths(taught)[symbol_use], _places(taught)[symbol_use]
        for _ in range(_ROUNDS * positions):
            believed = shares(chances[pair_of] * self._places[where], word_use, linked + _FLOOR)
            counts = np.bincount(pair_of, believed)
            chances = counts / (np.bincount(symbol_of, counts)[symbol_of] + _FLOOR)
            places = np.zeros_like(self._places)
            np.add.at(places, where, believed)
            even = 1 / np.maximum(np.arange(_LONGEST + 1), 1)[:, None]
            self._places = (places + even) / (places.sum(axis=2, keepdims=True) + 1)
        self._table = sparse.csr_array((chances, (word_of, symbol_of)), (len(self._words), len(symbols)))
        bags = self._signatures
        self._mixtures = [
            sparse.csr_array(
                (places[_lengths(bags), _places(bags)], bags.items.astype(np.int32), bags.starts),
                (len(bags), len(symbols)),
            )
            for places in self._places
        ]

    def scores(self, text: str) -> Array:
        """The rank decoder: the logarithm of the text's chance under each signature. Unknown words are passed over."""
        known = [(place, self._words[word]) for place, word in enumerate(text.lower().split()) if word in self._words]
        scores = np.zeros(len(self._signatures))
        for (place, _), chances in zip(known, self._table[[word for _, word in known]].toarray(), strict=True):
            scores += np.log(self._mixtures[min(place, _LONGEST)] @ chances + _FLOOR)
        return scores


def _numbered(rows: list[list[str]], numbers: dict[str, int]) -> Bags:
    return Bags.of([numbers.setdefault(token, len(numbers)) for token in row] for row in rows)


def _places(bags: Bags) -> Array:
    places: Array = np.minimum(np.arange(len(bags.items)) - bags.starts[bags.rows], _LONGEST)
    return places


def _lengths(bags: Bags) -> Array:
    lengths: Array = np.minimum(bags.sizes[bags.rows], _LONGEST)
    return lengths
