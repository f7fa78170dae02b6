"""A catalog: every type of one platform, each decoded when it is first asked for."""

import zlib
from collections.abc import Iterable, Iterator, KeysView

import msgspec

from j2cs.catalog.declarations import TypeDeclaration

_TYPE_DECODER = msgspec.msgpack.Decoder(TypeDeclaration)


def encode_catalog(types: Iterable[TypeDeclaration]) -> bytes:
    """Each type is compressed alone, so that opening a catalog inflates none of them."""
    packed = {declaration.id: zlib.compress(msgspec.msgpack.encode(declaration), 9) for declaration in types}
    return msgspec.msgpack.encode(packed, order="deterministic")


class Catalog:
    def __init__(self, encoded: bytes) -> None:
        self.encoded = encoded
        self._raw = msgspec.msgpack.decode(encoded, type=dict[str, memoryview])
        self._decoded: dict[str, TypeDeclaration] = {}

    def __contains__(self, type_id: str) -> bool:
        return type_id in self._raw

    def __iter__(self) -> Iterator[TypeDeclaration]:
        return (self[type_id] for type_id in self._raw)

    def __getitem__(self, type_id: str) -> TypeDeclaration:
        if (declaration := self._decoded.get(type_id)) is None:
            declaration = self._decoded[type_id] = _TYPE_DECODER.decode(zlib.decompress(self._raw[type_id]))
        return declaration

    def get(self, type_id: str) -> TypeDeclaration | None:
        return self[type_id] if type_id in self._raw else None

    @property
    def type_ids(self) -> KeysView[str]:
        return self._raw.keys()
