"""`j2cs translate`"""

import sys
from pathlib import Path

import click

from j2cs.cli.options import model_option
from j2cs.java.project import Project
from j2cs.mapping.bundle import Bundle
from j2cs.mapping.model import Model
from j2cs.recipes import helpers
from j2cs.recipes.book import RecipeBook, project_files
from j2cs.storage import replacing
from j2cs.syntax.text import decode_source, read_source
from j2cs.translate.context import Translator
from j2cs.translate.files import source_text, translate_file


@click.command()
@click.argument("path", type=click.Path(exists=True, allow_dash=True, path_type=Path))
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), help="Write .cs files to this folder.")
@model_option
def translate(path: Path, out: Path | None, model: Path | None) -> None:
    """Translate PATH to C#: a Java file, a folder, or - for standard input."""
    bundle = Bundle(model)
    book = RecipeBook(bundle.java, bundle.dotnet, project_files(path))
    source = decode_source(sys.stdin.buffer.read()) if str(path) == "-" else read_source(path)
    attributed = Project(bundle.java, {path.name: source}).compilation(path.name).attributed(path.name)
    printed = translate_file(Translator(book, Model(bundle), attributed))
    if out is None:
        click.echo(source_text(printed), nl=False)
        return
    files = {f"{path.stem}.cs": source_text(printed)}
    if printed.helpers:
        files[helpers.FILE_NAME] = book.helpers.file(printed.helpers)
    for name, text in files.items():
        with replacing(out / name) as file:
            file.write(text.encode())
