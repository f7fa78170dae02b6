"""The classes of one state of the sources. It is cheap to make, and is thrown away when any source changes."""

import operator
from functools import lru_cache
from itertools import takewhile
from pathlib import PurePath
from typing import NamedTuple, Protocol

from msgspec.structs import replace

from j2cs.catalog.store import Catalog
from j2cs.catalog.uses import Use
from j2cs.errors import UserError
from j2cs.java.attribution import attribute_file
from j2cs.java.attribution.facts import Facts
from j2cs.java.attribution.values import Choice
from j2cs.java.attribution.walk import Span, Walk
from j2cs.java.parsed import ParsedFile
from j2cs.java.scopes import FileScope, Scope
from j2cs.java.source_class import SourceClass
from j2cs.java.symbols import ClassSymbol, ClassTable


class Sources(Protocol):
    def paths_declaring(self, class_id: str) -> list[str]:
        """The files that may declare a top-level class."""

    def parsed(self, path: str) -> ParsedFile | None: ...


class Attributed(NamedTuple):
    parsed: ParsedFile
    scope: FileScope
    uses: list[Use]  # at offsets in the source
    facts: Facts
    is_whole: bool


class Compilation:
    def __init__(self, catalog: Catalog, sources: Sources, home: str) -> None:
        """Where several files declare one class, the file nearest to `home` wins."""
        self.table = ClassTable(catalog, self.find_top_level)
        self._home = home
        self._contested: dict[str, str] = {}  # classes that several files declare, and the winning file
        self._sources = sources
        self._files: dict[str, FileScope] = {}
        self._top_level: dict[str, ClassSymbol | None] = {}
        self._choices: dict[tuple[object, ...], Choice] = {}

    def move_to(self, home: str) -> bool:
        """Serves another file, unless a class that is already resolved would be a different one there."""
        previous, self._home = self._home, home
        if all(self._nearest(class_id)[0] == path for class_id, path in self._contested.items()):
            return True
        self._home = previous
        return False

    def uses(self, path: str, offset: int | None = None) -> list[Use]:
        """Every use in a file, or with an `offset` at least the one there."""
        return self.attributed(path, None if offset is None else (offset, offset), keeps_facts=False).uses

    def attributed(self, path: str, span: Span | None = None, keeps_facts: bool = True) -> Attributed:
        """A whole file, or with a `span` at least the code there."""
        if (parsed := self._sources.parsed(path)) is None:
            raise UserError(f"{path} cannot be read as Java")
        scope = self._file_scope(path, parsed)
        walk = Walk(self.table, span and (parsed.tree_offset(span[0]), parsed.tree_offset(span[1])), keeps_facts)
        if not parsed.outline.is_compact:  # the classes of every compact file have the same ids
            walk.choices = self._choices
        try:
            uses = attribute_file(walk, scope)
        except RecursionError as error:
            raise UserError("Java that is nested over a thousand levels deep cannot be resolved") from error
        if parsed.is_shifted:
            moved = [
                replace(use, start=parsed.source_offset(use.start), end=parsed.source_offset(use.end)) for use in uses
            ]
            uses = [use for use in moved if use.start < use.end]
        return Attributed(parsed, scope, uses, walk.facts or Facts(walk.inference), span is None)

    def find_top_level(self, class_id: str) -> ClassSymbol | None:
        if class_id not in self._top_level:
            in_catalog = class_id in self.table.catalog
            self._top_level[class_id] = self.table[class_id] if in_catalog else self._find_in_sources(class_id)
        return self._top_level[class_id]

    def _find_in_sources(self, class_id: str) -> ClassSymbol | None:
        package, _, name = class_id.rpartition(".")
        for path in self._nearest(class_id):
            parsed = self._sources.parsed(path)
            if parsed and parsed.outline.package == package and name in parsed.outline.top.types:
                return self._file_scope(path, parsed).classes[name]
        return None

    def _nearest(self, class_id: str) -> list[str]:
        def distance(path: str) -> tuple[bool, int, bool, str]:
            parts = _parts_of(path)
            shared = len(list(takewhile(bool, map(operator.eq, parts, _parts_of(self._home)))))
            is_named_after_it = parts[-1].removesuffix(".java") == class_id.rpartition(".")[2]
            return path != self._home, -shared, not is_named_after_it, path

        paths = self._sources.paths_declaring(class_id)
        return sorted(paths, key=distance) if len(paths) > 1 else paths

    def _file_scope(self, path: str, parsed: ParsedFile) -> FileScope:
        if path not in self._files:
            outline = parsed.outline
            file = self._files[path] = FileScope(outline, self.table, self.find_top_level)
            for name, declared in outline.top.types.items():
                class_id = f"{outline.package}.{name}" if outline.package else name
                if class_id in self.table.classes or class_id in self.table.catalog:
                    class_id += f"${len(self._files)}"  # a second class of the same name
                elif len(self._sources.paths_declaring(class_id)) > 1:
                    self._contested[class_id] = self._nearest(class_id)[0]
                file.classes[name] = SourceClass(class_id, declared, Scope(file))
        return self._files[path]


@lru_cache(maxsize=4096)
def _parts_of(path: str) -> tuple[str, ...]:
    return PurePath(path).parts
