"""How widely each type and overload is used in the corpus."""

from typing import Final

import msgspec

from j2cs.mapping.bundle import Bundle

JAVA_USAGE: Final = "java.usage"
DOTNET_USAGE: Final = "dotnet.usage"

Usage = dict[str, int]


def encode_usage(usage: Usage) -> bytes:
    return msgspec.msgpack.encode(usage, order="deterministic")


def read_usage(bundle: Bundle, part: str) -> Usage:
    with bundle.decoding(part) as encoded:
        return msgspec.msgpack.decode(encoded, type=Usage)
