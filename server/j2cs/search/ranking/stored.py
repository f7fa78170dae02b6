"""Nested records of arrays as bytes."""

from typing import Any, TypeVar

import msgspec
import numpy as np

from j2cs.mapping.bundle import Bundle

_Record = TypeVar("_Record")


def encode_record(record: object) -> bytes:
    return msgspec.msgpack.encode(record, enc_hook=lambda array: (array.dtype.str, array.shape, array.tobytes()))


def decode_record(encoded: bytes, kind: type[_Record]) -> _Record:
    """Raises ValueError on damage."""
    return msgspec.msgpack.decode(encoded, type=kind, dec_hook=_array)


def read_record(bundle: Bundle, part: str, kind: type[_Record]) -> _Record:
    with bundle.decoding(part) as encoded:
        return decode_record(encoded, kind)


def _array(_: type, stored: Any) -> Any:
    dtype, shape, data = stored
    return np.frombuffer(data, dtype).reshape(shape)
