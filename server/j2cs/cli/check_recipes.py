"""`j2cs check-recipes`"""

import os
import sys
from pathlib import Path

import click

from j2cs.checking import harness
from j2cs.checking.libraries import References
from j2cs.cli.options import model_option
from j2cs.cli.terminal import printable_lines, show
from j2cs.errors import UserError
from j2cs.recipes.entries import Section

_EXISTING = click.Path(exists=True, resolve_path=True, path_type=Path)


@click.command("check-recipes")
@click.argument("files", nargs=-1)
@click.option("--type", "types", multiple=True, help="Only this type, by its simple or its full name.")
@click.option(
    "--jobs", type=click.IntRange(min=1), help="Batches to run at once. By default, one a core for a full run."
)
@click.option("--jar", "jars", multiple=True, type=_EXISTING, help="A Java library that the recipes need. Repeatable.")
@click.option(
    "--csharp", multiple=True, type=_EXISTING, help="A .dll, or a folder of C#, that the recipes need. Repeatable."
)
@model_option
def check_recipes(
    files: tuple[str, ...],
    types: tuple[str, ...],
    jobs: int | None,
    jars: tuple[Path, ...],
    csharp: tuple[Path, ...],
    model: Path | None,
) -> None:
    """Compile recipes, run them on a JDK and on .NET, and compare the results.

    FILES are recipe files of your own, or the start of the names of shipped ones. By default, all the shipped ones.
    """
    own = [Path(name) for name in files if Path(name).is_file()]
    selected: list[Section] = []

    def selects(section: Section) -> bool:
        is_named = not types or any(f".{section.name}".endswith(f".{name}") for name in types)
        is_in_file = not files or section.place.file.startswith((*files, *map(str, own)))
        if is_named and is_in_file:
            selected.append(section)
        return is_named and is_in_file

    sources = tuple(file for path in csharp for file in (sorted(path.rglob("*.cs")) if path.is_dir() else [path]))
    jobs = jobs or (1 if files or types else os.cpu_count() or 1)
    outcome = harness.check_recipes(model, own, selects, References(jars, sources), jobs)
    if not selected:
        raise UserError("No recipe is in those files or of those types.")
    for place, messages in sorted(outcome.failures.items()):
        distinct = list(dict.fromkeys(messages))
        for message in distinct if all(m.startswith(place.file) for m in distinct) else distinct[:2]:
            located = message if message.startswith(place.file) else f"{place.file}:{place.line}: {message}"
            click.echo(printable_lines(located))
        if len(distinct) > 2 and not distinct[0].startswith(place.file):
            show(f"    and {len(distinct) - 2} more: {'; '.join(m.partition(':')[0] for m in distinct[2:6])}")
    for need, skipped in outcome.skipped.items():
        click.echo(f"Skipped {skipped:,} member recipes: {need}.")
    count = sum(len(section.entries) - 1 for section in selected if section.is_readable) - outcome.skipped.total()
    click.echo(
        f"{count:,} member recipes, {outcome.compared.total():,} inputs compared, {len(outcome.failures):,} failing."
    )
    if outcome.failures:
        sys.exit(1)
