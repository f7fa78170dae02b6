"""Lists of numbers, one for each row, such as the terms of each document."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Final

import numpy as np

from j2cs.mapping.ranking.arrays import Array, ranges

_LARGE: Final = 48  # bags of this size are quicker to copy one by one


@dataclass(eq=False)
class Bags:
    sizes: Array
    items: Array

    @classmethod
    def of(cls, rows: Iterable[Collection[int]]) -> "Bags":
        listed = list(rows)
        sizes, items = np.fromiter(map(len, listed), np.int64), np.fromiter(chain.from_iterable(listed), np.int64)
        return cls(narrowed(sizes), narrowed(items))

    @classmethod
    def grouping(cls, rows: Array, items: Array, row_count: int) -> "Bags":
        """Each item in the bag of its row."""
        return cls(np.bincount(rows, minlength=row_count), items[np.argsort(rows, kind="stable")])

    def __len__(self) -> int:
        return len(self.sizes)

    @cached_property
    def starts(self) -> Array:
        return np.concatenate([[0], self.sizes.cumsum(dtype=np.int64)])

    @cached_property
    def rows(self) -> Array:
        """The row of each item."""
        return np.arange(len(self), dtype=np.int32).repeat(self.sizes)

    def at(self, row: int) -> Array:
        return self.items[self.starts[row] : self.starts[row + 1]]

    def take(self, rows: Array) -> "Bags":
        sizes = self.sizes[rows]
        if sizes.sum() <= _LARGE * len(rows):
            return Bags(sizes, self.items[ranges(self.starts, rows)[0]])
        bounds = zip(self.starts[rows].tolist(), self.starts[rows + 1].tolist(), strict=True)
        return Bags(sizes, np.concatenate([self.items[start:end] for start, end in bounds]))

    def inverted(self, item_count: int) -> "Bags":
        """For each item, the rows that have it."""
        return Bags.grouping(self.items, self.rows, item_count)

    def sums(self, values: Array) -> Array:
        """Of each bag, given a value for each item."""
        return self._reduced(np.add, values)

    def maxima(self, values: Array) -> Array:
        return self._reduced(np.maximum, values)

    def tally(self, rows: Array, weights: Array, item_count: int) -> Array:
        """For each item, the total weight of those of the rows that have it."""
        taken = self.take(rows)
        return np.bincount(taken.items, weights.repeat(taken.sizes), item_count).astype(np.float32)

    @cached_property
    def _filled(self) -> tuple[Array, Array]:
        rows = self.sizes.nonzero()[0]
        return rows, self.starts[rows]

    def _reduced(self, operation: np.ufunc, values: Array) -> Array:
        """Along the last axis. An empty bag gives 0."""
        filled, starts = self._filled
        reduced = np.zeros((*values.shape[:-1], len(self)), np.float32)
        reduced[..., filled] = operation.reduceat(values, starts, axis=-1)
        return reduced


def distinct(numbers: Array) -> Array:
    """Sorted. np.unique would import numpy.ma, which is slow."""
    ordered = np.sort(numbers)
    kept: Array = ordered[np.diff(ordered.astype(np.int64), prepend=-1) != 0]
    return kept


def narrowed(numbers: Array) -> Array:
    """Small to store, and quick to sort."""
    return numbers.astype(np.min_scalar_type(int(numbers.max(initial=0))))
