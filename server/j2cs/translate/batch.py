"""Translates files that see each other, one file among its neighbours, or a snippet."""

import posixpath
from bisect import bisect
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cached_property
from pathlib import Path, PurePath
from typing import NamedTuple

from j2cs.catalog.declarations import TypeRef
from j2cs.errors import UserError, naming
from j2cs.java.compilation import Attributed
from j2cs.java.declared_names import package_of
from j2cs.java.delombok import written_out
from j2cs.java.parsed import ParsedFile
from j2cs.java.project import Project
from j2cs.mapping.model import Model
from j2cs.parallel import cores
from j2cs.recipes import helpers
from j2cs.recipes.book import RecipeBook
from j2cs.syntax.document import Document
from j2cs.syntax.limits import check_length
from j2cs.syntax.text import read_source
from j2cs.translate.context import Translator
from j2cs.translate.files import source_text, translate_file
from j2cs.translate.options import DEFAULTS, Options
from j2cs.translate.printer import TODO, Printed
from j2cs.translate.projects.config import config_for
from j2cs.translate.projects.layout import layout_of, neighbours_of, source_root_of
from j2cs.translate.projects.output import Outcome, OutputFolder
from j2cs.translate.projects.plan import folder_of, namespace_in
from j2cs.translate.survey import Survey
from j2cs.translate.type_mapping import is_boxed

_MOST_BYTES_HELD = 64 * 2**20  # of source whose trees are kept, for all workers to share
_MOST_THREADS = 4  # each reserves address space

# What a snippet may use without importing it.
SNIPPET_IMPORTS = [
    "java.util",
    "java.util.function",
    "java.util.stream",
    "java.util.regex",
    "java.util.concurrent",
    "java.util.concurrent.atomic",
    "java.io",
    "java.nio.file",
    "java.nio.charset",
    "java.math",
    "java.time",
    "java.text",
    "java.net",
]


class Translated(NamedTuple):
    path: PurePath  # of the C#, relative to the output folder
    printed: Printed


class SourceSet:
    """Files that are translated together. What holds for all of them is worked out here, once."""

    def __init__(
        self, book: RecipeBook, files: Mapping[str, bytes], options: Options, root: Path | None = None
    ) -> None:
        """The files' names start at `root`, if they are on disk."""
        self._book, self._options = book, options
        self._files = files
        self._project = Project(
            book.java, {name: _without_lombok(source, root, name) for name, source in files.items()}, _MOST_BYTES_HELD
        )
        if len(files) > 1 and sum(map(len, files.values())) < _MOST_BYTES_HELD:
            # The parser lets go of the interpreter's lock.
            with ThreadPoolExecutor(min(cores(), _MOST_THREADS)) as threads:
                threads.map(self._project.parsed, sorted(files, key=lambda name: -len(files[name])))
                _ = book.helpers  # read meanwhile, and before any worker is forked
        self._survey = _surveyed(self._project)

    def has_package(self, package: str) -> bool:
        return package in self._packages

    @cached_property
    def _packages(self) -> set[str]:
        catalog = (type_id.rpartition(".")[0] for type_id in self._book.java.type_ids)
        return {*catalog, *map(package_of, self._project.files.values())}

    def attributed(self, name: str) -> Attributed:
        return self._project.compilation(name).attributed(name)

    def as_written(self, name: str) -> Attributed | None:
        """For a file whose Lombok members were written out, which moves its lines."""
        is_changed = self._project.files[name] != self._files[name]
        return self._originals.compilation(name).attributed(name) if is_changed else None

    @cached_property
    def _originals(self) -> Project:
        return Project(self._book.java, self._files)

    def printed(self, model: Model, attributed: Attributed) -> Printed:
        printed = _printed(self._book, model, attributed, self._options, self._survey)
        if (line := _first_error(attributed.parsed)) is None:
            return printed
        # The parser recovers from errors, and what it skipped or supplied would otherwise go unseen.
        note = f"The Java has a syntax error near line {line}, so this file may be incomplete."
        mark = f"// {TODO}: {note}"
        header = len(mark) + (printed.header and printed.header + 1)
        return printed._replace(code=f"{mark}\n{printed.code}", todos=[note, *printed.todos], header=header)


def translate_path(book: RecipeBook, model: Model, path: Path) -> Iterator[Translated]:
    """A file, or each file of a folder in turn. `projects.solution` makes projects of a folder, on all cores."""
    if not path.is_dir():
        yield translate_among_neighbours(book, model, path, read_source(path))
        return
    config = config_for(path)
    files = layout_of(path, config).sources
    sources = SourceSet(book, files, config.options, path)
    for name in files:
        yield Translated(PurePath(name).with_suffix(".cs"), sources.printed(model, sources.attributed(name)))


def translate_among_neighbours(book: RecipeBook, model: Model, path: Path, source: bytes) -> Translated:
    """One file, with the names that the translation of its whole module would have. `source` may be unsaved."""
    config, name = config_for(path), path.resolve().as_posix()
    package = package_of(source)
    files = neighbours_of(name, package, config) | {name: source}
    with naming(path):
        check_length(source)
        sources = SourceSet(book, files, config.options, path.parent)
        printed = sources.printed(model, sources.attributed(name))
    namespace = namespace_in(printed.code)
    # Tests and samples in other packages do not move the module's root.
    beside = {package_of(text) for other, text in files.items() if other.startswith(source_root_of(name, package))}
    depth = len(package.split(".")) - len(posixpath.commonprefix([each.split(".") for each in beside]))
    folder = folder_of(namespace.split(".")[-depth:] if depth else [])
    return Translated(PurePath(folder, path.name).with_suffix(".cs"), printed)


def translate_snippet(book: RecipeBook, model: Model, source: str) -> Translated:
    """A file, members, statements or an expression. Without imports, it gets the usual ones."""
    from j2cs.java.workspace import Workspace  # slow to import, and only snippets need it

    workspace, source = Workspace(), written_out(source.encode()).decode()
    workspace.update("snippet", Document("java", source if source.rstrip().endswith((";", "}")) else source + "\n;"))
    parsed = workspace.parsed("snippet")
    if parsed and not (parsed.outline.package or parsed.outline.imports or parsed.outline.on_demand):
        parsed.outline.on_demand += SNIPPET_IMPORTS
    attributed = workspace.compilation(book.java, "snippet").attributed("snippet")
    return Translated(PurePath("Program.cs"), _printed(book, model, attributed, DEFAULTS, None))


def with_helpers(book: RecipeBook, files: Iterable[Translated], more: Iterable[str] = ()) -> dict[PurePath, str]:
    """The text of each file, and one more for the helpers that any of them uses."""
    files = list(files)
    texts = {file.path: source_text(file.printed) for file in files}
    if used := {key for file in files for key in file.printed.helpers}.union(more):
        if PurePath(helpers.FILE_NAME) in texts:
            raise UserError(f"{helpers.FILE_NAME} is the name of the helpers' file. Rename that Java file.")
        texts[PurePath(helpers.FILE_NAME)] = book.helpers.file(used)
    return texts


def write_files(book: RecipeBook, files: list[Translated], out: Path, overwrite: bool) -> Outcome:
    """Adds files to a folder. The helpers' file keeps what earlier translations into it need."""
    folder = OutputFolder(out, [file.path.as_posix() for file in files], is_whole=False, overwrite=overwrite)
    texts = with_helpers(book, files, folder.helpers_still_needed(book.helpers))
    outcome = folder.write({path.as_posix(): encoded(text) for path, text in texts.items()})
    if kept := [*outcome.refused, *(name for name in outcome.edited if name != helpers.FILE_NAME)]:
        raise UserError(
            f"{out / kept[0]} was edited, or is not from j2cs, so it stays as it is. "
            "Pass --overwrite, or choose another folder."
        )
    return outcome


def encoded(text: str) -> bytes:
    return text.encode("utf-8", "backslashreplace")


def _without_lombok(source: bytes, root: Path | None, name: str) -> bytes:
    """If that fails, the annotations stay and get their TODOs, and the other files go on."""
    with suppress(Exception):
        return written_out(source, str(root / name) if root else "")
    return source


def _first_error(parsed: ParsedFile) -> int | None:
    node = parsed.tree.root_node
    if parsed.is_shifted:
        mended = bisect(range(parsed.size + 1), 0, key=lambda offset: parsed.tree_offset(offset) - offset) - 1
        return node.start_point[0] + 1 + (node.text or b"")[: mended - node.start_byte].count(b"\n")
    while node.has_error and (inner := next((child for child in node.children if child.has_error), None)):
        node = inner
    return node.start_point[0] + 1 if parsed.tree.root_node.has_error else None


def _surveyed(project: Project) -> Survey:
    """A file that defeats the survey is left out of it, and does not stop the rest."""

    def is_readable(name: str) -> bool:
        with suppress(Exception):
            return bool(Survey.of_project(project, [name]))
        return False

    with suppress(Exception):
        return Survey.of_project(project)
    return Survey.of_project(project, filter(is_readable, project.files))


def _printed(
    book: RecipeBook, model: Model, attributed: Attributed, options: Options, survey: Survey | None
) -> Printed:
    t = Translator(book, model, attributed, options=options, survey=survey)
    printed = translate_file(t)
    # Other files would have to agree on `List<int?>`, so only a program that stands alone gets it.
    boxes = {name for name in t.lacking_null if is_boxed(TypeRef(name))}
    if boxes and t.is_self_contained:
        printed = translate_file(Translator(book, model, attributed, boxes, options=options, survey=survey))
    return printed
