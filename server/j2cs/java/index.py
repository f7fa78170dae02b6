"""Which file of a workspace declares which class. One thread writes it while another reads."""

import hashlib
import logging
import os
import stat
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager
from itertools import takewhile
from pathlib import Path

import msgspec

from j2cs.errors import UserError
from j2cs.java.declared_names import possible_classes
from j2cs.java.source_files import is_ignored, java_files
from j2cs.locations import cache_dir
from j2cs.storage import read_sealed, write_sealed
from j2cs.syntax.text import ENCODING_VARIABLE, read_source

Stamp = tuple[int, int, str]
Progress = Callable[[int, int], None]

_CACHE_VERSION = 2
_log = logging.getLogger(__name__)


class _Entry(msgspec.Struct, array_like=True, gc=False):
    stamp: Stamp
    classes: tuple[str, ...]


class WorkspaceIndex:
    def __init__(self) -> None:
        self.stopped = threading.Event()
        self._turn = threading.Lock()
        self._roots: set[Path] = set()
        self._entries: dict[str, _Entry] = {}
        self._paths: dict[str, tuple[str, ...]] = {}

    def paths_declaring(self, class_id: str) -> tuple[str, ...]:
        return self._paths.get(class_id, ())

    def paths(self) -> list[str]:
        return list(self._entries)

    def paused(self) -> AbstractContextManager[object]:
        """Around a request, which would otherwise wait for the interpreter's lock after each file that it reads."""
        return self._turn

    def add_root(self, root: Path, progress: Progress = lambda done, total: None) -> None:
        self._roots.add(root)
        cached = _load(root)
        paths = list(takewhile(self._goes_on, java_files(root, respect_gitignore=True)))
        for done, path in enumerate(takewhile(self._goes_on, paths)):
            self._scan(path, cached.get(str(path)))
            progress(done, len(paths))
        entries = {name: self._entries[name] for name in map(str, paths) if name in self._entries}
        if entries != cached and not self.stopped.is_set():
            _save(root, entries)

    def remove_root(self, root: Path) -> None:
        self._roots.discard(root)
        for name in list(self._entries):
            if not any(Path(name).is_relative_to(kept) for kept in self._roots):
                self._put(name, None)

    def refresh(self, path: Path) -> None:
        """Follows a file or a folder that was made, changed or deleted."""
        if path.name == ".gitignore":
            path = path.parent
        if path.suffix != ".java":
            prefix = f"{path}{os.sep}"
            for name in [name for name in self._entries if name.startswith(prefix)]:
                self._put(name, None)
        for file in [path] if path.suffix == ".java" else java_files(path, respect_gitignore=True):
            if any(file.is_relative_to(root) and not is_ignored(root, file) for root in self._roots):
                self._scan(file, None)

    def _goes_on(self, _: Path) -> bool:
        with self._turn:
            return not self.stopped.is_set()

    def _scan(self, path: Path, known: _Entry | None) -> None:
        stamp = stamp_of(path)
        if stamp and (known is None or known.stamp != stamp):
            try:
                known = _Entry(stamp, tuple(possible_classes(read_source(path))))
            except UserError as error:
                _log.warning("Not indexed: %s", error)
                known = _Entry(stamp, ())
        self._put(str(path), known if stamp else None)

    def _put(self, name: str, entry: _Entry | None) -> None:
        previous = self._entries.pop(name, None)
        old, new = set(previous.classes if previous else ()), set(entry.classes if entry else ())
        for class_id in old - new:
            self._paths[class_id] = tuple(path for path in self._paths[class_id] if path != name)
            if not self._paths[class_id]:
                del self._paths[class_id]
        for class_id in new - old:
            self._paths[class_id] = (*self._paths.get(class_id, ()), name)
        if entry:
            self._entries[name] = entry


def stamp_of(path: Path | str) -> Stamp | None:
    """What changes when a file's text does. None if there is no regular file."""
    try:
        status = os.stat(path)  # noqa: PTH116 (hovers call this often, on strings)
    except (OSError, ValueError):
        return None
    encoding = os.environ.get(ENCODING_VARIABLE, "")
    return (status.st_mtime_ns, status.st_size, encoding) if stat.S_ISREG(status.st_mode) else None


def _cache_file(root: Path) -> Path:
    return cache_dir() / "workspaces" / f"{hashlib.sha256(bytes(root)).hexdigest()[:32]}-{_CACHE_VERSION}"


def _load(root: Path) -> dict[str, _Entry]:
    saved = read_sealed(_cache_file(root))
    return msgspec.msgpack.decode(saved, type=dict[str, _Entry]) if saved else {}


def _save(root: Path, entries: dict[str, _Entry]) -> None:
    try:
        write_sealed(_cache_file(root), msgspec.msgpack.encode(entries))
    except (OSError, UnicodeError) as error:
        _log.warning("The index of %s is not cached: %s", root, error)
