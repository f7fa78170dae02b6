"""`j2cs resolve`"""

from pathlib import Path

import click
import msgspec

from j2cs.cli.options import encoding_option, json_option, model_option
from j2cs.cli.sources import resolved_files, sources_argument
from j2cs.cli.terminal import printable
from j2cs.mapping.bundle import Bundle


@click.command()
@sources_argument
@encoding_option
@json_option
@model_option
def resolve(path: Path, as_json: bool, model: Path | None) -> None:
    """List each use of a JDK member in PATH, a Java file or a folder.

    A call whose overload depends on a missing library is left out.
    """
    for file, uses, _ in resolved_files(Bundle(model).java, path):
        members = [use for use in uses if use.exact and use.kind != "type"]
        if as_json:
            rows = [{"file": file, "line": u.line, "character": u.character, "java": u.api} for u in members]
            click.echo(msgspec.json.Encoder().encode_lines(rows), nl=False)
        else:
            lines = (printable(f"{file}:{u.line + 1}:{u.character + 1}: {u.api}") for u in members)
            click.echo("".join(f"{line}\n" for line in lines), nl=False)
