"""Options that several commands share."""

import os
from collections.abc import Sequence
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import click

from j2cs.errors import UserError
from j2cs.mapping.selection import existing_model
from j2cs.syntax.text import ENCODING_VARIABLE, checked_encoding

_TRAINING_EXTRA = ("dnfile", "matplotlib", "scipy", "torch")


def _choose_encoding(context: click.Context, option: click.Parameter, name: str | None) -> None:
    before = os.environ.get(ENCODING_VARIABLE, "")
    os.environ[ENCODING_VARIABLE] = checked_encoding(name or "")
    context.call_on_close(lambda: os.environ.update({ENCODING_VARIABLE: before}))


encoding_option = click.option(
    "--encoding",
    metavar="NAME",
    envvar=ENCODING_VARIABLE,
    expose_value=False,
    callback=_choose_encoding,
    help="Of the sources, such as cp1251 or shift_jis.  [default: UTF-8, UTF-16 or Windows-1252, for each file]",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
_model = partial(
    click.option,
    "--model",
    metavar="NAME|FILE",
    envvar="J2CS_MODEL",
    help="A model made by `j2cs train`.  [default: the one that `j2cs model use` selected]",
)
model_option = _model(callback=lambda context, option, named: existing_model(named))
model_name_option = _model()  # for the server, which follows the selection as it changes
device_option = click.option("--device", type=click.Choice(["auto", "cpu", "cuda"]), default="auto", show_default=True)
labels_option = click.option(
    "--labels",
    multiple=True,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Labels for the ranker to learn from, instead of the shipped labels and recipes. Repeatable.",
)
seed_option = click.option("--seed", type=click.IntRange(0, 2**32 - 1), default=0, show_default=True)


def require_training_extra(packages: Sequence[str] = _TRAINING_EXTRA) -> None:
    if missing := [package for package in packages if not find_spec(package)]:
        raise UserError(f'This command needs {", ".join(missing)}. In a checkout of j2cs, run: pip install ".[train]"')
