"""Sums of uses and co-occurrences, which add up from repository to language."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from typing import Any, Final

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from scipy.sparse import coo_array, csc_array, csr_array

from j2cs_training.counts import WINDOW

_SEQUENCES_AT_ONCE: Final = 5000
_LEAST_FOLDED: Final = 2_000_000
_CLOSENESS: Final = np.arange(WINDOW, 0, -1) / WINDOW
_REACH: Final = np.tri(WINDOW + 1, WINDOW, -1) * _CLOSENESS  # row n is for a token that has n more in its sequence


class Tally:
    def __init__(self) -> None:
        self.numbers: dict[str, int] = {}  # each token's row and column
        self.uses: Counter[str] = Counter()
        self.statistics: Counter[str] = Counter()
        self.balanced_uses = np.zeros(0)
        self._parts = [coo_array((0, 0))]  # the sum so far, and what is still to be added to it

    def pairs(self) -> Any:
        """A sparse matrix. The row is the earlier token of a pair, and the column the later one."""
        size = len(self.numbers)
        data, rows, columns = map(np.concatenate, zip(*((p.data, p.row, p.col) for p in self._parts), strict=True))
        total = coo_array((data, (rows, columns)), (size, size)).tocsr()
        self._parts = [total.tocoo()]
        return total

    def add_sequences(self, sequences: Sequence[Sequence[str]], weights: Sequence[float]) -> None:
        for start in range(0, len(sequences), _SEQUENCES_AT_ONCE):
            batch = slice(start, start + _SEQUENCES_AT_ONCE)
            if flat := list(chain.from_iterable(sequences[batch])):
                self._number(dict.fromkeys(flat))
                tokens = np.fromiter(map(self.numbers.__getitem__, flat), np.int32, len(flat))
                lengths = np.fromiter(map(len, sequences[batch]), np.int64)
                weight = np.repeat(weights[batch], lengths)
                self.balanced_uses += np.bincount(tokens, weight, len(self.numbers))
                self._add_part(_window_pairs(tokens, lengths, weight, len(self.numbers)))

    def add(self, other: "Tally", weight: float = 1) -> None:
        """`weight` scales the balanced uses and the pairs. Plain counts stay plain."""
        self.uses.update(other.uses)
        self.statistics.update(other.statistics)
        renumbered = self._number(other.numbers)
        self.balanced_uses[renumbered] += other.balanced_uses * weight
        shape = len(self.numbers), len(self.numbers)
        for part in other._parts:
            self._add_part(coo_array((part.data * weight, (renumbered[part.row], renumbered[part.col])), shape))

    def _number(self, tokens: dict[str, Any]) -> NDArray[np.int32]:
        numbers = np.array([self.numbers.setdefault(token, len(self.numbers)) for token in tokens], np.int32)
        self.balanced_uses = np.pad(self.balanced_uses, (0, len(self.numbers) - len(self.balanced_uses)))
        return numbers

    def _add_part(self, part: Any) -> None:
        self._parts.append(part)
        # Only when the rest outweighs the sum, so that the time of all the additions grows no faster than the input.
        if sum(waiting.nnz for waiting in self._parts[1:]) > max(self._parts[0].nnz, _LEAST_FOLDED):
            self.pairs()


def _window_pairs(tokens: NDArray[Any], lengths: NDArray[Any], weights: NDArray[Any], size: int) -> Any:
    """A sparse product sums the windows of each token's places, which spares sorting ten pairs for each place."""
    count = len(tokens)
    places = np.arange(count + 1, dtype=np.int32)
    left = np.repeat(lengths.cumsum(), lengths) - places[1:]
    following = sliding_window_view(np.pad(tokens[1:], (0, WINDOW)), WINDOW)
    windows = csr_array((_REACH[np.minimum(left, WINDOW)].ravel(), following.ravel(), places * WINDOW), (count, size))
    return (csc_array((weights, tokens, places), (size, count)).tocsr() @ windows).tocoo()
