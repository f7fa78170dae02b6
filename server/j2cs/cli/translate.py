"""`j2cs translate`"""

import sys
from collections.abc import Mapping
from functools import partial
from pathlib import Path

import click
import msgspec

from j2cs.cli.options import encoding_option, model_option
from j2cs.cli.sources import counted, jobs_option, progress, say_list
from j2cs.cli.terminal import printable, printable_lines, say, show_file
from j2cs.errors import UserError, naming
from j2cs.parallel import rare_collections
from j2cs.recipes import helpers
from j2cs.syntax.text import MAX_SOURCE_BYTES, decode_source, read_source
from j2cs.translate import batch
from j2cs.translate.projects import todos
from j2cs.translate.projects.output import Outcome
from j2cs.translate.projects.solution import Translation, translate_folder, write_solution
from j2cs.translate.projects.workers import Tools, book_of, model_of

_MOST_REASONS = 3
_WIDEST_REASON = 104


@click.command()
@click.argument("path", type=click.Path(exists=True, allow_dash=True, path_type=Path))
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), help="Write the C# to this folder.")
@click.option("--overwrite", is_flag=True, help="Replace files there that were edited, or that j2cs did not write.")
@click.option("--json", "as_json", is_flag=True, help="Print the TODOs, one JSON object a kind. Needs --out.")
@encoding_option
@jobs_option
@click.option("--debug", is_flag=True, help="Print the traceback of each file that j2cs fails on.")
@model_option
def translate(
    path: Path, out: Path | None, overwrite: bool, as_json: bool, jobs: int | None, debug: bool, model: Path | None
) -> None:
    """Translate PATH to C#: a Java file, a folder, or - for code on standard input.

    With --out, a folder becomes projects that `dotnet build` accepts. Without it the C# is printed, followed by the
    helpers that it uses. Whatever cannot be translated faithfully is marked TODO(j2cs).
    """
    if as_json and out is None:
        raise click.UsageError("--json needs --out.")
    tools = Tools(model, path)
    book_of.cache_clear()
    with rare_collections():
        if path.is_dir():
            _folder(tools, out, overwrite, as_json, jobs, debug)
        else:
            _file(tools, out, overwrite, as_json)


def _file(tools: Tools, out: Path | None, overwrite: bool, as_json: bool) -> None:
    book, model = book_of(tools), model_of(tools)
    if str(tools.source) == "-":
        with naming("standard input"):
            source = decode_source(sys.stdin.buffer.read(MAX_SOURCE_BYTES + 1))
            file = batch.translate_snippet(book, model, source.decode())
    else:
        file = batch.translate_among_neighbours(book, model, tools.source, read_source(tools.source))
    texts = {str(name): text for name, text in batch.with_helpers(book, [file]).items()}
    if out is None:
        _print_code(texts, has_first_heading=False)
        return
    _tell_of_files(batch.write_files(book, [file], out, overwrite), out)
    _tell_of_todos(todos.by_kind(todos.todos_in(texts[str(file.path)], str(file.path), tools.source.name)), as_json)


def _folder(tools: Tools, out: Path | None, overwrite: bool, as_json: bool, jobs: int | None, debug: bool) -> None:
    translation = translate_folder(tools, jobs, partial(progress, "Translating"))
    known = book_of(tools).helpers
    if out is None:
        used = {helpers.FILE_NAME: known.file(translation.helpers)} if translation.helpers else {}
        _print_code(translation.code | used, has_first_heading=True)
        _tell_of_problems(translation, debug)
        return
    outcome = write_solution(translation, known, out, overwrite)
    files = translation.layout.files
    lines = sum(file.source.count(b"\n") for file in files)
    say(f"Translated {counted(len(files) - len(translation.failures), 'file')} of Java, {counted(lines, 'line')}.")
    say_list("Projects:", [project.file for project in translation.projects])
    _tell_of_files(outcome, out)
    _tell_of_problems(translation, debug)
    _tell_of_todos(kinds := translation.todos(), as_json)
    if kinds:
        say(f"All are listed in {out / todos.FILE_NAME}.")
    if outcome.refused:
        raise UserError(
            f"{counted(len(outcome.refused), 'file')} did not get the new translation. "
            "Pass --overwrite to replace what is there, or choose another --out and compare."
        )


def _print_code(texts: Mapping[str, str], has_first_heading: bool) -> None:
    for index, (name, text) in enumerate(texts.items()):
        heading = f"// ---- {printable(name)} ----\n" if index or has_first_heading else ""
        show_file(batch.encoded("\n" * bool(index) + heading + text))


def _tell_of_files(outcome: Outcome, out: Path) -> None:
    unchanged = f", and left {len(outcome.unchanged):,} unchanged" if outcome.unchanged else ""
    say(f"Wrote {counted(len(outcome.written), 'file')} to {out}{unchanged}.")
    say_list("Removed, since no source gives them any more:", outcome.removed)
    say_list("Kept with your edits, though no source gives them any more:", outcome.orphaned)
    say_list("Kept with your edits; their translation has not changed (--overwrite restores it):", outcome.edited)
    say_list("Not written, since the file there was edited or is not from j2cs:", outcome.refused)


def _tell_of_problems(translation: Translation, debug: bool) -> None:
    say_list("Notes:", translation.layout.notes)
    say_list("Not translated:", [f"{name}: {result.problem}" for name, result in translation.failures.items()])
    for name, result in translation.failures.items() if debug else ():
        click.echo(printable_lines(f"{name}: {result.traceback or result.problem}"), err=True)


def _tell_of_todos(kinds: list[todos.Kind], as_json: bool) -> None:
    if as_json:
        click.echo(msgspec.json.Encoder().encode_lines(kinds), nl=False)
    say(f"TODOs: {sum(kind.count for kind in kinds):,}")
    for kind in kinds:
        say(f"{kind.count:7,}  {kind.kind}")
        for reason, count in kind.commonest_reasons(_MOST_REASONS):
            say(f"{count:13,}  {reason if len(reason) <= _WIDEST_REASON else reason[:_WIDEST_REASON] + '...'}")
