"""Vectors for what the documentation says of each API, with both languages and free text in one space."""

from collections.abc import Sequence
from functools import cached_property
from typing import Final

import faiss
import msgspec
import numpy as np
from numpy.typing import NDArray

from j2cs.catalog.java import short_name
from j2cs.mapping.bundle import Bundle
from j2cs.mapping.encoder import Encoder, name_text
from j2cs.mapping.families import family
from j2cs.mapping.quantisation import LEVELS, Codes, Floats, dequantised, quantised, unit
from j2cs.mapping.vectors import Neighbour

JAVA_TEXT: Final = "text.java"
DOTNET_TEXT: Final = "text.dotnet"
ENCODER: Final = "text.encoder"
PARTS: Final = (JAVA_TEXT, DOTNET_TEXT, ENCODER)

Rows = NDArray[np.int64]

# Overloads have much the same codes. Side by side they would be deflated, which saves little and slows loading.
_STRIDE = 1_000_003  # a prime, so that every row has a place of its own


class _Java(msgspec.Struct):
    # For each type, its first row, and what each row's id adds to the type's: a text is quicker to load than a list.
    types: dict[str, tuple[int, str]]
    width: int  # bytes a vector
    codes: memoryview
    stride: int = 1  # between the places of successive rows


class _Dotnet(msgspec.Struct):
    ids: list[str]
    type_count: int
    codes: memoryview


class _Pieces(msgspec.Struct):
    pieces: list[str]
    weights: memoryview  # float16
    codes: memoryview


class Descriptions:
    """Every vector is of unit length. Each part is read when it is first needed."""

    def __init__(self, bundle: Bundle) -> None:
        self._bundle = bundle

    def java_vector(self, java_id: str) -> Floats | None:
        """Without a parameter list, the id stands for all the overloads. None for an API that training never saw."""
        owner = java_id.partition("#")[0]
        endings, ending = self._endings(owner), java_id.removeprefix(owner)
        overloads = f"{family(ending)}("
        rows = [endings[ending]] if ending in endings else [endings[e] for e in endings if e.startswith(overloads)]
        return unit(self.java_vectors(rows).sum(axis=0)) if rows else None

    def java_members(self, java_type: str) -> tuple[list[str], Floats]:
        """The name and the vector of each overload that the type declares."""
        rows = {ending: row for ending, row in self._endings(java_type).items() if ending}
        return [ending[1:].partition("(")[0] for ending in rows], self.java_vectors(list(rows.values()))

    @cached_property
    def java_ids(self) -> list[str]:
        """The types and overloads by row."""
        return [owner + ending for owner, (_, endings) in self._java[0].types.items() for ending in endings.split("\n")]

    def search_java(self, vector: Floats, k: int) -> Rows:
        """The nearest Java types and overloads, roughly in order."""
        found: Rows = self._java_index.search(vector[None], k)[1][0]
        return found[found >= 0]

    def encode(self, text: str) -> Floats:
        """All zeros if the text has no word that the encoder can read."""
        return self._encoder.encode(text)

    def encode_name(self, java_id: str) -> Floats:
        """For an API of which only the name is known."""
        owner, _, member = family(java_id).partition("#")
        return self.encode(name_text(short_name(owner), member))

    @property
    def dotnet_ids(self) -> list[str]:
        """The families by row: the types, and then the members."""
        return self._dotnet[0].ids

    @cached_property
    def dotnet_rows(self) -> dict[str, int]:
        return dict(zip(self.dotnet_ids, range(len(self.dotnet_ids)), strict=True))

    def dotnet_vectors(self, rows: Sequence[int] | Rows) -> Floats:
        return dequantised(self._dotnet[1].take(np.asarray(rows, np.int64), axis=0))

    def nearest(self, vector: Floats, k: int, types: bool) -> list[Neighbour]:
        """The .NET types or member families, best first. The score is the cosine."""
        rows, cosines = self.nearest_rows(vector, k, types)
        return [Neighbour(self.dotnet_ids[row], cosine) for row, cosine in zip(rows, cosines.tolist(), strict=True)]

    def nearest_rows(self, vector: Floats, k: int, types: bool) -> tuple[Rows, Floats]:
        rows = self.search(vector, k, types)
        cosines = self.dotnet_vectors(rows) @ vector  # the index's own scores are rounded
        order = np.argsort(-cosines, kind="stable")
        return rows[order], cosines[order]

    def search(self, vector: Floats, k: int, types: bool) -> Rows:
        """The same rows, only roughly in order."""
        first, index = self._indexes[types]
        count = min(k, index.ntotal) if vector.any() else 0
        found = index.search(vector[None], count)[1][0] if count > 0 else np.empty(0, np.int64)
        rows: Rows = found[found >= 0] + first
        return rows

    def warm(self) -> None:
        """Loads now what the first answer would."""
        _ = self._java, self._indexes, self._encoder

    def _endings(self, java_type: str) -> dict[str, int]:
        """The rows of a type and its members, by what their ids add to the type's."""
        first, endings = self._java[0].types.get(java_type, (0, None))
        return {} if endings is None else {ending: row for row, ending in enumerate(endings.split("\n"), first)}

    def java_vectors(self, rows: list[int]) -> Floats:
        stored, codes = self._java
        return dequantised(codes[[row * stored.stride % len(codes) for row in rows]])

    @cached_property
    def _java(self) -> tuple[_Java, Codes]:
        with self._bundle.decoding(JAVA_TEXT) as encoded:
            stored = msgspec.msgpack.decode(encoded, type=_Java)
            return stored, np.frombuffer(stored.codes, np.uint8).reshape(-1, stored.width)

    @cached_property
    def _java_index(self) -> faiss.Index:
        stored, codes = self._java
        return _index(codes[np.arange(len(codes)) * stored.stride % len(codes)])

    @cached_property
    def _dotnet(self) -> tuple[_Dotnet, Codes]:
        with self._bundle.decoding(DOTNET_TEXT) as encoded:
            stored = msgspec.msgpack.decode(encoded, type=_Dotnet)
            return stored, np.frombuffer(stored.codes, np.uint8).reshape(len(stored.ids), -1)

    @cached_property
    def _indexes(self) -> dict[bool, tuple[int, faiss.Index]]:
        """For types and for members, with the first row of each."""
        stored, codes = self._dotnet
        count = stored.type_count
        return {True: (0, _index(codes[:count])), False: (count, _index(codes[count:]))}

    @cached_property
    def _encoder(self) -> Encoder:
        with self._bundle.decoding(ENCODER) as encoded:
            stored = msgspec.msgpack.decode(encoded, type=_Pieces)
            codes = np.frombuffer(stored.codes, np.uint8).reshape(len(stored.pieces), -1)
            return Encoder(stored.pieces, codes, np.frombuffer(stored.weights, "<f2"))


def java_part(ids: Sequence[str], vectors: Floats) -> bytes:
    by_type: dict[str, list[int]] = {}
    for row, api in enumerate(ids):
        by_type.setdefault(api.partition("#")[0], []).append(row)
    types: dict[str, tuple[int, str]] = {}
    order: list[int] = []
    for owner, rows in by_type.items():
        types[owner] = len(order), "\n".join(ids[row].removeprefix(owner) for row in rows)
        order += rows
    codes = quantised(vectors[order])[np.argsort(np.arange(len(order)) * _STRIDE % len(order))]
    return msgspec.msgpack.encode(_Java(types, codes.shape[1], codes.data, _STRIDE))


def dotnet_part(families: Sequence[str], type_count: int, vectors: Floats) -> bytes:
    """The types come first."""
    return msgspec.msgpack.encode(_Dotnet(list(families), type_count, quantised(vectors).data))


def encoder_part(pieces: Sequence[str], vectors: Floats) -> bytes:
    weights = np.linalg.norm(vectors, axis=1).astype("<f2")
    return msgspec.msgpack.encode(_Pieces(list(pieces), weights.data, quantised(vectors).data))


def _index(codes: Codes) -> faiss.Index:
    """A product quantiser with one dimension to each subspace has our codes, and faiss scans those fastest."""
    dimensions = 2 * codes.shape[1]
    index = faiss.IndexPQ(dimensions, dimensions, 4, faiss.METRIC_INNER_PRODUCT)
    faiss.copy_array_to_vector(np.tile(LEVELS, dimensions), index.pq.centroids)
    index.is_trained = True
    index.add_sa_codes(codes)
    return faiss.IndexPQFastScan(index)  # type: ignore[arg-type]  # faiss's stubs lack this form
