"""Java sources that change: open documents over the files on disk."""

import os
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path, PurePath

from j2cs.catalog.store import Catalog
from j2cs.catalog.uses import Use, use_touching
from j2cs.errors import UserError
from j2cs.java.compilation import Compilation
from j2cs.java.declared_names import possible_classes
from j2cs.java.index import Stamp, WorkspaceIndex, stamp_of
from j2cs.java.parsed import ParsedFile
from j2cs.syntax.document import Document
from j2cs.syntax.limits import check_length
from j2cs.syntax.text import read_source

_MOST_BYTES_HELD = 3 * 2**20  # of closed files' source; their trees are some twenty times that


class _OpenFile:
    """What is known of one version of a document."""

    def __init__(self, document: Document) -> None:
        self.document = document

    @cached_property
    def problem(self) -> str:
        try:
            check_length(self.document.source)
        except UserError as error:
            return str(error)
        return ""

    @cached_property
    def parsed(self) -> ParsedFile | None:
        return None if self.problem else ParsedFile(self.document.source, self.document.tree)

    @cached_property
    def classes(self) -> set[str]:
        return set(possible_classes(self.document.source))


class Workspace:
    def __init__(self) -> None:
        self.index = WorkspaceIndex()
        self._open: dict[str, _OpenFile] = {}
        self._closed: OrderedDict[str, tuple[Stamp, ParsedFile]] = OrderedDict()

    def document(self, path: str) -> Document | None:
        return self._open[path].document if path in self._open else None

    def update(self, path: str, document: Document) -> None:
        """Call this when a document is opened, and after each edit."""
        self._open[path] = _OpenFile(document)

    def close(self, path: str) -> None:
        self._open.pop(path, None)

    def use_at(self, catalog: Catalog, path: str, offset: int) -> Use | None:
        return use_touching(self.uses(catalog, path, offset), offset)

    def uses(self, catalog: Catalog, path: str, offset: int | None = None) -> list[Use]:
        return self.compilation(catalog, path).uses(path, offset) if self.parsed(path) else []

    def compilation(self, catalog: Catalog, path: str) -> Compilation:
        """Names are resolved afresh for each request, which costs less than tracking what an edit invalidates."""
        if (home := self.parsed(path)) is None:
            raise UserError(f"{path}: {self._open[path].problem if path in self._open else 'not readable as Java'}")
        view = _View(self, path, home)
        return Compilation(catalog.without(view.own_classes(catalog)), view, path)

    def parsed(self, path: str) -> ParsedFile | None:
        if path in self._open:
            return self._open[path].parsed
        stamp, known = stamp_of(path), self._closed.pop(path, None)
        if stamp is None:
            return None
        if known is None or known[0] != stamp:
            try:
                known = stamp, ParsedFile(read_source(Path(path)))
            except UserError:
                return None
            held = sum(parsed.size for _, parsed in self._closed.values())
            while held > _MOST_BYTES_HELD:
                held -= self._closed.popitem(last=False)[1][1].size
        self._closed[path] = known
        return known[1]

    def sources(self) -> Iterator[tuple[str, bytes]]:
        """The open documents, and then the indexed files."""
        yield from ((path, file.document.source) for path, file in self._open.items())
        for path in self.index.paths():
            with suppress(UserError):
                if path not in self._open:
                    yield path, read_source(Path(path))

    def open_paths_declaring(self, class_id: str, besides: str) -> list[str]:
        return [path for path, file in self._open.items() if path != besides and class_id in file.classes]


class _View:
    """The workspace as one file sees it. Classes are also looked for where convention puts them, so no hover waits."""

    def __init__(self, workspace: Workspace, path: str, home: ParsedFile) -> None:
        self.parsed = workspace.parsed
        self._workspace = workspace
        self._path = path
        self._package = home.outline.package
        self._classes = home.outline.top.types
        self._folder = os.path.dirname(path) if os.path.isabs(path) else None  # noqa: PTH117, PTH120
        self._roots = _source_roots(self._folder, self._package) if self._folder else []

    def own_classes(self, catalog: Catalog) -> list[str]:
        """The file's classes; and, when it is part of a shipped library such as Gson, the rest of that library."""
        own = [f"{self._package}.{name}".lstrip(".") for name in self._classes]
        vendor = self._package.split(".")[:2]
        for package, classes in catalog.shipped_packages.items():
            if package.split(".")[:2] == vendor and self.paths_declaring(classes[0]):
                own += classes
        return own

    def paths_declaring(self, class_id: str) -> list[str]:
        package, _, name = class_id.rpartition(".")
        if package == self._package and name in self._classes:
            return [self._path]
        guesses = [f"{root}{os.sep}{class_id.replace('.', os.sep)}.java" for root in self._roots]
        if self._folder and package == self._package:
            guesses.append(f"{self._folder}{os.sep}{name}.java")
        workspace = self._workspace
        known = [*workspace.open_paths_declaring(class_id, self._path), *workspace.index.paths_declaring(class_id)]
        return list(dict.fromkeys([*known, *filter(stamp_of, guesses)]))


def _source_roots(folder: str, package: str) -> list[str]:
    """The folder that the package hangs from and, under `src/test/java` or the like, `src/main/java` too."""
    parts, segments = list(PurePath(folder).parts), package.split(".") if package else []
    root = parts[: len(parts) - len(segments)]
    if parts[len(root) :] != segments:
        return []
    roots = [root]
    if len(root) > 3 and root[-3] == "src" and root[-2] != "main":
        roots.append([*root[:-2], "main", root[-1]])
    return [str(PurePath(*root)) for root in roots]
