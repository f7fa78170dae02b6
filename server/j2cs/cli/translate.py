"""`j2cs translate`"""

import sys
from pathlib import Path

import click

from j2cs.cli.options import model_option
from j2cs.mapping.bundle import Bundle
from j2cs.mapping.model import Model
from j2cs.recipes.loading import open_recipes
from j2cs.syntax.text import decode_source
from j2cs.translate.batch import translate_path, translate_snippet, with_helpers, write_files


@click.command()
@click.argument("path", type=click.Path(exists=True, allow_dash=True, path_type=Path))
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), help="Write .cs files to this folder.")
@click.option("--overwrite", is_flag=True, help="Replace files in that folder that differ.")
@model_option
def translate(path: Path, out: Path | None, overwrite: bool, model: Path | None) -> None:
    """Translate PATH to C#: a Java file, a folder, or - for code on standard input.

    Without --out the C# is printed, followed by the helpers that it uses. Whatever cannot be translated faithfully is
    marked TODO(j2cs).
    """
    bundle = Bundle(model)
    book, learned = open_recipes(bundle, path), Model(bundle)
    if str(path) == "-":
        files = [translate_snippet(book, learned, decode_source(sys.stdin.buffer.read()).decode())]
    else:
        files = list(translate_path(book, learned, path))
    if out is None:
        texts = with_helpers(book, files)
        for index, (name, text) in enumerate(texts.items()):
            heading = f"// ---- {click.format_filename(name)} ----\n" if index or len(files) > 1 else ""
            click.echo(("\n" * bool(index) + heading + text).encode("utf-8", "backslashreplace"), nl=False)
        return
    written = write_files(book, files, out, overwrite)
    todos = sum(len(file.printed.todos) for file in files)
    click.echo(
        f"Wrote {len(written):,} .cs {'file' if len(written) == 1 else 'files'} to {out}. TODOs: {todos:,}.", err=True
    )
