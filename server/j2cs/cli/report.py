"""`j2cs report`"""

import sys
from pathlib import Path

import click
import msgspec

from j2cs.catalog import java
from j2cs.catalog.store import Catalog
from j2cs.cli.options import json_option, model_option
from j2cs.cli.sources import resolved_files, sources_argument
from j2cs.mapping.answers import Answer
from j2cs.mapping.bundle import Bundle
from j2cs.mapping.model import Model
from j2cs.recipes.answers import RecipeAnswer
from j2cs.recipes.loading import open_recipes
from j2cs.report.apis import ApiRow, api_rows


@click.command()
@sources_argument
@click.option("--top", type=click.IntRange(min=1), default=5, show_default=True, help="Suggestions per API in JSON.")
@json_option
@model_option
def report(path: Path, top: int, as_json: bool, model: Path | None) -> None:
    """List the JDK APIs in PATH, a Java file or a folder, beside their .NET equivalents."""
    bundle = Bundle(model)
    rows = api_rows(open_recipes(bundle, path), Model(bundle), resolved_files(bundle.java, path), top)
    if as_json:
        for uses, answer in rows:
            click.echo(msgspec.json.encode({**msgspec.structs.asdict(answer), "uses": uses}))
    elif rows:
        _print_table(rows, bundle.java)
    else:
        click.echo(f"{click.format_filename(path)} uses no JDK API.")


def _print_table(rows: list[ApiRow], catalog: Catalog) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    columns = [Column("Uses", justify="right"), Column("Java", overflow="fold"), Column(".NET", overflow="fold")]
    table = Table(*columns, "Verdict", box=None, pad_edge=False)
    for uses, answer in rows:
        table.add_row(str(uses), java.describe(catalog, answer.java), *_summary(answer))
    console = Console(markup=False, highlight=False, emoji=False, width=None if sys.stdout.isatty() else 240)
    console.print(table)
    console.print(f"\n{len(rows):,} APIs, {sum(row.uses for row in rows):,} uses.")


def _summary(answer: Answer) -> tuple[str, str]:
    """What to use, and how far to trust it."""
    best = answer.suggestions[0] if answer.suggestions and answer.verdict in ("equivalent", "unsure") else None
    instead = {"language": "(C# syntax)", "none": "(no counterpart)"}.get(answer.verdict, "")
    name = best.signature.partition("(")[0] if best else instead
    if isinstance(answer, RecipeAnswer):
        return name, "recipe, differs" if answer.differs else "recipe"
    trust = "unsure" if answer.verdict == "unsure" else "learned"
    return name, f"{trust}, {best.confidence:.0%}" if best else trust
