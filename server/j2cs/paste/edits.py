"""The changes that put a translation of Java into a C# file."""

import re
from pathlib import Path
from typing import NamedTuple

from j2cs.java.workspace import Workspace
from j2cs.mapping.model import Model
from j2cs.paste.snippets import Snippet, translate_pasted
from j2cs.paste.surroundings import surroundings
from j2cs.recipes import helpers
from j2cs.recipes.book import RecipeBook
from j2cs.translate.edits import Edit, indentation_at, line_break_of


class Replacement(NamedTuple):
    edits: list[Edit]
    helpers: set[str]


def paste_java(
    book: RecipeBook, model: Model, workspace: Workspace, csharp: bytes, java: bytes, start: int, replaced_end: int
) -> Replacement:
    """The translation of `java` takes the place of a span of `csharp`."""
    source, end = csharp[:start] + java + csharp[replaced_end:], start + len(java)
    around = surroundings(source, start, end)
    is_statement = (
        source[end:].lstrip().startswith(b";")
        and re.search(rb"(?:^|[;{}:]|\n\s*//.*)\s*\Z", source[max(0, start - 400) : start]) is not None
    )
    snippet = Snippet(java.decode(errors="replace").replace("\r\n", "\n"), is_statement)
    printed = translate_pasted(book, model, workspace, snippet, around)
    newline = line_break_of(source)
    indent = indentation_at(source, start)
    first, *rest = printed.code.split("\n")
    code = newline.join([first, *(indent + line if line else "" for line in rest)])
    if code.rpartition("\n")[2].lstrip().startswith("//") and not source[end:].startswith((b"\r", b"\n")):
        code += newline + indent  # or the comment would swallow the rest of the line
    usings = "".join(using + newline for using in printed.usings if using not in around.usings)
    if usings and not around.usings:
        usings += newline
    if usings and around.usings_end >= start:
        return Replacement([Edit(start, replaced_end, usings + code)], printed.helpers)
    return Replacement(
        [*([Edit(around.usings_end, around.usings_end, usings)] if usings else []), Edit(start, replaced_end, code)],
        printed.helpers,
    )


def helper_file(source_path: Path) -> Path:
    """A project has one: where it already is, or else beside the project file."""
    folders = source_path.parents
    project = next((folder for folder in folders if any(folder.glob("*.csproj"))), None)
    existing = [folder / helpers.FILE_NAME for folder in folders if project is None or folder.is_relative_to(project)]
    if project:
        existing += [
            path
            for path in project.rglob(helpers.FILE_NAME)
            if not {"bin", "obj"} & set(path.relative_to(project).parts)
        ]
    return next((path for path in existing if path.is_file()), (project or source_path.parent) / helpers.FILE_NAME)
