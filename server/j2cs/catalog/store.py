"""A catalog: every type of one platform and of its libraries, each decoded when it is first asked for."""

import re
import zlib
from collections.abc import Iterable, Iterator, KeysView, Mapping
from functools import cached_property, lru_cache
from typing import Any

import msgspec

from j2cs.catalog.declarations import TypeDeclaration
from j2cs.catalog.libraries import Library

_TYPE_DECODER = msgspec.msgpack.Decoder(TypeDeclaration)
_TYPES_DECODER = msgspec.msgpack.Decoder(dict[str, memoryview])


def encode_catalog(types: Iterable[TypeDeclaration]) -> bytes:
    """Each type is compressed alone, so that opening a catalog inflates none of them."""
    packed = {declaration.id: zlib.compress(msgspec.msgpack.encode(declaration), 9) for declaration in types}
    return msgspec.msgpack.encode(packed, order="deterministic")


class Catalog:
    def __init__(self, encoded: bytes, libraries: Mapping[Library, bytes] | None = None) -> None:
        """`libraries` has the encoded types of each. The platform's types win, and then the earlier library's."""
        self.encoded = encoded  # the platform alone
        self._libraries = dict(libraries or {})
        self._raw = _TYPES_DECODER.decode(encoded)
        self._library_of: dict[str, Library] = {}
        for library, types in self._libraries.items():
            added = {name: raw for name, raw in _TYPES_DECODER.decode(types).items() if name not in self._raw}
            self._raw |= added
            self._library_of |= dict.fromkeys(added, library)
        self._decoded: dict[str, TypeDeclaration] = {}
        self._set_aside: dict[str, TypeDeclaration] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        """For worker processes, which get the whole catalog."""
        return Catalog, (self.encoded, self._libraries)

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

    def library_of(self, type_id: str) -> Library | None:
        """None for a type of the JDK or the .NET base library, and for one that the catalog lacks."""
        return self._library_of.get(type_id)

    @cached_property
    def platform(self) -> "Catalog":
        """The JDK, or the .NET base library, alone."""
        return Catalog(self.encoded) if self._libraries else self

    @cached_property
    def shipped_packages(self) -> dict[str, list[str]]:
        """The top-level types of the shipped libraries, by package."""
        packages: dict[str, list[str]] = {}
        for type_id, library in self._library_of.items():
            if library.is_shipped and (package := type_id.rpartition(".")[0]) not in self._raw:
                packages.setdefault(package, []).append(type_id)
        return packages

    def packages_in(self, csharp: str) -> set[str]:
        """The NuGet packages of the user's libraries whose namespaces the code names."""
        return {package for named, package in self._users_namespaces if named.search(csharp)}

    @cached_property
    def _users_namespaces(self) -> list[tuple[re.Pattern[str], str]]:
        packaged = {name: own for name, own in self._library_of.items() if own.package and not own.is_shipped}
        found = {self[name].namespace: library.package for name, library in packaged.items()}
        return [
            (re.compile(rf"(?<![\w.]){re.escape(namespace)}[.;]"), package)
            for namespace, package in found.items()
            if namespace.partition(".")[0] not in ("", "System")
        ]

    def without(self, class_ids: Iterable[str]) -> "Catalog":
        """Less those of the libraries' classes, and what is nested in them: a project has them as its own source."""
        dropped = frozenset(class_id for class_id in class_ids if class_id in self._library_of)
        return _without(self, dropped) if dropped else self

    def still_answers(self, type_id: str, member_id: str = "") -> bool:
        """Whether an API that `without` took away is the user's own library's, which is still worth a hover."""
        if (declaration := self._set_aside.get(type_id)) is None:
            return False
        return not member_id or any(member.id == member_id for member in declaration.members)

    def flattened(self, more: bytes = b"") -> "Catalog":
        """One in which the libraries' types, and any `more` encoded ones, count as the platform's."""
        return Catalog(msgspec.msgpack.encode((_TYPES_DECODER.decode(more) if more else {}) | self._raw))


@lru_cache(maxsize=16)
def _without(whole: Catalog, dropped: frozenset[str]) -> Catalog:
    prefixes = tuple(f"{class_id}." for class_id in dropped)
    gone = {name: library for name, library in whole._library_of.items() if f"{name}.".startswith(prefixes)}
    view = Catalog(encode_catalog([]))
    view.encoded, view.platform, view._libraries = whole.encoded, whole.platform, whole._libraries
    view._raw = {name: raw for name, raw in whole._raw.items() if name not in gone}
    view._library_of = {name: library for name, library in whole._library_of.items() if name not in gone}
    view._set_aside = whole._set_aside | {name: whole[name] for name, library in gone.items() if not library.is_shipped}
    return view
