"""The model file: a zip of named parts, read one at a time. It holds data only, never code."""

import json
import re
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from threading import Thread
from typing import Any

import msgspec

from j2cs.catalog.libraries import Library
from j2cs.catalog.store import Catalog
from j2cs.errors import UserError
from j2cs.locations import shipped
from j2cs.storage import replacing

FORMAT = 1
JAVA_CATALOG = "java.catalog"
DOTNET_CATALOG = "dotnet.catalog"
LIBRARY = "library."  # followed by its name

_DESCRIPTION = "model.json"
_LARGEST_PART = 2**29
_PACKAGE = r"[\w.-]*"
_DOCS = r"(https?://[^\s<>()]+)?"
_WORTH_DEFLATING = 0.7
_REMEDY = "Make it again with `j2cs train`, select another with `j2cs model use`, or reinstall j2cs."


class Bundle:
    def __init__(self, path: Path | None = None) -> None:
        self.path = path or shipped("default.j2cs")
        self._read_ahead: dict[str, bytes] = {}
        try:
            # Held open, so that a model replaced on disk cannot mix with the parts already read.
            self._archive = zipfile.ZipFile(self.path)
            self.description: dict[str, Any] = json.loads(self.read(_DESCRIPTION))
            found = self.description["format"]
        except OSError as error:
            raise UserError(f"Cannot open the model {self.path}: {error.strerror}. {_REMEDY}") from error
        except (zipfile.BadZipFile, ValueError, KeyError, TypeError, RuntimeError) as error:
            raise UserError(f"{self.path} is damaged, or is not a j2cs model. {_REMEDY}") from error
        if found != FORMAT:
            raise UserError(
                f"{self.path} has model format {found}, and this j2cs reads format {FORMAT}. "
                "Upgrade j2cs, or make the model again with `j2cs train`."
            )

    def read(self, part: str) -> bytes:
        if (content := self._read_ahead.pop(part, None)) is not None:
            return content
        try:
            if self._archive.getinfo(part).file_size > _LARGEST_PART:
                raise self._damaged(part)
            return self._archive.read(part)
        except (KeyError, ValueError, zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError) as error:
            raise self._damaged(part) from error

    @contextmanager
    def reading_ahead(self, *prefixes: str) -> Iterator[None]:
        """Another core inflates those parts meanwhile, and each is then held until it is read."""

        def read_all() -> None:
            with suppress(UserError):  # whoever needs the part reports it
                self._read_ahead.update({name: self.read(name) for name in names})

        names = [name for name in self.part_names() if name.startswith(prefixes)]
        (thread := Thread(target=read_all)).start()
        try:
            yield
        finally:
            thread.join()

    def part_names(self) -> list[str]:
        return [name for name in self._archive.namelist() if name != _DESCRIPTION]

    def parts(self) -> dict[str, bytes]:
        return {name: self.read(name) for name in self.part_names()}

    @contextmanager
    def decoding(self, part: str) -> Iterator[bytes]:
        """A part's bytes. A failure to make sense of them is reported as damage."""
        with self.making_sense_of(part):
            yield self.read(part)

    @contextmanager
    def making_sense_of(self, part: str) -> Iterator[None]:
        try:
            yield
        except (ValueError, RuntimeError, zlib.error) as error:  # msgspec and numpy raise the first, faiss the second
            raise self._damaged(part) from error

    @cached_property
    def libraries(self) -> list[Library]:
        """The user's come before the shipped ones, so that theirs is the version that counts."""
        found = []
        for part in sorted(name for name in self.part_names() if name.startswith(LIBRARY)):
            with self.decoding(part) as encoded:
                found.append(library := msgspec.msgpack.decode(encoded, type=Library))
            # The one goes into project files, and the other into links.
            if not (re.fullmatch(_PACKAGE, library.package) and re.fullmatch(_DOCS, library.docs)):
                raise self._damaged(part)
        return sorted(found, key=lambda library: library.is_shipped)

    @cached_property
    def java(self) -> Catalog:
        """The JDK and the libraries."""
        with self.decoding(JAVA_CATALOG) as encoded:
            return Catalog(encoded, {library: library.java for library in self.libraries})

    @cached_property
    def dotnet(self) -> Catalog:
        """The base library and the others."""
        with self.decoding(DOTNET_CATALOG) as encoded:
            return Catalog(encoded, {library: library.dotnet for library in self.libraries})

    def _damaged(self, part: str) -> UserError:
        return UserError(f"The model {self.path} is damaged: {part} cannot be read. {_REMEDY}")


def write_bundle(path: Path, description: Mapping[str, Any], parts: Mapping[str, bytes]) -> None:
    """Equal parts give an equal file, and a failure leaves the previous one in place."""
    described = json.dumps({"format": FORMAT, **description}, indent=1, sort_keys=True).encode()
    with replacing(path) as file, zipfile.ZipFile(file, "w") as archive:
        for name, content in {_DESCRIPTION: described, **parts}.items():
            # Inflating is most of the time that a model takes to load, so it has to be worth it.
            shrinks = len(zlib.compress(content, 1)) < _WORTH_DEFLATING * len(content)
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED if shrinks else zipfile.ZIP_STORED)
