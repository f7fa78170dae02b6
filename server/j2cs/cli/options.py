"""Options that several commands share."""

from pathlib import Path

import click

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
model_option = click.option(
    "--model",
    type=click.Path(dir_okay=False, path_type=Path),
    envvar="J2CS_MODEL",
    help="A model made by `j2cs train`, instead of the default one.",
)
