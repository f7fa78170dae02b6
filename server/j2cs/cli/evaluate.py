"""`j2cs evaluate`."""

from itertools import chain
from pathlib import Path

import click
import msgspec

from j2cs.cli.options import device_option, json_option, model_option, require_training_extra, seed_option
from j2cs.mapping.bundle import Bundle
from j2cs.mapping.model import Model

_COLUMNS = "{:<8}{:>8}{:>8}{:>8}{:>8}"


@click.command()
@click.argument("gold", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@model_option
@device_option
@seed_option
@json_option
def evaluate(gold: tuple[Path, ...], model: Path | None, device: str, seed: int, as_json: bool) -> None:
    """Score a model against labelled pairs, and each stage of its alignment.

    GOLD has one JSON object a line: {"java": "java.lang.Math#PI", "accept": ["System.Math.PI"]}.

    The rows S (seeding), A (adversarial training) and R (refinement) align the model's vectors afresh, with the
    tested APIs kept out of the seeds. The row `served` is the model as it is, with all its seeds.
    """
    require_training_extra()
    from j2cs_training.evaluation.ablation import ablation
    from j2cs_training.evaluation.gold import read_gold
    from j2cs_training.evaluation.ranking import score
    from j2cs_training.sar.device import choose_device

    processor = choose_device(device)
    tested = Model(Bundle(model))
    for path, rows in [(path, read_gold(path)) for path in gold]:
        name, served = click.format_filename(path), score(tested, rows)
        if not as_json:
            click.echo(f"{name}: {served.rows} rows, {served.coverage}% with a vector; the others count as misses")
            click.secho(_COLUMNS.format("stages", "top-1", "top-5", "top-10", "MRR"), bold=True)
        for stages, figures in chain(ablation(tested, rows, seed=seed, device=processor), [("served", served)]):
            if as_json:
                click.echo(msgspec.json.encode({"gold": name, "stages": stages, **msgspec.structs.asdict(figures)}))
            else:
                click.echo(_COLUMNS.format(stages, figures.top1, figures.top5, figures.top10, figures.mrr))
