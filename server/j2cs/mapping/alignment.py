"""What the word alignment of ports and that of descriptions have in common."""

import numpy as np

from j2cs.mapping.ranking.arrays import Array


def cells(heights: Array, widths: Array) -> tuple[Array, Array, Array]:
    """Every use on one side of a pair against every use on its other side: the pair, and the numbers of the uses."""
    sizes = heights * widths
    pair_of = np.repeat(np.arange(len(sizes)), sizes)
    rows, columns = np.divmod(np.arange(len(pair_of)) - (sizes.cumsum() - sizes)[pair_of], widths[pair_of])
    return pair_of, (heights.cumsum() - heights)[pair_of] + rows, (widths.cumsum() - widths)[pair_of] + columns


def shares(weights: Array, use_of: Array, unlinked: Array | float) -> Array:
    """Model 1's expectation step: each cell's share in explaining its use, which may also have no counterpart."""
    totals = np.bincount(use_of, weights, np.size(unlinked)) + unlinked
    own: Array = weights / totals[use_of]
    return own
