"""The aligned usage vectors: how a bundle holds them, and how they are searched."""

from dataclasses import dataclass
from typing import Any, Final

import faiss
import msgspec
import numpy as np
from numpy.typing import NDArray

from j2cs.mapping.bundle import Bundle
from j2cs.mapping.quantisation import unit

VECTORS: Final = "usage.vectors"
INDEX: Final = "usage.faiss"

Floats = NDArray[np.float32]

_CANDIDATES = 48  # nearest by cosine, to be ordered by CSLS


@dataclass(frozen=True, eq=False)
class Space:
    """One language's API families, most used first."""

    families: list[str]
    is_type: NDArray[np.bool_]
    vectors: Floats  # of unit length


@dataclass(frozen=True)
class Neighbour:
    family: str
    score: float  # CSLS, less a term that is the same for all neighbours


class _Stored(msgspec.Struct):
    java: list[str]
    java_codes: bytes  # int8, and not yet mapped, so that `j2cs evaluate` can align them afresh
    mapping: bytes  # float32
    dotnet: list[str]  # the rows of the index
    dotnet_is_type: bytes
    hubness: bytes  # float16


class AlignedVectors:
    def __init__(self, stored: _Stored, index: Any) -> None:
        if not isinstance(index, faiss.IndexScalarQuantizer) or index.ntotal != len(stored.dotnet):
            raise ValueError("the index belongs to other vectors")
        self._stored, self._index = stored, index
        self._rows = {name: row for row, name in enumerate(stored.java)}
        self._codes = np.frombuffer(stored.java_codes, np.int8).reshape(len(stored.java), index.d)
        self._mapping = np.frombuffer(stored.mapping, "<f4").reshape(index.d, index.d)
        self._is_type = np.frombuffer(stored.dotnet_is_type, np.bool_).reshape(index.ntotal)
        self._hubness = np.frombuffer(stored.hubness, "<f2").reshape(index.ntotal)
        if not (np.isfinite(self._mapping).all() and np.isfinite(self._hubness).all()):
            raise ValueError("not all values are numbers")
        self._searches = {wanted: _only(index, self._is_type == wanted) for wanted in (True, False)}

    @classmethod
    def build(cls, java: Space, dotnet: Space, mapping: Floats, hubness: Floats) -> "AlignedVectors":
        # Only a vector's direction counts, so each may fill the whole range of a byte.
        codes = np.rint(127 * java.vectors / np.abs(java.vectors).max(axis=1, keepdims=True)).astype(np.int8)
        index = faiss.IndexScalarQuantizer(len(mapping), faiss.ScalarQuantizer.QT_8bit, faiss.METRIC_INNER_PRODUCT)
        index.train(dotnet.vectors)
        index.add(dotnet.vectors)
        stored = _Stored(
            java=java.families,
            java_codes=codes.tobytes(),
            mapping=mapping.astype("<f4").tobytes(),
            dotnet=dotnet.families,
            dotnet_is_type=dotnet.is_type.tobytes(),
            hubness=hubness.astype("<f2").tobytes(),
        )
        return cls(stored, index)

    @classmethod
    def read(cls, bundle: Bundle) -> "AlignedVectors":
        with bundle.decoding(INDEX) as encoded:
            if not encoded.startswith(b"IxSQ"):  # some of faiss's other kinds name files for it to open
                raise ValueError("not a scalar quantiser")
            index = faiss.deserialize_index(np.frombuffer(encoded, np.uint8))
        with bundle.decoding(VECTORS) as encoded:
            return cls(msgspec.msgpack.decode(encoded, type=_Stored), index)

    def parts(self) -> dict[str, bytes]:
        return {VECTORS: msgspec.msgpack.encode(self._stored), INDEX: faiss.serialize_index(self._index).tobytes()}

    def __contains__(self, java_family: str) -> bool:
        return java_family in self._rows

    def nearest_rows(self, java_family: str) -> tuple[NDArray[np.int64], Floats]:
        """The rows of .NET types for a type and of members for a member, best first, and their CSLS scores."""
        query = _unit(self._codes[None, self._rows[java_family]]) @ self._mapping
        index, rows = self._searches[_is_java_type(java_family)]
        if not len(rows):
            return rows, np.zeros(0, np.float32)
        [cosines], [found] = index.search(query, min(_CANDIDATES, len(rows)))
        scores = 2 * cosines - self._hubness[rows[found]]
        order = np.argsort(-scores, kind="stable")
        return rows[found[order]], scores[order]

    def spaces(self) -> tuple[Space, Space]:
        """Java's and .NET's vectors as they were before alignment."""
        java = self._stored.java
        return (
            Space(java, np.array([_is_java_type(name) for name in java]), _unit(self._codes)),
            Space(self._stored.dotnet, self._is_type, _unit(self._index.reconstruct_n())),
        )


def _is_java_type(java_family: str) -> bool:
    return "#" not in java_family


def _only(index: Any, wanted: NDArray[np.bool_]) -> tuple[Any, NDArray[np.int64]]:
    """An index of the wanted rows, and their numbers. It is searched faster than the whole with a selector."""
    part: Any = faiss.clone_index(index)
    part.remove_ids(np.flatnonzero(~wanted))
    return part, np.flatnonzero(wanted)


def _unit(rows: NDArray[Any]) -> Floats:
    return unit(rows.astype(np.float32))
