"""Dataclasses of arrays as bundle parts, which load with no work for each row, and small operations on them."""

import io
import zipfile
from collections.abc import Mapping
from dataclasses import fields
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from j2cs.mapping.bundle import Bundle

Array = NDArray[Any]
Weights = dict[int, float]  # a sparse vector
Features = dict[str, Array | float]  # an array has a value for each candidate, and a number describes the query

_Arrays = TypeVar("_Arrays")


def encode_arrays(arrays: Any) -> bytes:
    encoded = io.BytesIO()
    np.savez(encoded, **{field.name: getattr(arrays, field.name) for field in fields(arrays)})
    return encoded.getvalue()


def read_arrays(bundle: Bundle, part: str, kind: type[_Arrays]) -> _Arrays:
    with bundle.decoding(part) as encoded:
        try:
            with np.lib.npyio.NpzFile(io.BytesIO(encoded)) as stored:
                return kind(**stored)
        except (zipfile.BadZipFile, TypeError) as error:
            raise ValueError(str(error)) from error


def dense(weights: Mapping[int, float], size: int) -> Array:
    vector = np.zeros(size, np.float32)
    if weights:
        vector[list(weights)] = list(weights.values())
    return vector


def ranges(starts: Array, rows: Array) -> tuple[Array, Array]:
    """The numbers from `starts[row]` up to `starts[row + 1]` for all the rows, and where each row's begin."""
    first = starts[rows]
    lengths = starts[rows + 1] - first
    offsets = lengths.cumsum() - lengths
    shifts = (first - offsets).repeat(lengths)
    return np.arange(len(shifts)) + shifts, offsets


def highest(values: Array, count: int) -> Array:
    """The positions of the highest values, in no order."""
    return (-values).argpartition(count)[:count] if len(values) > count else np.arange(len(values))
