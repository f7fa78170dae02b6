"""A small text encoder: the sum of one vector for each word, learned from the large encoder that training uses."""

import re
from collections.abc import Container, Iterator
from typing import Final

import numpy as np
from numpy.typing import NDArray

from j2cs.catalog import dotnet, java
from j2cs.mapping.quantisation import Codes, Floats, dequantised, unit

CONTINUATION: Final = "##"  # marks a piece that does not start a word

_LONGEST_PIECE = 24
_INTERFACE_PREFIX = re.compile(r"\bI(?=[A-Z][a-z]{2})")
_BETWEEN_WORDS = re.compile(
    r"(?<=[a-z\d])(?=[A-Z])(?<!Na)|(?<=[A-Z])(?=[A-Z][a-z]{2})|_+|(?<=[A-Za-z])[.#](?=[A-Za-z])"
)
_ARITY = re.compile(r"`\d+")
_CONSTRUCTORS = (java.CONSTRUCTOR, dotnet.CONSTRUCTOR)
_WORD = re.compile(r"[a-z]+|[0-9]+")


class Encoder:
    def __init__(self, pieces: list[str], codes: Codes, weights: NDArray[np.float16]) -> None:
        """A piece's code gives its direction, and its weight says how much it counts."""
        if not len(pieces) == len(codes) == len(weights) or not np.isfinite(weights).all():
            raise ValueError("the pieces have other vectors")
        self._rows = dict(zip(pieces, range(len(pieces)), strict=True))
        self._codes, self._weights = codes, weights

    def encode(self, text: str) -> Floats:
        """Of unit length, or all zeros if the text has no word that the encoder can read."""
        rows = [self._rows[piece] for piece in pieces_of(text, self._rows)]
        return unit(self._weights[rows].astype(np.float32) @ dequantised(self._codes[rows]))


def name_text(type_name: str, member: str = "") -> str:
    """How an API of either language is named to the encoders. The type's name has no package or namespace."""
    owner = _ARITY.sub("", type_name)
    text = f"new {owner}" if member in _CONSTRUCTORS else f"{owner} {member.removeprefix('op_')}"
    return " ".join(spaced(text).split())


def spaced(text: str) -> str:
    """Lower case, with identifiers taken apart: `IList.AddRange` is `list add range`."""
    return _BETWEEN_WORDS.sub(" ", _INTERFACE_PREFIX.sub("", text)).lower()


def words_of(text: str) -> list[str]:
    return _WORD.findall(spaced(text))


def pieces_of(text: str, known: Container[str]) -> Iterator[str]:
    """Each word, or else the longest known pieces that spell it."""
    for word in words_of(text):
        start = 0
        while start < len(word):
            prefix = CONTINUATION if start else ""
            ends = range(min(len(word), start + _LONGEST_PIECE), start, -1)
            end = next((end for end in ends if prefix + word[start:end] in known), None)
            if end is None:
                break
            yield prefix + word[start:end]
            start = end
