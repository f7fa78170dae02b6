"""Finds the files that declare one side of a library, and says early what is wrong with them."""

import hashlib
import re
import zipfile
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Final

from j2cs.errors import UserError
from j2cs.java.declared_names import package_of
from j2cs.syntax.parsing import LanguageName
from j2cs.syntax.text import MAX_SOURCE_BYTES, decode_source
from j2cs_training.corpus.sources import SUFFIXES, TITLES, named_source

COMPILED: Final[dict[LanguageName, str]] = {"java": ".jar", "csharp": ".dll"}

_OTHER: Final[dict[LanguageName, LanguageName]] = {"java": "csharp", "csharp": "java"}
_NOT_THE_LIBRARY: Final = re.compile(r"(?:^|/)(?:obj|\.git|(?:[^/]*[._-])?(?i:tests?)(?:\.[^/]*)?|[^/]*[a-z]Tests)/")


@dataclass
class Inputs:
    language: LanguageName
    sources: dict[str, bytes] = field(default_factory=dict)  # by path
    compiled: list[Path] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)  # files that cannot be read, and why

    def digest(self) -> str:
        """Changes when any file does."""
        documented = [file for path in self.compiled for file in (path, path.with_suffix(".xml")) if file.is_file()]
        found = hashlib.sha256(self.language.encode())
        for name, content in (*self.sources.items(), *((path.name, _read(path)) for path in documented)):
            found.update(b"%b\0%d\0%b" % (Path(name).name.encode(errors="replace"), len(content), content))
        return found.hexdigest()


def find_inputs(language: LanguageName, locations: Sequence[str]) -> Inputs:
    """A folder stands for its source files, without tests; or, if it has none, for its .jar or .dll files."""
    inputs = Inputs(language)
    for location in locations:
        path = Path(location)
        if path.is_file():
            _add_file(inputs, path)
        elif not path.exists() and "@" not in path.name:
            raise UserError(f"{location} does not exist.")
        elif not _add_sources(inputs, location):
            if not (compiled := sorted(path.rglob(f"*{COMPILED[language]}"))):
                raise UserError(_nothing_in(language, location))
            for file in compiled:
                _add_file(inputs, file)
    return inputs


def _add_file(inputs: Inputs, path: Path) -> None:
    language, suffix = inputs.language, path.suffix.lower()
    if suffix != COMPILED[language]:
        hint = f" Give it as the {TITLES[_OTHER[language]]} side." if suffix == COMPILED[_OTHER[language]] else ""
        raise UserError(f"{path} is neither a folder of {TITLES[language]} nor a {COMPILED[language]} file.{hint}")
    if language == "java" and (sources := _zipped_sources(path)):
        for name, content in sources.items():
            _add_source(inputs, str(path), name, content)
    elif path.resolve() not in inputs.compiled:
        inputs.compiled.append(path.resolve())


def _zipped_sources(path: Path) -> dict[str, bytes]:
    """Those of a `-sources.jar`."""
    try:
        with zipfile.ZipFile(path) as jar:
            if any(name.endswith(".class") for name in jar.namelist()):
                return {}
            return {
                name: jar.open(name).read(MAX_SOURCE_BYTES + 1) for name in jar.namelist() if name.endswith(".java")
            }
    except (OSError, zipfile.BadZipFile, zlib.error, RuntimeError) as error:
        raise UserError(f"{path} is not a readable .jar file ({error})") from error


def _add_sources(inputs: Inputs, location: str) -> bool:
    """Whether the place has any."""
    source = named_source(inputs.language, location)
    files = source.list_files()
    inputs.skipped += [f"{source}/{file.path}: {file.problem}" for file in files if file.problem]
    readable = [file for file in files if not file.problem]
    for file, content in zip(readable, source.read(readable), strict=True):
        _add_source(inputs, str(source), file.path, content)
    return bool(files)


def _add_source(inputs: Inputs, origin: str, path: str, content: bytes) -> None:
    try:
        source = decode_source(content)
    except UserError as error:
        inputs.skipped.append(f"{origin}/{path}: {error}")
        return
    # A Java package may be named `test` and still be part of the library.
    package = package_of(source).replace(".", "/") if inputs.language == "java" else ""
    if not _NOT_THE_LIBRARY.search(path.rpartition("/")[0].removesuffix(package) + "/"):
        inputs.sources[f"{origin}/{path}"] = source


def _nothing_in(language: LanguageName, location: str) -> str:
    other = _OTHER[language]
    is_swapped = named_source(other, location).list_files() or any(Path(location).rglob(f"*{COMPILED[other]}"))
    hint = f" It has {TITLES[other]}: are the Java and the C# the wrong way round?" if is_swapped else ""
    return f"There is no {SUFFIXES[language]} or {COMPILED[language]} file under {location}.{hint}"


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from error
