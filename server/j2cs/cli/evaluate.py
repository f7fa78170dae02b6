"""`j2cs evaluate`."""

from collections.abc import Iterable
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Final

import click
import msgspec

from j2cs.cli.options import (
    device_option,
    json_option,
    labels_option,
    model_option,
    require_training_extra,
    seed_option,
)
from j2cs.mapping.bundle import Bundle

if TYPE_CHECKING:
    from j2cs_training.evaluation.report import Row

_TABLES: Final = {
    "served": "The model as it is served, without recipes",
    "validated": "Cross-validated: each row is answered by a ranker that learned from no label of its Java type",
    "packages": "The cross-validated labels, by package",
    "evidence": "Cross-validated again without each kind of evidence",
    "alignment": "Usage vectors alone, aligned afresh by Seeding, Adversarial training and Refinement",
}
_HEADINGS: Final = ("rows", "top-1", "top-5", "top-10", "MRR", "precision", "recall", "F", "declined", "rightly")


@click.command()
@click.argument("gold", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--table", "tables", multiple=True, type=click.Choice(list(_TABLES)), help="Print only this. Repeatable.")
@click.option(
    "--curves",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Draw calibration, and precision against coverage, in this .svg or .png file.",
)
@click.option(
    "--function-assistant",
    "data_sets",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Run the Function Assistant experiment instead, on a checkout of yakazimir/Code-Datasets or one of its sets.",
)
@click.option("--split", type=click.Choice(["validation", "test"]), help="Of those sets.  [default: test]")
@labels_option
@model_option
@device_option
@seed_option
@json_option
def evaluate(
    gold: tuple[Path, ...],
    tables: tuple[str, ...],
    curves: Path | None,
    data_sets: Path | None,
    split: str | None,
    labels: tuple[Path, ...],
    model: Path | None,
    device: str,
    seed: int,
    as_json: bool,
) -> None:
    """Cross-validate a model on its labels, and score it on others that it never learns from.

    GOLD has one JSON object a line: {"java": "java.lang.Math#PI", "accept": ["System.Math.PI"]}. An empty `accept`
    says that .NET has no counterpart. The tables `served` and `alignment` need GOLD. All the tables take minutes.

    Precision, recall and F are those of the verdict `equivalent`. A row is declined by `language` or `none`.
    """
    if data_sets:
        if gold or tables or curves or labels:
            raise click.UsageError("--function-assistant takes no GOLD, --table, --curves or --labels.")
        _print_assistant(data_sets, split or "test", seed, as_json)
        return
    if split:
        raise click.UsageError("--split needs --function-assistant.")
    if not gold and {"served", "alignment"} & set(tables):
        raise click.UsageError("The tables served and alignment need a GOLD file.")
    if curves and (curves.suffix.lower() not in (".svg", ".png") or not curves.parent.is_dir()):
        raise click.UsageError("--curves must name an .svg or .png file in a folder that exists.")
    require_training_extra()
    from j2cs_training.evaluation import report
    from j2cs_training.ranking.labels import read_label_sets
    from j2cs_training.sar.device import choose_device

    given, tested = read_label_sets(labels), read_label_sets(gold)
    processor = choose_device(device)
    rows = report.evaluate(Bundle(model), given, tested, tables or _TABLES, curves, seed=seed, device=processor)
    if as_json:
        for row in rows:
            fields = {"table": row.table, "set": row.set, "variant": row.variant}
            click.echo(msgspec.json.encode(fields | msgspec.structs.asdict(row.figures)))
    else:
        _print_tables(rows)


def _print_assistant(path: Path, split: str, seed: int, as_json: bool) -> None:
    require_training_extra()
    from j2cs_training.evaluation.assistant import evaluate_assistant

    for number, result in enumerate(evaluate_assistant(path, split, seed=seed)):
        if as_json:
            click.echo(msgspec.json.encode({"table": "function-assistant", "split": split, **result._asdict()}))
            continue
        if not number:
            title = f"From a description to its signature, on the {split} split"
            click.secho(f"{title}\n{_line('', ('rows', 'top-1', 'top-10', 'MRR'))}", bold=True)
        click.echo(_line(f"{result.set}, {result.method}", result[2:]))


def _print_tables(rows: Iterable["Row"]) -> None:
    for table, own in groupby(rows, key=lambda row: row.table):
        click.secho(f"{_TABLES[table]}\n{_line('', _HEADINGS)}", bold=True)
        for row in own:
            click.echo(_line(f"{row.set}, {row.variant}".removesuffix(", "), msgspec.structs.astuple(row.figures)))
        click.echo()


def _line(name: str, cells: Iterable[object]) -> str:
    return f"{name:<42}" + "".join(f"{'-' if cell is None else cell!s:>10}" for cell in cells)
