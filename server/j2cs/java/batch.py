"""Resolves a file, or every file under a folder, on all cores."""

import gc
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

from j2cs.catalog.store import Catalog
from j2cs.catalog.uses import Use, UseKind
from j2cs.errors import UserError
from j2cs.java.project import Project
from j2cs.java.source_files import java_files
from j2cs.java.workspace import Workspace
from j2cs.syntax.positions import LineTable
from j2cs.syntax.text import read_source

_BYTES_PER_WORKER = 200_000  # less is not worth a process
_CHUNKS_PER_WORKER = 12

_project: Project  # a worker's


class Located(NamedTuple):
    line: int
    character: int  # in UTF-16 units
    api: str
    kind: UseKind
    exact: bool


class FileUses(NamedTuple):
    file: str  # relative to the folder
    uses: list[Located]
    problem: str = ""  # why the file was skipped


def resolve_path(catalog: Catalog, path: Path) -> Iterator[FileUses]:
    if not path.is_dir():
        yield _resolved(path.name, read_source(path), lambda: Workspace().uses(catalog, str(path.absolute())))
        return
    files: dict[str, bytes] = {}
    listed = list(java_files(path))
    if not listed:
        raise UserError(f"There is no .java file under {path}.")
    for file in listed:
        name = file.relative_to(path).as_posix()
        try:
            files[name] = read_source(file)
        except UserError as error:
            yield FileUses(name, [], str(error))
    workers = min(_cores(), sum(map(len, files.values())) // _BYTES_PER_WORKER)
    if workers < 2:
        project = Project(catalog, files)
        yield from (_resolve_in(project, name) for name in files)
        return
    # Forked workers inherit the sources and the imports; elsewhere they are sent them.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else None)
    with ProcessPoolExecutor(workers, context, _start_worker, (catalog.encoded, files)) as pool:
        try:
            yield from pool.map(_resolve_in_worker, files, chunksize=len(files) // (workers * _CHUNKS_PER_WORKER) + 1)
        finally:
            pool.shutdown(cancel_futures=True)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _start_worker(catalog: bytes, files: dict[str, bytes]) -> None:
    global _project
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent reports it
    gc.set_threshold(100_000)  # nearly everything made here lives on
    _project = Project(Catalog(catalog), files)


def _resolve_in_worker(name: str) -> FileUses:
    return _resolve_in(_project, name)


def _resolve_in(project: Project, name: str) -> FileUses:
    return _resolved(name, project.files[name], lambda: project.uses(name))


def _resolved(name: str, source: bytes, resolve: Callable[[], list[Use]]) -> FileUses:
    try:
        uses = resolve()
    except UserError as error:
        return FileUses(name, [], f"{name}: {error}")
    lines = LineTable(source)
    return FileUses(name, [Located(*lines.position(use.start), use.api, use.kind, use.exact) for use in uses])
