"""A library that a model knows beside the JDK and the .NET base library."""

import zlib
from functools import cached_property

import msgspec
from msgspec import Struct


class Counterpart(Struct, frozen=True, array_like=True):
    id: str  # a .NET documentation id
    confidence: float
    evidence: str


Mappings = dict[str, list[Counterpart]]  # by Java id, best first


class Library(Struct, eq=False, dict=True, kw_only=True):
    """Either side may be empty. The tables are packed, so that opening a model reads none of them."""

    name: str
    package: str = ""  # on NuGet, if its .NET types need one
    docs: str = ""  # the address of their documentation, with `{id}` for an API
    is_shipped: bool = False  # the default model has it, so a project that has its source is not about to replace it
    java: bytes  # encoded catalogs
    dotnet: bytes
    packed_summaries: bytes
    packed_mappings: bytes
    packed_recipes: bytes = b""

    @cached_property
    def summaries(self) -> dict[str, str]:
        """Of the .NET APIs, by id."""
        return msgspec.msgpack.decode(zlib.decompress(self.packed_summaries), type=dict[str, str])

    @cached_property
    def mappings(self) -> Mappings:
        """An API that is not here is answered from the .NET base library."""
        return msgspec.msgpack.decode(zlib.decompress(self.packed_mappings), type=Mappings)

    @cached_property
    def recipes(self) -> dict[str, str]:
        """For each Java type whose port is certain, the recipes of the members that it kept as they were."""
        unpacked = zlib.decompress(self.packed_recipes) if self.packed_recipes else b"\x80"
        return msgspec.msgpack.decode(unpacked, type=dict[str, str])


def packed(table: dict[str, str] | Mappings) -> bytes:
    return zlib.compress(msgspec.msgpack.encode(table, order="deterministic"), 9)
