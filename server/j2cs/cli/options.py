"""Options that several commands share."""

from importlib.util import find_spec
from pathlib import Path

import click

from j2cs.errors import UserError

_TRAINING_EXTRA = ("dnfile", "matplotlib", "scipy", "torch")

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
model_option = click.option(
    "--model",
    type=click.Path(dir_okay=False, path_type=Path),
    envvar="J2CS_MODEL",
    help="A model made by `j2cs train`, instead of the default one.",
)
device_option = click.option("--device", type=click.Choice(["auto", "cpu", "cuda"]), default="auto", show_default=True)
labels_option = click.option(
    "--labels",
    multiple=True,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Labels for the ranker to learn from, instead of the shipped labels and recipes. Repeatable.",
)
seed_option = click.option("--seed", type=click.IntRange(0, 2**32 - 1), default=0, show_default=True)


def require_training_extra() -> None:
    if missing := [package for package in _TRAINING_EXTRA if not find_spec(package)]:
        raise UserError(f'This command needs {", ".join(missing)}. In a checkout of j2cs, run: pip install ".[train]"')
