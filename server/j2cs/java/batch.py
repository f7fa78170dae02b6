"""Resolves a file, or every file under a folder, on all cores."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from j2cs.catalog.store import Catalog
from j2cs.catalog.uses import Use, UseKind
from j2cs.errors import UserError, naming, reason_for
from j2cs.java.index import stamp_of
from j2cs.java.project import Project
from j2cs.java.source_files import java_files
from j2cs.java.workspace import Workspace
from j2cs.parallel import for_each_file
from j2cs.syntax.document import Document
from j2cs.syntax.positions import LineTable
from j2cs.syntax.text import read_source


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
        source, workspace, key = read_source(path), Workspace(), str(path.absolute())
        with naming(path):
            workspace.update(key, Document("java", source.decode()))
            uses = workspace.uses(catalog, key)
        yield _located(path.name, source, uses)
        return
    files: dict[str, bytes] = {}
    listed = list(java_files(path))
    if not listed:
        raise UserError(f"There is no .java file under {path}.")
    for file in listed:
        name = file.relative_to(path).as_posix()
        try:
            if not stamp_of(file):
                raise UserError(f"{file}: not a regular file")
            files[name] = read_source(file)
        except UserError as error:
            yield FileUses(name, [], str(error))
    resolved = dict(for_each_file(partial(_resolver, catalog, files), {name: len(files[name]) for name in files}))
    yield from (resolved[name] or FileUses(name, [], f"{name}: its process ended") for name in files)


def _resolver(catalog: Catalog, files: dict[str, bytes]) -> Callable[[str], FileUses]:
    project = Project(catalog, files)

    def resolve(name: str) -> FileUses:
        try:
            return _located(name, files[name], project.uses(name))
        except Exception as error:  # one failure costs one file
            return FileUses(name, [], f"{name}: {reason_for(error)}")

    return resolve


def _located(name: str, source: bytes, uses: list[Use]) -> FileUses:
    lines = LineTable(source)
    return FileUses(name, [Located(*lines.position(use.start), use.api, use.kind, use.exact) for use in uses])
