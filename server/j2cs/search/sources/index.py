"""The searchable index of a source tree. It is cached, and only the files that changed are read again."""

import hashlib
import logging
from collections.abc import Callable, Collection, Iterator
from pathlib import Path

import msgspec

from j2cs import __version__
from j2cs.errors import UserError, naming
from j2cs.java.index import Stamp, stamp_of
from j2cs.java.source_files import source_files
from j2cs.locations import cache_dir
from j2cs.mapping.bundle import Bundle
from j2cs.search.documents import INDEX_FORMAT, DocumentSearch, index_documents
from j2cs.search.results import Result, result_of
from j2cs.search.sources.families import Family, best_overload, document_of, families, standing
from j2cs.storage import read_sealed, write_sealed
from j2cs.syntax.parsing import LanguageName
from j2cs.syntax.text import read_source

SUFFIXES: dict[LanguageName, str] = {"java": ".java", "csharp": ".cs"}

_FORMAT = 3
_CANDIDATES = 20  # tests and private members give way to those behind them
_log = logging.getLogger(__name__)


class _File(msgspec.Struct, array_like=True, gc=False):
    stamp: Stamp
    problem: str  # why it was not read
    families: list[msgspec.Raw]  # decoded only when they are shown or indexed


class _Stored(msgspec.Struct, array_like=True):
    files: dict[bytes, _File] = {}  # by relative path, which need not be text
    model: tuple[bytes, Stamp | None] = (b"", None)
    index: bytes = b""


class SourceIndex:
    def __init__(self, bundle: Bundle, path: Path, languages: Collection[LanguageName] = tuple(SUFFIXES)) -> None:
        """`path` is a folder or one file. Nothing is read before `refresh`."""
        self.root = path.resolve() if path.is_dir() else path.parent.resolve()
        self._bundle, self._path = bundle, self.root if path.is_dir() else self.root / path.name
        self._model = bytes(bundle.path), stamp_of(bundle.path)
        self._suffixes = tuple(SUFFIXES[language] for language in languages)
        key = hashlib.sha256(
            repr((str(self._path), self._suffixes, __version__, _FORMAT, INDEX_FORMAT)).encode(errors="replace")
        )
        self._cache = cache_dir() / "sources" / key.hexdigest()[:32]
        self._stored = _Stored()
        self._places: list[tuple[bytes, msgspec.Raw]] = []
        self._search: DocumentSearch | None = None

    @property
    def is_empty(self) -> bool:
        return not self._places

    @property
    def problems(self) -> list[str]:
        return [file.problem for file in self._stored.files.values() if file.problem]

    def refresh(self, goes_on: Callable[[], bool] = lambda: True) -> None:
        """Brings the index up to date with the files on disk. `goes_on` is asked before each file."""
        known = self._stored if self._search else self._load()
        files: dict[bytes, _File] = {}
        for path in self._paths():
            if not goes_on():
                return
            if stamp := stamp_of(path):
                file = known.files.get(name := bytes(path.relative_to(self.root)))
                files[name] = (
                    file if file and file.stamp == stamp and not file.problem else _read(path, _text(name), stamp)
                )
        is_current = files == known.files and known.model == self._model
        if is_current and self._search:
            return
        self._places = [(name, raw) for name, file in files.items() for raw in file.families]
        if not is_current:
            documents = [document_of(_decoded(raw)) for _, raw in self._places]
            known = _Stored(files, self._model, index_documents(self._bundle, documents) if documents else b"")
            self._save(known)
        self._stored = known
        self._search = DocumentSearch(self._bundle, known.index) if self._places else None

    def search(self, question: str, top: int) -> list[Result]:
        """One result for each type or member, in the overload that fits best."""
        found = []
        for place, confidence in self._search.search(question, top + _CANDIDATES) if self._search else ():
            name, raw = self._places[place]
            file, entry = _text(name), best_overload(_decoded(raw), question)
            found.append((confidence * standing(entry, file), file, entry))
        results: dict[str, Result] = {}
        for confidence, file, entry in sorted(found, key=lambda each: -each[0]):
            result = result_of(
                "java" if file.endswith(".java") else "csharp",
                entry.owner,
                entry.member,
                confidence=round(confidence, 3),
                summary=entry.summary,
                file=file,
                line=entry.line,
                character=entry.character,
            )
            results.setdefault(result.api, result)
            if len(results) == top:
                break
        return list(results.values())

    def _paths(self) -> Iterator[Path]:
        if self._path == self.root:
            yield from source_files(self.root, self._suffixes, respect_gitignore=True)
        elif self._path.suffix in self._suffixes:
            yield self._path

    def _load(self) -> _Stored:
        saved = read_sealed(self._cache)
        return msgspec.msgpack.decode(saved, type=_Stored) if saved else _Stored()

    def _save(self, stored: _Stored) -> None:
        try:
            write_sealed(self._cache, msgspec.msgpack.encode(stored))
        except OSError as error:
            _log.warning("The index of %s is not cached: %s", ascii(str(self._path)), error.strerror)


_decoded = msgspec.msgpack.Decoder(Family).decode


def _text(name: bytes) -> str:
    return Path(name.decode(errors="replace")).as_posix()


def _read(path: Path, file: str, stamp: Stamp) -> _File:
    # A question that the cache answers loads neither reader.
    if path.suffix == ".java":
        from j2cs.search.sources.java_entries import java_entries as entries_in
    else:
        from j2cs.search.sources.csharp_entries import csharp_entries as entries_in
    try:
        with naming(path):
            found = families(entries_in(read_source(path)), file)
        return _File(stamp, "", [msgspec.Raw(msgspec.msgpack.encode(family)) for family in found])
    except UserError as error:
        return _File(stamp, str(error).encode(errors="replace").decode(), [])
