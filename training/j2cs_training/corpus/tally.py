"""Sums of uses and co-occurrences, which add up from shard to repository to language."""

from collections import Counter
from collections.abc import Container, Sequence
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_array, csr_array

from j2cs_training.counts import WINDOW


class Tally:
    def __init__(self) -> None:
        self.numbers: dict[str, int] = {}  # each token's row and column
        self.uses: Counter[str] = Counter()
        self.statistics: Counter[str] = Counter()
        self.balanced_uses = np.zeros(0)
        # The row is the earlier token of a pair, and the column the later one.
        self.all_pairs = csr_array((0, 0))
        self.api_pairs = csr_array((0, 0))

    def add_sequences(
        self, sequences: Sequence[Sequence[str]], weights: Sequence[float], syntax: Container[str]
    ) -> None:
        flat = list(chain.from_iterable(sequences))
        part = Tally()
        part.numbers = {token: number for number, token in enumerate(dict.fromkeys(flat))}
        size = len(part.numbers)
        tokens = np.fromiter(map(part.numbers.__getitem__, flat), np.int64, len(flat))
        owners = np.repeat(np.arange(len(sequences)), np.array([len(sequence) for sequence in sequences], np.int64))
        weight = np.array(weights)[owners]
        api = np.array([token not in syntax for token in part.numbers], bool)[tokens]
        part.balanced_uses = np.bincount(tokens, weight, size).astype(np.float64)
        part.all_pairs = _window_pairs(tokens, owners, weight, size)
        part.api_pairs = _window_pairs(tokens[api], owners[api], weight[api], size)
        self.add(part)

    def add(self, other: "Tally", weight: float = 1) -> None:
        """`weight` scales the balanced uses and the pairs. Plain counts stay plain."""
        self.uses.update(other.uses)
        self.statistics.update(other.statistics)
        renumbered = np.array([self.numbers.setdefault(token, len(self.numbers)) for token in other.numbers], np.int32)
        size = len(self.numbers)
        self.balanced_uses = np.pad(self.balanced_uses, (0, size - len(self.balanced_uses)))
        self.balanced_uses[renumbered] += other.balanced_uses * weight

        def added(mine: Any, theirs: Any) -> Any:
            mine.resize(size, size)
            cells = theirs.tocoo()
            return mine + coo_array((cells.data * weight, (renumbered[cells.row], renumbered[cells.col])), mine.shape)

        self.all_pairs = added(self.all_pairs, other.all_pairs)
        self.api_pairs = added(self.api_pairs, other.api_pairs)


def _window_pairs(tokens: NDArray[Any], owners: NDArray[Any], weights: NDArray[Any], size: int) -> Any:
    # One shard's vocabulary is small enough for a dense matrix, which spares sorting ten pairs for each token.
    cells = np.zeros(size * size)
    for distance in range(1, WINDOW + 1):
        first = np.flatnonzero(owners[:-distance] == owners[distance:])
        closeness = (WINDOW + 1 - distance) / WINDOW
        np.add.at(cells, tokens[first] * size + tokens[first + distance], weights[first] * closeness)
    return csr_array(cells.reshape(size, size))
