"""Aligns the statements of a function with those of its port."""

from collections.abc import Callable, Iterator, Sequence
from typing import Final

import numpy as np
from numpy.typing import NDArray

from j2cs_training.corpus.shards import Statement

_LEAST_LIKENESS: Final = 0.3
_LENGTH_WEIGHT: Final = 0.25


def align_statements(
    java: Sequence[Statement], csharp: Sequence[Statement], likeness: Callable[[str, str], float]
) -> list[tuple[int, int]]:
    """The order-keeping pairs that are most alike in all. `likeness` compares two tokens, from 0 to 1."""
    (java_tokens, in_java), (csharp_tokens, in_csharp) = _bags(java), _bags(csharp)
    alike = np.array([[likeness(mine, theirs) for theirs in csharp_tokens] for mine in java_tokens], np.float32)
    java_found = in_java @ np.minimum(alike @ in_csharp.T, 1)
    csharp_found = np.minimum(in_java @ alike, 1) @ in_csharp.T
    shared = (java_found + csharp_found) / np.add.outer(in_java.sum(axis=1), in_csharp.sum(axis=1))
    lengths = [np.array([statement.end - statement.start for statement in side]) for side in (java, csharp)]
    length_ratio = np.minimum.outer(*lengths) / np.maximum.outer(*lengths)
    gains = (1 - _LENGTH_WEIGHT) * shared + _LENGTH_WEIGHT * length_ratio - _LEAST_LIKENESS
    return sorted(_best_path(gains))


def _bags(statements: Sequence[Statement]) -> tuple[list[str], NDArray[np.float32]]:
    columns: dict[str, int] = {}
    held = [[columns.setdefault(token, len(columns)) for token in statement.tokens] for statement in statements]
    bags = np.zeros((len(statements), len(columns)), np.float32)
    for row, tokens in enumerate(held):
        bags[row, tokens] = 1
    return list(columns), bags


def _best_path(gains: NDArray[np.floating]) -> Iterator[tuple[int, int]]:
    row, column = gains.shape
    totals = np.zeros((row + 1, column + 1))
    for above, gain in enumerate(gains):
        totals[above + 1, 1:] = np.maximum.accumulate(np.maximum(totals[above, 1:], totals[above, :-1] + gain))
    while row and column:
        if totals[row, column] == totals[row - 1, column]:
            row -= 1
        elif totals[row, column] == totals[row, column - 1]:
            column -= 1
        else:
            row, column = row - 1, column - 1
            yield row, column
