"""What is known of each Java type: the .NET types that it corresponds to, and what ports did with it."""

from typing import Final

import msgspec
from msgspec import Struct

from j2cs.mapping.bundle import Bundle
from j2cs.mapping.ranking.arrays import Weights

PROFILES: Final = "ranker.profiles"

# Keys of Weights, beside the numbers of targets
NOTHING: Final = -1  # no counterpart; or, in a port, no .NET API in its place
LANGUAGE: Final = -2


class Ported(Struct, frozen=True, omit_defaults=True):
    """Each port has one vote, which it splits among the targets that it used."""

    votes: Weights = {}
    ports: dict[int, int] = {}  # how many mostly used the target


class Profile(Struct, frozen=True, omit_defaults=True):
    """Labels are kept only as the types that they name, and apart, so that a query can leave out its own."""

    label: Weights = {}
    member_labels: dict[str, Weights] = {}  # by member name
    supertypes: Weights = {}  # from their labels
    subtypes: Weights = {}
    package: Weights = {}  # from the labels of the package's other types
    namespaces: Weights = {}  # the same, for the namespace that begins with each type
    ported_to: Weights = {}  # from what ports did with the type and its members
    member_names: list[int] = []  # in the lexicon
    same_members: Weights = {}  # by the names of the members
    in_signatures: Weights = {}  # the types that stand for it as a parameter or a result
    ported: dict[str, Ported] = {}  # by id, and by family
    relatives: dict[str, Ported] = {}  # by family: its namesakes in supertypes and subtypes


class _Stored(Struct):
    types: dict[str, msgspec.Raw]
    ported_names: dict[str, Weights]


class Profiles:
    def __init__(self, bundle: Bundle) -> None:
        self._bundle = bundle
        with bundle.decoding(PROFILES) as encoded:
            stored = msgspec.msgpack.decode(encoded, type=_Stored)
        self._raw = stored.types
        self._decoded: dict[str, Profile] = {}
        self.ported_names = stored.ported_names  # from a Java member's name, whatever its type, to the lexicon's

    def __getitem__(self, java_type: str) -> Profile:
        if java_type not in self._raw:
            return _UNKNOWN
        if java_type not in self._decoded:
            self._decoded[java_type] = _DECODER.decode(self._raw[java_type])
        return self._decoded[java_type]


def encode_profiles(types: dict[str, Profile], ported_names: dict[str, Weights]) -> bytes:
    raw = {java_type: msgspec.Raw(msgspec.msgpack.encode(profile)) for java_type, profile in types.items()}
    return msgspec.msgpack.encode(_Stored(raw, ported_names))


_UNKNOWN: Final = Profile()
_DECODER: Final = msgspec.msgpack.Decoder(Profile)
