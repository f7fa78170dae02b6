"""Writes into an output folder, and remembers what it wrote, so that nobody's edits are lost."""

import hashlib
import json
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePath

import msgspec

from j2cs.errors import UserError
from j2cs.recipes import helpers
from j2cs.recipes.helpers import Helpers
from j2cs.storage import replacing
from j2cs.translate.projects.layout import MANIFEST


class _Translation(msgspec.Struct):
    """What came from one source tree. Several may share a folder."""

    classes: list[str]
    files: dict[str, str]  # the digest of each, as it was written


@dataclass
class Outcome:
    written: list[str] = field(default_factory=list)
    unchanged: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)  # their sources are gone
    edited: list[str] = field(default_factory=list)  # and their translation is still the same
    refused: list[str] = field(default_factory=list)  # edited or someone else's, and their translation is new
    orphaned: list[str] = field(default_factory=list)  # edited, and their sources are gone


class OutputFolder:
    def __init__(self, path: Path, classes: Collection[str], *, is_whole: bool, overwrite: bool) -> None:
        """`classes` are those of a whole tree, whose earlier output is replaced, or else the paths of single files."""
        self._path = path
        self._overwrite = overwrite
        self._is_whole = is_whole
        earlier = self._remembered()
        self._digests = {name: digest for translation in earlier for name, digest in translation.files.items()}
        wanted = set(classes)
        self._others = [
            translation for translation in earlier if wanted.isdisjoint([*translation.classes, *translation.files])
        ]
        own = [translation for translation in earlier if translation not in self._others]
        self._own_files = {name: digest for translation in own for name, digest in translation.files.items()}
        self._classes = wanted if is_whole else wanted.union(*(translation.classes for translation in own))

    def has_translation(self, name: str) -> bool:
        return name in self._digests and (self._path / name).is_file()

    def helpers_still_needed(self, known: Helpers, spared: Collection[str] = ()) -> set[str]:
        """What the helpers' file has now, if any C# that stays in the folder may call it."""
        own = [name for name in self._own_files if name.endswith(".cs")]
        if self._is_whole and not (self._others or spared or any(map(self._is_edited, own))):
            return set()
        files = [name for name in self._digests if PurePath(name).name == helpers.FILE_NAME] or [helpers.FILE_NAME]
        return {key for name in files for key in known.keys_in_file((self._read(name) or b"").decode(errors="replace"))}

    def write(self, files: Mapping[str, bytes | Path], spared: Collection[str] = ()) -> Outcome:
        """A path stands for a copy of that file. `spared` are earlier files to leave as they are."""
        outcome, digests = Outcome(), dict(self._own_files)
        try:
            try:
                # First, since a new name may differ from an old one only in case.
                for name in sorted(digests.keys() - files.keys() - set(spared)) if self._is_whole else ():
                    self._remove(name, digests, outcome)
                for name, content in files.items():
                    self._put(name, content.read_bytes() if isinstance(content, Path) else content, digests, outcome)
            finally:
                self._remember(digests)
        except OSError as error:
            raise UserError(
                f"Cannot write {error.filename2 or error.filename or self._path}: {error.strerror}"
            ) from error
        return outcome

    def _put(self, name: str, content: bytes, digests: dict[str, str], outcome: Outcome) -> None:
        present, digest, recorded = self._read(name), _digest(content), self._digests.get(name)
        found = present is not None and _digest(present)
        if found == digest:
            outcome.unchanged.append(name)
        elif found in (False, recorded) or self._overwrite:
            with replacing(self._path / name, durable=False) as file:
                file.write(content)
            outcome.written.append(name)
        else:
            (outcome.edited if recorded == digest else outcome.refused).append(name)
            return
        digests[name] = digest
        for other in self._others:
            other.files.pop(name, None)

    def _remove(self, name: str, digests: dict[str, str], outcome: Outcome) -> None:
        """Not even `overwrite` deletes an edited file, since nothing would take its place."""
        if self._is_edited(name):
            outcome.orphaned.append(name)
            return
        if self._others and PurePath(name).name == helpers.FILE_NAME:
            return
        del digests[name]
        if (self._path / name).is_file():
            (self._path / name).unlink()
            outcome.removed.append(name)
        with suppress(OSError):  # at the first folder that is not empty
            for folder in PurePath(name).parents[:-1]:
                (self._path / folder).rmdir()

    def _is_edited(self, name: str) -> bool:
        return (present := self._read(name)) is not None and _digest(present) != self._digests[name]

    def _read(self, name: str) -> bytes | None:
        try:
            return (self._path / name).read_bytes()
        except FileNotFoundError:
            return None
        except OSError as error:
            raise UserError(f"Cannot read {self._path / name}: {error.strerror}") from error

    def _remembered(self) -> list[_Translation]:
        try:
            earlier = msgspec.convert(json.loads(self._read(MANIFEST) or b"[]"), list[_Translation])
            paths = [PurePath(name) for translation in earlier for name in translation.files]
            if any(path.anchor or ".." in path.parts for path in paths):
                raise ValueError("it names a file outside the folder")
        except ValueError as error:
            raise UserError(
                f"{self._path / MANIFEST} is damaged: {error}. Delete it. "
                "Files that differ from their translation then count as edited."
            ) from error
        return earlier

    def _remember(self, digests: dict[str, str]) -> None:
        translations = [*(other for other in self._others if other.files), _Translation(sorted(self._classes), digests)]
        with replacing(self._path / MANIFEST, durable=False) as file:
            file.write(json.dumps(msgspec.to_builtins(translations), indent=1, sort_keys=True).encode() + b"\n")


def _digest(content: bytes) -> str:
    """Git may change a text file's line ends, which is no edit."""
    return hashlib.sha256(content if b"\0" in content else content.replace(b"\r\n", b"\n")).hexdigest()[:32]
