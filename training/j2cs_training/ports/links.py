"""Links the APIs of parallel pieces of code: IBM Model 1 in both directions, trained to agree."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Final, NamedTuple

import numpy as np

from j2cs.catalog.dotnet import short_id
from j2cs.mapping.alignment import cells, shares
from j2cs.mapping.families import family
from j2cs.mapping.words import core_words

_ROUNDS: Final = 8
_UNLINKED: Final = 0.01  # the weight of an API's having no counterpart in its piece
_SMOOTHING: Final = 1.0  # keeps an API that is seen once from explaining everything beside it
_NAME_PRIOR: Final = 4.0
_LEAST_BELIEF: Final = 0.2


class Piece(NamedTuple):
    """The members, or else the types, that a statement or a function uses and that its port uses."""

    port: int
    java: tuple[str, ...]
    dotnet: tuple[str, ...]


class Link(NamedTuple):
    port: int
    java: str
    dotnet: str
    belief: float


def link(pieces: Sequence[Piece]) -> Iterator[Link]:
    pieces = [piece for piece in pieces if piece.java and piece.dotnet]
    if not pieces:
        return
    java_ids = [api for piece in pieces for api in piece.java]
    dotnet_ids = [api for piece in pieces for api in piece.dotnet]
    piece_of, java_use, dotnet_use = cells(*np.array([(len(piece.java), len(piece.dotnet)) for piece in pieces]).T)
    java_families, java_of = np.unique([family(api) for api in java_ids], return_inverse=True)
    dotnet_families, dotnet_of = np.unique([short_id(api) for api in dotnet_ids], return_inverse=True)
    codes, pair_of = np.unique(java_of[java_use] * len(dotnet_families) + dotnet_of[dotnet_use], return_inverse=True)
    java, dotnet = np.divmod(codes, len(dotnet_families))
    names = zip(java_families[java].tolist(), dotnet_families[dotnet].tolist(), strict=True)
    prior = 1 + _NAME_PRIOR * np.array([name_overlap(*pair) for pair in names])

    ports = np.array([piece.port for piece in pieces])[piece_of]
    _, in_port, repeats = np.unique(ports * len(codes) + pair_of, return_inverse=True, return_counts=True)
    weights = repeats[in_port] ** -0.5  # what one port repeats is not new evidence
    java_uses, dotnet_uses = (
        np.bincount(api_of[use], weights / np.bincount(use)[use])
        for api_of, use in ((java_of, java_use), (dotnet_of, dotnet_use))
    )
    forward = backward = prior
    for _ in range(_ROUNDS):
        agreed = shares(forward[pair_of], dotnet_use, _UNLINKED) * shares(backward[pair_of], java_use, _UNLINKED)
        beliefs = np.sqrt(agreed)
        counts = prior * np.bincount(pair_of, weights * beliefs**2)
        forward, backward = counts / (java_uses[java] + _SMOOTHING), counts / (dotnet_uses[dotnet] + _SMOOTHING)
    for cell in np.flatnonzero(beliefs >= _LEAST_BELIEF):
        yield Link(int(ports[cell]), java_ids[java_use[cell]], dotnet_ids[dotnet_use[cell]], float(beliefs[cell]))


def name_overlap(java: str, dotnet: str) -> float:
    mine, theirs = _last_words(java.replace("#", ".")), _last_words(dotnet)
    return len(mine & theirs) / max(1, len(mine | theirs))


@cache
def _last_words(api: str) -> frozenset[str]:
    return frozenset(core_words(api.rpartition(".")[2]))
