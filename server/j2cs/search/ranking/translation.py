"""How the symbols of signatures turn into the words of descriptions, and back: IBM Model 1 and a rank decoder."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Final

import numpy as np

from j2cs.mapping.alignment import cells, shares
from j2cs.mapping.ranking.arrays import Array, ranges
from j2cs.search.ranking.bags import Bags, narrowed

_ROUNDS: Final = 5
_UNLINKED: Final = 0.3  # the weight of a term's coming from the language at large, against 1 for the other side
_LEAST_GAIN: Final = 1.5  # that a symbol gives a word; under it are mostly those that every signature has
_REMEMBERED: Final = 48  # words: the common ones are the slowest, and a question that is being typed keeps its own
_STEPS: Final = 16  # of a stored chance, for each factor of e
_CHANCES: Final = np.append(np.exp(-np.arange(255) / _STEPS), 0).astype(np.float32)


@dataclass(eq=False)
class Table:
    symbols: Bags  # for each word, those that it goes with
    forward: Array  # for each of those, the chance of the word, given the symbol
    backward: Array  # and of the symbol, given the word
    word_shares: Array
    symbol_shares: Array

    @classmethod
    def joined(cls, tables: list["Table"]) -> "Table":
        """One in which each table's symbols are numbered after those of the tables before it."""
        count, word_count = len(tables[0].symbol_shares), len(tables[0].symbols)
        words = np.concatenate([table.symbols.rows for table in tables])
        symbols = np.concatenate([table.symbols.items.astype(np.int32) + n * count for n, table in enumerate(tables)])
        order = np.argsort(words, kind="stable")
        return cls(
            Bags(np.bincount(words, minlength=word_count), symbols[order]),
            np.concatenate([table.forward for table in tables])[order],
            np.concatenate([table.backward for table in tables])[order],
            _coded(np.mean([_CHANCES[table.word_shares] for table in tables], axis=0)),
            np.concatenate([table.symbol_shares for table in tables]),
        )


def learn_table(texts: Bags, signatures: Bags, term_count: int, least: float, smoothing: float = 1.0) -> Table:
    """Model 1 in both directions. A pair is dropped if both of its chances are under `least`."""
    _, word_use, symbol_use = cells(texts.sizes.astype(np.int64), signatures.sizes.astype(np.int64))
    codes = texts.items[word_use].astype(np.int64) * term_count + signatures.items[symbol_use]
    pairs, pair_of = np.unique(codes, return_inverse=True)
    words, symbols = np.divmod(pairs, term_count)
    word_shares, symbol_shares = (_frequencies(bags.items, term_count) for bags in (texts, signatures))
    # As if each side had been seen a few times more, with nothing in particular: once is not always.
    forward = expectation_maximisation(
        pair_of, word_use, symbols, _UNLINKED * word_shares[texts.items] * signatures.sizes[texts.rows], smoothing
    )
    backward = expectation_maximisation(
        pair_of,
        symbol_use,
        words,
        _UNLINKED * symbol_shares[signatures.items] * texts.sizes[signatures.rows],
        smoothing,
    )
    kept = np.maximum(forward, backward) >= least
    return Table(
        Bags(narrowed(np.bincount(words[kept], minlength=term_count)), narrowed(symbols[kept])),
        *map(_coded, (forward[kept], backward[kept], word_shares, symbol_shares)),
    )


def expectation_maximisation(
    pair_of: Array, use_of: Array, source_of: Array, unlinked: Array, smoothing: float = 0, rounds: int = _ROUNDS
) -> Array:
    """The chance of each pair's target, given its source.

    Each cell is one way to explain a use of a target, with a pair. `unlinked` is each use's chance with no pair.
    """
    chances = np.full(len(source_of), 0.01)
    for _ in range(rounds):
        counts = np.bincount(pair_of, shares(chances[pair_of], use_of, unlinked), len(source_of))
        chances = counts / (np.bincount(source_of, counts)[source_of] + smoothing)
    return chances


class Decoder:
    """Scores every signature. Scores are logarithms of how much likelier one side becomes, given the other."""

    def __init__(self, table: Table, signatures: Bags, postings: Bags | None = None) -> None:
        self.table, self.signatures = table, signatures
        self.postings = postings or signatures.inverted(len(table.symbol_shares))
        self._word = lru_cache(_REMEMBERED)(self._scores)

    @cached_property
    def _weights(self) -> Array:
        weights: Array = (1 / _UNLINKED / np.maximum(self.signatures.sizes, 1)).astype(np.float32)
        return weights

    def words(self, words: Array) -> Array:
        """For each word and each signature."""
        scores = np.empty((len(words), len(self.signatures)), np.float32)
        for row, word in enumerate(words.tolist()):
            scores[row] = self._word(word)
        return scores

    def symbols(self, words: Array, symbols: Array) -> tuple[Array, Array]:
        """For each of the symbols: its score, and how many times the words are expected to give it."""
        table = self.table
        entries = ranges(table.symbols.starts, words)[0]
        expected = np.bincount(
            table.symbols.items[entries], _CHANCES[table.backward[entries]], len(table.symbol_shares)
        )[symbols]
        return np.log1p(expected / (_UNLINKED * max(len(words), 1)) / _CHANCES[table.symbol_shares[symbols]]), expected

    def _scores(self, word: int) -> Array:
        table = self.table
        entries = slice(*table.symbols.starts[word : word + 2])
        gains = _CHANCES[table.forward[entries]] / _CHANCES[table.word_shares[word]]
        telling = gains > _LEAST_GAIN
        found = self.postings.take(table.symbols.items[entries][telling])
        scores = np.zeros(len(self.signatures), np.float32)
        np.add.at(scores, found.items, gains[telling].repeat(found.sizes))
        scores *= self._weights
        scores += 1
        return np.log(scores, out=scores)


def _frequencies(items: Array, count: int) -> Array:
    return (np.bincount(items, minlength=count) + 1) / (len(items) + 1000)


def _coded(chances: Array) -> Array:
    codes: Array = (-_STEPS * np.log(np.maximum(chances, 1e-9))).round().clip(0, 254).astype(np.uint8)
    return codes
