"""Directions at four bits a dimension, for vectors whose dimensions all vary alike."""

from statistics import NormalDist
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Codes = NDArray[np.uint8]

# Sixteen equally likely slices of a normal distribution. Such codes do not compress, so the bundle stores them as
# they are, and they load several times faster than the slightly more exact codes that would need inflating.
_EDGES = [NormalDist().inv_cdf(slice_ / 16) for slice_ in range(1, 16)]
LEVELS: Final[Floats] = (-16 * np.diff([0, *map(NormalDist().pdf, _EDGES), 0])).astype(np.float32)  # their means

_LEVELS_OF_BYTE = np.stack([np.tile(LEVELS, 16), np.repeat(LEVELS, 16)], axis=1)  # the low bits first, as in faiss


def quantised(vectors: Floats) -> Codes:
    slices = np.searchsorted(_EDGES, unit(vectors) * np.sqrt(vectors.shape[1])).astype(np.uint8)
    codes: Codes = slices[:, ::2] | slices[:, 1::2] << 4
    return codes


def dequantised(codes: Codes) -> Floats:
    """Of unit length."""
    return unit(_LEVELS_OF_BYTE.take(codes, axis=0).reshape(len(codes), 2 * codes.shape[1]))


def unit(vectors: NDArray[Any]) -> Floats:
    """A zero vector stays zero."""
    scaled: Floats = vectors / np.maximum(np.sqrt(np.vecdot(vectors, vectors))[..., None], 1e-9)
    return scaled.astype(np.float32, copy=False)
