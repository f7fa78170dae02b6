"""`j2cs ask`."""

import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import click
import msgspec

from j2cs.cli.options import encoding_option, json_option, model_option
from j2cs.cli.queries import input_lines
from j2cs.cli.terminal import say, styled
from j2cs.errors import UserError
from j2cs.mapping.bundle import Bundle
from j2cs.search.hits import CONFIDENT
from j2cs.search.results import NOTHING_FITS, Result
from j2cs.syntax.parsing import LanguageName

Search = Callable[[str, int], list[Result]]

_LANGUAGES: dict[str, LanguageName] = {"csharp": "csharp", "dotnet": "csharp", "java": "java"}


@click.command()
@click.argument("words", metavar="QUESTION...", nargs=-1, required=True)
@click.option("--top", type=click.IntRange(min=1), default=5, show_default=True, help="How many APIs to show.")
@click.option(
    "--language",
    type=click.Choice(list(_LANGUAGES), case_sensitive=False),
    help="Search the JDK instead of .NET. With --in, search only that language's files.",
)
@click.option("--in", "sources", type=click.Path(exists=True, path_type=Path), help="Search these Java or C# sources.")
@encoding_option
@json_option
@model_option
def ask(
    words: tuple[str, ...], top: int, language: str | None, sources: Path | None, as_json: bool, model: Path | None
) -> None:
    """Find the API that does what you describe, as in: j2cs ask read a file line by line

    To ask several questions, quote each. With -, one question a line is read from standard input.

    A question that nothing fits makes the exit status 1. With --json it gets a line without suggestions instead.
    """
    bundle, chosen = Bundle(model), _LANGUAGES.get(language or "")
    search = _in_sources(bundle, sources, chosen) if sources else _in_library(bundle, chosen or "csharp")
    folder = sources and (sources if sources.is_dir() else sources.parent)
    all_answered = True
    for question in _questions(words):
        results = search(question, top)
        if as_json:
            click.echo(msgspec.json.encode({"question": question, "suggestions": results}))
        elif results:
            _print(question, results, folder)
        elif question or "-" not in words:  # a blank line is not worth a complaint
            all_answered = False
            click.echo(f"{question!r}: {NOTHING_FITS}", err=True)
    if not all_answered:
        sys.exit(1)


def _questions(words: tuple[str, ...]) -> Iterator[str]:
    texts = [click.format_filename(text).strip() for text in words]  # which replaces any bytes that are not text
    if all(text != "-" and len(text.split()) == 1 for text in texts):
        texts = [" ".join(texts)]  # one question, without quotes
    for text in texts:
        yield from map(str.strip, input_lines()) if text == "-" else [text]


def _in_library(bundle: Bundle, language: LanguageName) -> Search:
    from j2cs.mapping.model import Model
    from j2cs.recipes.loading import open_recipes
    from j2cs.search.library import Library

    return Library(Model(bundle), open_recipes(bundle, Path()), language).search


def _in_sources(bundle: Bundle, path: Path, language: LanguageName | None) -> Search:
    from j2cs.search.sources.index import SUFFIXES, SourceIndex

    languages = [language] if language else list(SUFFIXES)
    index = SourceIndex(bundle, path, languages)
    index.refresh()
    for problem in index.problems:
        say(f"Skipped {problem}")
    if index.is_empty:
        suffixes = " or ".join(SUFFIXES[each] for each in languages)
        raise UserError(f"{click.format_filename(path)} has no {suffixes} file that declares anything.")
    return index.search


def _print(question: str, results: list[Result], folder: Path | None) -> None:
    is_sure = results[0].confidence >= CONFIDENT
    click.echo(styled(question, bold=True) + ("" if is_sure else styled("  Unsure. The closest:", fg="yellow")))
    for result in results:
        signature = styled(result.signature, fg="green" if is_sure and result is results[0] else None, bold=True)
        cautions = ["obsolete" * result.obsolete, result.package and f"NuGet {result.package}"]
        notes = [styled(result.using, fg="cyan"), *(styled(caution, fg="yellow") for caution in cautions)]
        click.echo("  ".join(filter(None, [f"{result.confidence:5.0%}", signature, *notes])))
        place = click.format_filename(folder / result.file) + f":{(result.line or 0) + 1}" if folder else result.url
        for line in filter(None, [styled(result.summary), styled(result.counterpart), styled(place, dim=True)]):
            click.echo(f"       {line}")
    click.echo()
