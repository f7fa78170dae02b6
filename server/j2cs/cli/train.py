"""`j2cs train`."""

import tempfile
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

from j2cs.cli.options import device_option, labels_option, require_training_extra, seed_option
from j2cs.errors import UserError
from j2cs.locations import cache_dir, shipped, user_models_dir
from j2cs.mapping.bundle import Bundle

if TYPE_CHECKING:
    from j2cs_training.counts import MinedCounts

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
_OUTPUT = click.Path(dir_okay=False, path_type=Path)


@click.command()
@click.option(
    "--java", multiple=True, metavar="DIR", help="Java sources: a folder, or REPOSITORY@REVISION. Repeatable."
)
@click.option("--csharp", multiple=True, metavar="DIR", help="C# sources, likewise.")
@click.option("--manifest", "manifests", multiple=True, type=_FILE, help="A table of git repositories. Repeatable.")
@click.option("--public", is_flag=True, help="Add the default model's corpus, which downloads gigabytes from GitHub.")
@click.option(
    "--repositories",
    type=click.Path(file_okay=False, path_type=Path),
    help="Where a manifest's repositories are cloned to.  [default: in the cache]",
)
@click.option("--counts", "saved_counts", type=_FILE, help="Start from saved counts instead of sources.")
@click.option("--ranker-only", type=_FILE, metavar="MODEL", help="Start from a model, and train only its ranker again.")
@labels_option
@click.option("--save-counts", type=_OUTPUT, help="Save what was mined. Without --out, stop there.")
@click.option("--out", type=_OUTPUT, help="The model to write.  [default: trained.j2cs in your models folder]")
@click.option("--jdk", type=_FOLDER, help="Build the Java catalog from this JDK.  [default: the shipped catalog]")
@click.option("--dotnet", type=_FOLDER, help="Build the .NET catalog from this SDK.  [default: the shipped catalog]")
@click.option("--jobs", type=click.IntRange(1), help="Processes that mine.  [default: one for each core]")
@device_option
@seed_option
def train(
    java: tuple[str, ...],
    csharp: tuple[str, ...],
    manifests: tuple[Path, ...],
    public: bool,
    repositories: Path | None,
    saved_counts: Path | None,
    ranker_only: Path | None,
    labels: tuple[Path, ...],
    save_counts: Path | None,
    out: Path | None,
    jdk: Path | None,
    dotnet: Path | None,
    jobs: int | None,
    device: str,
    seed: int,
) -> None:
    """Train a model from Java and C# sources. An interrupted run resumes where it stopped."""
    require_training_extra()
    from j2cs_training import pipeline
    from j2cs_training.corpus.manifest import read_manifest
    from j2cs_training.corpus.mining import Corpus
    from j2cs_training.corpus.sources import named_source
    from j2cs_training.corpus.tasks import local_workers, usable_cores
    from j2cs_training.counts import MinedCounts
    from j2cs_training.ranking.labels import read_labels

    manifests += (shipped("corpus.tsv"),) if public else ()
    if saved_counts and (java or csharp or manifests):
        raise click.UsageError("--counts takes the place of sources: give one or the other.")
    if ranker_only and (saved_counts or save_counts or java or csharp or manifests or jdk or dotnet):
        raise click.UsageError(
            "--ranker-only keeps the model's catalogs and vectors, so it takes no sources or counts."
        )
    if not (ranker_only or saved_counts or manifests or (java and csharp)):
        raise click.UsageError("Give both --java and --csharp, or --manifest, --public, --counts or --ranker-only.")
    out = out or (None if save_counts else user_models_dir() / "trained.j2cs")
    _check_outputs([path for path in (save_counts, out) if path], saved_counts)
    written = [label for path in labels for label in read_labels(path)] or None
    if ranker_only and out:
        pipeline.rewrite_ranker(out, Bundle(ranker_only), written, seed=seed, progress=_announce)
        _report_saved(out)
        return
    if out and device == "cuda":
        pipeline.check_device(device)
    folders = [named_source("java", name) for name in java] + [named_source("csharp", name) for name in csharp]
    rows = [row for path in manifests for row in read_manifest(path, repositories or cache_dir() / "repositories")]
    catalogs = pipeline.load_catalogs(jdk, dotnet)

    if saved_counts:
        counts = MinedCounts.load(saved_counts)
        _summarise(counts)
    else:
        workers = jobs or usable_cores()
        with _cache_errors(), _progress_bars() as progress, local_workers(workers) as executor:
            pipeline.clone_missing(rows, progress)
            corpus = Corpus(folders + [row.source for row in rows], catalogs, cache_dir().absolute())
            counts, skipped_list = pipeline.mine_counts(corpus, rows, executor, workers, progress)
        _summarise(counts)
        if counts.java.statistics.skipped or counts.csharp.statistics.skipped:
            click.echo(f"The skipped files are listed in {skipped_list}")
    if save_counts:
        counts.save(save_counts)
        click.echo(f"Saved the counts in {save_counts}")
    if out:
        pipeline.write_model(out, catalogs, counts, written, jdk, dotnet, seed=seed, device=device, progress=_announce)
        _report_saved(out)


def _report_saved(model: Path) -> None:
    click.echo(f"Saved the model in {model}\nUse it with --model, or set J2CS_MODEL to its path.")


def _check_outputs(outputs: list[Path], saved_counts: Path | None) -> None:
    named = [path.resolve() for path in (*outputs, saved_counts) if path]
    if len(set(named)) < len(named):
        raise click.UsageError("--counts, --save-counts and --out must name different files.")
    for path in outputs:
        try:
            if path.exists() and path.suffix not in (".j2cs", ".npz") and not zipfile.is_zipfile(path):
                raise UserError(f"{path} is not a model or counts, so it is left as it is. Choose another name.")
            path.parent.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=path.parent).close()
        except OSError as error:
            raise UserError(f"Cannot write {path}: {error.strerror}.") from error


@contextmanager
def _cache_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UserError(f"Mining stopped: {error}. Make room in {cache_dir()}, or set J2CS_CACHE elsewhere.") from error


@contextmanager
def _progress_bars() -> Iterator[Callable[[str, int, int], None]]:
    """Bars on a terminal; in a log, a line for each tenth."""
    console = Console(stderr=True)
    columns = TextColumn("{task.description}"), BarColumn(), TaskProgressColumn(), TimeElapsedColumn()
    bars = Progress(*columns, console=console, disable=not console.is_interactive)

    def update(stage: str, done: int, total: int) -> None:
        if not bars.tasks or bars.tasks[-1].description != stage:
            bars.add_task(stage, total=total)
        bar = bars.tasks[-1]
        if bars.disable and 10 * done // total > 10 * bar.completed // total:
            _announce(f"{stage}: {100 * done // total}%")
        bars.update(bar.id, completed=done)

    with bars:
        yield update


def _announce(step: str) -> None:
    click.echo(step, err=True)


def _summarise(counts: "MinedCounts") -> None:
    from j2cs_training.ports.counts import PortCounts

    for title, mined in (("Java", counts.java.statistics), ("C#", counts.csharp.statistics)):
        click.echo(
            f"{title}: {mined.files:,} files ({mined.bytes / 1e6:,.1f} MB), {mined.functions:,} functions, "
            f"{mined.api_tokens:,} API uses; left out {mined.duplicates:,} copies and skipped {mined.skipped:,}"
        )
    if (ports := PortCounts.decode(counts.ports)).ports:
        click.echo(f"Ports: {len(ports.ports):,}, with {ports.functions:,} pairs of functions")
