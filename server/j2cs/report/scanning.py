"""What one file uses, and what its translation leaves to do."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from j2cs.java.compilation import Attributed
from j2cs.java.types import MISSING
from j2cs.syntax.positions import LineTable
from j2cs.translate.batch import SourceSet
from j2cs.translate.options import Options
from j2cs.translate.projects import workers
from j2cs.translate.projects.todos import Todo, todos_in
from j2cs.translate.projects.workers import FileResult, Tools

_NAMES = ("identifier", "type_identifier")


class Scan(NamedTuple):
    uses: list[tuple[str, int]]  # each API with its line, from 1
    classes_used: frozenset[str]
    todos: list[Todo]
    problem: str = ""


def prepare(tools: Tools, files: Mapping[str, bytes], options: Options, translates: bool) -> Callable[[str], Scan]:
    sources = SourceSet(workers.book_of(tools), files, options, tools.folder)

    def scan(name: str) -> Scan:
        uses: list[tuple[str, int]] = []
        used: set[str] = set()

        def read() -> FileResult:
            file, lines = sources.attributed(name), LineTable(files[name])
            written = sources.as_written(name) or file
            found = [*((use.start, use.api) for use in written.uses), *_missing_types(written, files[name], sources)]
            uses.extend((api, lines.point(start)[0] + 1) for start, api in sorted(found))
            used.update(workers.classes_used(file))
            return workers.result_of(sources, tools, file) if translates else FileResult()

        result = workers.guarded(read)
        return Scan(uses, frozenset(used), list(todos_in(result.code, "", name)), result.problem)

    return scan


def _missing_types(file: Attributed, source: bytes, sources: SourceSet) -> Iterator[tuple[int, str]]:
    """Each mention of a class that is neither in the catalog nor in the sources. Annotations count too."""
    outline, find = file.scope.outline, file.scope.find_qualified
    ids = {name: path for name, path in outline.imports.items() if not find(path)}
    owners = [*(owner for each in outline.static_imports.values() for owner in each), *outline.static_on_demand]
    ids |= {owner.rpartition(".")[2]: owner for owner in owners if not find(owner)}
    packages = [path for path in outline.on_demand if not (find(path) or sources.has_package(path))]
    written = {ref.name for ref in file.facts.types.values() if ref.kind == MISSING}
    written.update(name.decode() for name in re.findall(rb"@([A-Z]\w*)", source) if packages)
    for name in sorted(written):
        if "." in name and name[0].islower():
            ids.setdefault(name.rpartition(".")[2], name)
        elif len(packages) == 1 and name not in ids and "." not in name and not file.scope.find_type(name):
            ids[name] = f"{packages[0]}.{name}"
    if len(packages) > 1:  # any of them may have a class, so only the imports count
        yield from ((max(source.find(f"{path}.*".encode()), 0), f"{path}.*") for path in packages)
    root = file.parsed.tree.root_node
    for found in re.finditer(rb"[A-Z][\w$]*", source) if ids else ():
        if (api := ids.get(found[0].decode())) is not None:
            start = file.parsed.tree_offset(found.start())
            node = root.descendant_for_byte_range(start, start + 1)
            if node is not None and node.type in _NAMES and node.text == found[0]:
                yield found.start(), api
