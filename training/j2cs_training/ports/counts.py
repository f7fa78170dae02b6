"""What was mined from ports."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import Final

import msgspec
from msgspec import Struct

from j2cs.catalog.dotnet import short_id

_CONVINCING_SHARE: Final = 0.3  # of a port's uses
_LEAST_OF_BEST: Final = 0.6  # of the votes of the Java API's favourite
_LEAST_OF_PORTS: Final = 0.12


class PortPair(Struct, frozen=True, array_like=True):
    java: str  # with its overload
    dotnet: str  # a full documentation id, or "" where the port used no .NET API for it
    shares: dict[int, float]  # for each port, the share of the Java API's uses there that became this


class PortCounts(Struct, frozen=True):
    ports: tuple[str, ...] = ()  # their C# repositories
    functions: int = 0  # pairs
    statements: int = 0  # pairs
    pairs: tuple[PortPair, ...] = ()  # sorted

    @classmethod
    def decode(cls, encoded: bytes) -> "PortCounts":
        return msgspec.msgpack.decode(encoded, type=cls) if encoded else cls()

    def encode(self) -> bytes:
        return msgspec.msgpack.encode(self)

    def agreed(self) -> Iterator[tuple[str, str, int]]:
        """The pairs that are more than noise, with the most used overload and the number of ports that agree."""
        for java, grouped in groupby(self.pairs, key=lambda pair: pair.java):
            pairs = list(grouped)
            ports = {port for pair in pairs for port in pair.shares}
            overloads = defaultdict(list)
            for pair in (pair for pair in pairs if pair.dotnet):
                overloads[short_id(pair.dotnet)].append(pair)
            votes = {api: sum(map(_votes, own)) for api, own in overloads.items()}
            least = max(0.4, _LEAST_OF_BEST * max(votes.values(), default=0), _LEAST_OF_PORTS * len(ports))
            for api, own in overloads.items():
                agreeing = {port for pair in own for port, share in pair.shares.items() if share >= _CONVINCING_SHARE}
                if agreeing and votes[api] >= least:
                    yield java, max(own, key=_votes).dotnet, len(agreeing)

    def joined(self, other: "PortCounts") -> "PortCounts":
        """With those of the other's ports that are not among these."""
        added = [name for name in other.ports if name not in self.ports]
        if not added:
            return self
        numbers = {other.ports.index(name): number for number, name in enumerate(added, len(self.ports))}
        shares = {(pair.java, pair.dotnet): pair.shares for pair in self.pairs}
        for pair in other.pairs:
            if theirs := {numbers[port]: share for port, share in pair.shares.items() if port in numbers}:
                shares[pair.java, pair.dotnet] = shares.get((pair.java, pair.dotnet), {}) | theirs
        pairs = tuple(PortPair(*key, shares[key]) for key in sorted(shares))
        return PortCounts((*self.ports, *added), self.functions, self.statements, pairs)


def _votes(pair: PortPair) -> float:
    return sum(pair.shares.values())
