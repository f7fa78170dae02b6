"""The searchable index of a source tree. It is cached, and only the files that changed are read again."""

import hashlib
import logging
import re
from collections.abc import Callable, Collection, Iterator
from pathlib import Path

import msgspec

from j2cs import __version__
from j2cs.catalog.declarations import OBSOLETE, PRIVATE, PROTECTED, PUBLIC
from j2cs.errors import UserError
from j2cs.java.index import Stamp, stamp_of
from j2cs.java.source_files import source_files
from j2cs.locations import cache_dir
from j2cs.mapping.bundle import Bundle
from j2cs.mapping.words import CONSTRUCTOR_WORD
from j2cs.search.calls import type_name
from j2cs.search.documents import Document, DocumentSearch, index_documents
from j2cs.search.results import Result, result_of
from j2cs.search.sources.entries import Entry
from j2cs.storage import replacing
from j2cs.syntax.parsing import LanguageName
from j2cs.syntax.text import read_source

SUFFIXES: dict[LanguageName, str] = {"java": ".java", "csharp": ".cs"}

_FORMAT = 1
_CANDIDATES = 60  # overloads, tests and private members give way to those behind them
_TEST_PATH = re.compile(r"(?:^|[/._-])(?i:tests?|specs?|benchmarks?)/|[a-z]Tests?(?:/|\.\w+$)")
_log = logging.getLogger(__name__)


class _File(msgspec.Struct, array_like=True, gc=False):
    stamp: Stamp
    problem: str  # why it was not read
    entries: list[msgspec.Raw]  # decoded only when they are shown or indexed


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
        key = hashlib.sha256(repr((str(self._path), self._suffixes, __version__, _FORMAT)).encode(errors="replace"))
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
                files[name] = file if file and file.stamp == stamp and not file.problem else _read(path, stamp)
        is_current = files == known.files and known.model == self._model
        if is_current and self._search:
            return
        self._places = [(name, raw) for name, file in files.items() for raw in file.entries]
        if not is_current:
            documents = [_document(_decoded(raw)) for _, raw in self._places]
            known = _Stored(files, self._model, index_documents(self._bundle, documents) if documents else b"")
            self._save(known)
        self._stored = known
        self._search = DocumentSearch(self._bundle, known.index) if self._places else None

    def search(self, question: str, top: int) -> list[Result]:
        """One result for each type or member, in the overload that fits best."""
        found = []
        for place, confidence in self._search.search(question, top + _CANDIDATES) if self._search else ():
            name, raw = self._places[place]
            file, entry = Path(name.decode(errors="surrogateescape")).as_posix(), _decoded(raw)
            found.append((confidence * _standing(file, entry), file, entry))
        results: dict[str, Result] = {}
        for confidence, file, entry in sorted(found, key=lambda each: -each[0]):
            result = result_of(
                "java" if file.endswith(".java") else "csharp",
                entry.owner,
                entry.member,
                confidence=round(confidence, 3),
                summary=entry.summary,
                file=file.encode(errors="surrogateescape").decode(errors="replace"),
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
        try:
            saved = self._cache.read_bytes()
        except OSError:
            return _Stored()
        content, digest = saved[:-32], saved[-32:]
        is_whole = hashlib.sha256(content).digest() == digest
        return msgspec.msgpack.decode(content, type=_Stored) if is_whole else _Stored()

    def _save(self, stored: _Stored) -> None:
        content = msgspec.msgpack.encode(stored)
        try:
            with replacing(self._cache) as file:
                file.write(content + hashlib.sha256(content).digest())
        except OSError as error:
            _log.warning("The index of %s is not cached: %s", self._path, error.strerror)


_decoded = msgspec.msgpack.Decoder(Entry).decode


def _read(path: Path, stamp: Stamp) -> _File:
    # A question that the cache answers loads neither reader.
    if path.suffix == ".java":
        from j2cs.search.sources.java_entries import java_entries as entries_in
    else:
        from j2cs.search.sources.csharp_entries import csharp_entries as entries_in
    try:
        entries = filter(_is_worth_finding, entries_in(read_source(path)))
        return _File(stamp, "", [msgspec.Raw(msgspec.msgpack.encode(entry)) for entry in entries])
    except UserError as error:
        problem = str(error)
    except RecursionError:
        problem = f"{path}: nested too deeply"
    return _File(stamp, problem.encode(errors="replace").decode(), [])


def _is_worth_finding(entry: Entry) -> bool:
    member = entry.member
    return not (member and member.flags & PRIVATE and member.kind != "method" and not entry.summary)


def _document(entry: Entry) -> Document:
    member, owner = entry.member, type_name(entry.owner).rpartition(".")[2]
    if member is None:
        return Document("", owner, entry.summary, details=entry.details, see_also=entry.see_also)
    name = CONSTRUCTOR_WORD if member.kind == "constructor" else member.name
    parameters = " ".join(f"{parameter.type.name} {parameter.name}" for parameter in member.parameters)
    return Document(name, owner, entry.summary, parameters, member.type.name, entry.details, entry.see_also)


def _standing(file: str, entry: Entry) -> float:
    """People look for what they can call. The rest is still found where nothing else fits as well."""
    flags = (entry.member or entry.owner).flags
    is_public = flags & PUBLIC and entry.owner.flags & (PUBLIC | PROTECTED)
    reach = 1 if is_public else 0.3 if (flags | entry.owner.flags) & PRIVATE else 0.5
    return reach * (0.2 if _TEST_PATH.search(file) else 1) * (0.4 if (flags | entry.owner.flags) & OBSOLETE else 1)
