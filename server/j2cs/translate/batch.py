"""Translates a file, a folder or a stream, and writes the result."""

from collections.abc import Iterable, Iterator
from pathlib import Path, PurePath
from typing import NamedTuple

from j2cs.catalog.declarations import TypeRef
from j2cs.errors import UserError
from j2cs.java.compilation import Attributed
from j2cs.java.project import Project
from j2cs.java.source_files import java_files
from j2cs.java.workspace import Workspace
from j2cs.mapping.model import Model
from j2cs.recipes import helpers
from j2cs.recipes.book import RecipeBook
from j2cs.storage import replacing
from j2cs.syntax.document import Document
from j2cs.syntax.text import read_source
from j2cs.translate.context import Translator
from j2cs.translate.files import source_text, translate_file
from j2cs.translate.printer import Printed
from j2cs.translate.type_mapping import is_boxed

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


def translate_path(book: RecipeBook, model: Model, path: Path) -> Iterator[Translated]:
    if not path.is_dir():
        read_source(path)  # says why, if it cannot be read
        name = str(path.absolute())
        yield _translated(book, model, PurePath(path.name), Workspace().compilation(book.java, name).attributed(name))
        return
    names = [file for file in java_files(path) if file.name not in ("module-info.java", "package-info.java")]
    if not names:
        raise UserError(f"There is no .java file under {path}.")
    project = Project(book.java, {file.relative_to(path).as_posix(): read_source(file) for file in names})
    for name in project.files:
        yield _translated(book, model, PurePath(name), project.compilation(name).attributed(name))


def translate_snippet(book: RecipeBook, model: Model, source: str) -> Translated:
    """A file, members, statements or an expression. Without imports, it gets the usual ones."""
    workspace = Workspace()
    workspace.update("snippet", Document("java", source if source.rstrip().endswith((";", "}")) else source + "\n;"))
    parsed = workspace.parsed("snippet")
    if parsed and not (parsed.outline.package or parsed.outline.imports or parsed.outline.on_demand):
        parsed.outline.on_demand += SNIPPET_IMPORTS
    return _translated(
        book, model, PurePath("Program.java"), workspace.compilation(book.java, "snippet").attributed("snippet")
    )


def with_helpers(book: RecipeBook, files: Iterable[Translated]) -> dict[PurePath, str]:
    """The text of each file, and one more for the helpers that any of them uses."""
    files = list(files)
    texts = {file.path: source_text(file.printed) for file in files}
    if used := {key for file in files for key in file.printed.helpers}:
        if PurePath(helpers.FILE_NAME) in texts:
            raise UserError(f"{helpers.FILE_NAME} is the name of the helpers' file. Rename that Java file.")
        texts[PurePath(helpers.FILE_NAME)] = book.helpers.file(used)
    return texts


def write_files(book: RecipeBook, files: list[Translated], out: Path, overwrite: bool) -> list[Path]:
    """Writes all or nothing. The helpers' file keeps what earlier translations into the folder need."""
    helper_file = out / helpers.FILE_NAME
    kept = book.helpers.keys_in_file(read_source(helper_file).decode()) if helper_file.is_file() else set()
    if files and kept:
        files[0].printed.helpers.update(kept)
    texts = {out / path: text.encode("utf-8", "backslashreplace") for path, text in with_helpers(book, files).items()}
    changed = [
        path
        for path, text in texts.items()
        if path.exists() and read_source(path) != text and (path != helper_file or not kept)
    ]
    if changed and not overwrite:
        raise UserError(
            f"{changed[0]} exists and differs from the translation. Pass --overwrite, or choose another --out."
        )
    try:
        for path, text in texts.items():
            with replacing(path) as file:
                file.write(text)
    except OSError as error:
        raise UserError(f"Cannot write to {out}: {error.strerror}") from error
    return list(texts)


def _translated(book: RecipeBook, model: Model, java_path: PurePath, attributed: Attributed) -> Translated:
    t = Translator(book, model, attributed)
    printed = translate_file(t)
    # Other files would have to agree on `List<int?>`, so only a program that stands alone gets it.
    boxes = {name for name in t.lacking_null if is_boxed(TypeRef(name))}
    if boxes and t.is_self_contained:
        printed = translate_file(Translator(book, model, attributed, boxes))
    return Translated(java_path.with_suffix(".cs"), printed)
