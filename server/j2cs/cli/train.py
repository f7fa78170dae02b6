"""`j2cs train`."""

import os
import tempfile
import zipfile
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from msgspec.structs import replace

from j2cs.cli.options import device_option, encoding_option, labels_option, require_training_extra, seed_option
from j2cs.cli.progress import announce, cache_errors, progress_bars
from j2cs.cli.terminal import show
from j2cs.errors import UserError
from j2cs.locations import cache_dir, shipped
from j2cs.mapping.bundle import Bundle
from j2cs.mapping.selection import DEFAULT, existing_model, name_of, own_model_path, select

if TYPE_CHECKING:
    from j2cs.catalog.store import Catalog
    from j2cs.syntax.parsing import LanguageName
    from j2cs_training.counts import MinedCounts
    from j2cs_training.libraries.plan import Plan

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
_OUTPUT = click.Path(dir_okay=False, path_type=Path)


@dataclass(frozen=True)
class _Request:
    config: Path | None
    java: tuple[str, ...]
    csharp: tuple[str, ...]
    ports: tuple[tuple[str, str], ...]
    name: str | None
    package: str
    extend: str | None
    out: Path | None
    use: bool
    from_scratch: bool
    no_library: bool
    manifests: tuple[Path, ...]
    public: bool
    repositories: Path | None
    saved_counts: Path | None
    save_counts: Path | None
    ranker_only: Path | None
    search_only: Path | None
    labels: tuple[Path, ...]
    jdk: Path | None
    dotnet: Path | None
    jobs: int | None
    scheduler: str | None
    device: str
    seed: int


@click.command()
@click.argument("config", required=False, type=_FILE, metavar="[FILE.toml]")
@click.option(
    "--java",
    multiple=True,
    metavar="PATH",
    help="A library's Java: a folder, a .jar or REPOSITORY@REVISION. Repeatable.",
)
@click.option("--csharp", multiple=True, metavar="PATH", help="Its C#: a folder, a .dll or REPOSITORY@REVISION.")
@click.option(
    "--port", "ports", nargs=2, multiple=True, metavar="JAVA CSHARP", help="Code that you have ported. Repeatable."
)
@click.option("--name", help="Of the model, and of the library.  [default: after the Java's folder or file]")
@click.option("--package", default="", help="The NuGet package that has the library's C#.")
@click.option("--extend", metavar="MODEL", help=f"The model to add to.  [default: {DEFAULT}]")
@click.option("--out", type=_OUTPUT, help="The model to write.  [default: NAME.j2cs in your models folder]")
@click.option("--use", is_flag=True, help="Select the model once it is written.")
@click.option("--from-scratch", is_flag=True, help="Learn the JDK's answers anew too, with the sources as the corpus.")
@click.option("--no-library", is_flag=True, help="From scratch, with --java and --csharp as a corpus and no more.")
@click.option("--manifest", "manifests", multiple=True, type=_FILE, help="From scratch, on a table of repositories.")
@click.option("--public", is_flag=True, help="From scratch, on the default model's corpus: gigabytes from GitHub.")
@click.option(
    "--repositories",
    type=click.Path(file_okay=False, path_type=Path),
    help="Where a manifest's repositories are cloned to.  [default: in the cache]",
)
@click.option("--counts", "saved_counts", type=_FILE, help="From scratch, on saved counts instead of a corpus.")
@click.option("--save-counts", type=_OUTPUT, help="Save what was mined from a corpus. Without --out, stop there.")
@click.option("--ranker-only", type=_FILE, metavar="MODEL", help="Start from a model, and train only its ranker again.")
@click.option("--search-only", type=_FILE, metavar="MODEL", help="Likewise its search. Needs --jdk and --dotnet.")
@labels_option
@click.option("--jdk", type=_FOLDER, help="Build the Java catalog from this JDK.  [default: the shipped catalog]")
@click.option("--dotnet", type=_FOLDER, help="Build the .NET catalog from this SDK.  [default: the shipped catalog]")
@click.option("--jobs", type=click.IntRange(1), help="Processes that mine.  [default: one for each core]")
@click.option("--scheduler", metavar="ADDRESS", help="Mine on the Dask cluster that has this scheduler.")
@encoding_option
@device_option
@seed_option
def train(**options: Any) -> None:
    """Teach j2cs your libraries, or train a model from scratch. An interrupted run resumes where it stopped.

    \b
    j2cs train --java zxing/core --csharp ZXing.Net/Source/lib --name zxing --use
    j2cs train --java acme.jar --csharp Acme.dll --port app/java app/csharp
    j2cs train libraries.toml
    """
    request = _Request(**options)
    plan = _plan(request)
    _check_request(request, plan)
    name = plan.name or next((library.name for library in plan.libraries), "trained")
    out = request.out or (None if request.save_counts else own_model_path(name))
    _check_outputs([path for path in (request.save_counts, out) if path], request.saved_counts)
    with cache_errors():
        if request.ranker_only and out:
            _train_ranker(request, request.ranker_only, out)
        elif request.search_only and out:
            _train_search(request, request.search_only, out)
        elif out and not plan.from_scratch:
            _extend(request, plan, out)
        else:
            _train_from_scratch(request, plan, out)
    if out:
        show(f"Saved the model in {out}")
        if request.use:
            show(f"Selected {name_of(select(str(out.absolute())))}.")
        else:
            show(f"Select it with: j2cs model use {name_of(out.absolute())}")


def _plan(request: _Request) -> "Plan":
    """The command line adds to the file, and overrules it."""
    from j2cs_training.libraries.plan import LibraryPlan, Plan, PortPlan, checked, name_after, read_plan

    plan = read_plan(request.config) if request.config else Plan()
    name = request.name or plan.name or (request.config and name_after(str(request.config)))
    libraries = list(plan.libraries)
    if located := request.java + request.csharp:
        own = request.name or name_after(located[0])
        libraries.append(LibraryPlan(own, list(request.java), list(request.csharp), request.package))
    ports = [*plan.ports, *(PortPlan(*port) for port in request.ports)]
    corpus = request.manifests or request.public or request.saved_counts or request.save_counts or request.no_library
    from_scratch = bool(request.from_scratch or corpus or (plan.from_scratch and not request.extend))
    name = name or (name_after(ports[0].java) if ports and not libraries else None)
    extend = request.extend or (None if request.from_scratch or corpus else plan.extend)
    return checked(replace(plan, name=name, extend=extend, from_scratch=from_scratch, libraries=libraries, ports=ports))


def _check_request(request: _Request, plan: "Plan") -> None:
    corpus = request.manifests or request.public
    if request.saved_counts and (request.java or request.csharp or corpus):
        raise click.UsageError("--counts takes the place of sources: give one or the other.")
    if request.scheduler and (request.jobs or request.saved_counts or request.ranker_only):
        raise click.UsageError(
            "--scheduler mines on a cluster, so it goes with none of --jobs, --counts and --ranker-only."
        )
    if request.search_only:
        if plan.libraries or plan.ports or plan.from_scratch or plan.extend or request.ranker_only:
            raise click.UsageError("--search-only keeps the rest of the model, so it takes no sources.")
    elif request.ranker_only:
        if plan.libraries or plan.ports or plan.from_scratch or plan.extend or request.jdk or request.dotnet:
            raise click.UsageError("--ranker-only keeps the model's catalogs and vectors, so it takes no sources.")
    elif plan.from_scratch:
        has_both = any(each.java for each in plan.libraries) and any(each.csharp for each in plan.libraries)
        if plan.extend:
            raise click.UsageError("Either extend a model or train from scratch.")
        if not (has_both or plan.ports or corpus or request.saved_counts):
            raise click.UsageError("Give both --java and --csharp, or --port, --manifest, --public or --counts.")
    elif request.jdk or request.dotnet or request.labels:
        raise click.UsageError("--jdk, --dotnet and --labels change the JDK's answers, so they need --from-scratch.")
    elif not (plan.ports or any(library.java for library in plan.libraries)):
        raise click.UsageError("Name a library with --java and --csharp, ported code with --port, or a TOML file.")
    if request.package and not request.csharp:
        raise click.UsageError("--package names the NuGet package of --csharp.")


def _extend(request: _Request, plan: "Plan", out: Path) -> None:
    from j2cs_training.libraries.teaching import write_extended

    base = Bundle(existing_model(plan.extend or DEFAULT))
    write_extended(out, base, _taught(request, plan, base, {"java": base.java, "csharp": base.dotnet}), announce)


def _taught(request: _Request, plan: "Plan", base: Bundle, catalogs: "dict[LanguageName, Catalog]") -> dict[str, bytes]:
    """The library parts. A corpus need not be a library too, so from scratch it may have nothing public."""
    from j2cs_training.libraries.teaching import Teaching

    if plan.ports:
        require_training_extra(["scipy"])
    may_be_empty = [library.name for library in plan.libraries if plan.from_scratch]
    teaching = Teaching(plan, catalogs, base.libraries, announce, may_be_empty)
    if plan.ports:
        from j2cs_training.corpus.cluster import open_workers

        with progress_bars() as progress, open_workers(request.jobs, request.scheduler, cache_dir().absolute()) as pool:
            teaching.mine_ports(*pool, progress)
    parts, report = teaching.finish()
    for line in report:
        show(line)
    return parts


def _train_ranker(request: _Request, model: Path, out: Path) -> None:
    require_training_extra()
    from j2cs_training import pipeline

    pipeline.rewrite_ranker(out, Bundle(model), pipeline.read_all(request.labels), seed=request.seed, progress=announce)


def _train_search(request: _Request, model: Path, out: Path) -> None:
    if not (request.jdk and request.dotnet):
        raise click.UsageError("--search-only reads the documentation of --jdk and --dotnet: give both.")
    require_training_extra()
    from j2cs_training import pipeline

    pipeline.rewrite_search(out, Bundle(model), request.jdk, request.dotnet, seed=request.seed, progress=announce)


def _train_from_scratch(request: _Request, plan: "Plan", out: Path | None) -> None:
    require_training_extra()
    from j2cs_training import pipeline
    from j2cs_training.corpus.cluster import open_workers
    from j2cs_training.corpus.manifest import read_manifest
    from j2cs_training.corpus.mining import Corpus
    from j2cs_training.counts import MinedCounts
    from j2cs_training.libraries.teaching import corpus_sources, port_sources

    labels = pipeline.read_all(request.labels)
    if out and request.device == "cuda":
        pipeline.check_device(request.device)
    manifests = request.manifests + ((shipped("corpus.tsv"),) if request.public else ())
    rows = [
        row for path in manifests for row in read_manifest(path, request.repositories or cache_dir() / "repositories")
    ]
    folders, ports = corpus_sources(plan), port_sources(plan)
    catalogs = pipeline.load_catalogs(request.jdk, request.dotnet)
    declared = replace(plan, libraries=[], ports=[]) if request.no_library else plan
    libraries = _taught(request, declared, Bundle(), catalogs) if out else {}
    if request.saved_counts:
        counts = MinedCounts.load(request.saved_counts)
        _summarise(counts)
    else:
        with progress_bars() as progress, open_workers(request.jobs, request.scheduler, cache_dir().absolute()) as pool:
            pipeline.clone_missing(rows, progress)
            corpus = Corpus(folders + [row.source for row in rows], catalogs, cache_dir().absolute())
            counts, skipped_list = pipeline.mine_counts(corpus, rows, *pool, progress, ports)
        _summarise(counts)
        if counts.java.statistics.skipped or counts.csharp.statistics.skipped:
            show(f"The skipped files are listed in {skipped_list}")
    if request.save_counts:
        counts.save(request.save_counts)
        show(f"Saved the counts in {request.save_counts}")
    if out:
        installations = request.jdk, request.dotnet
        pipeline.write_model(
            out,
            catalogs,
            counts,
            labels,
            *installations,
            libraries,
            seed=request.seed,
            device=request.device,
            progress=announce,
        )


def _check_outputs(outputs: list[Path], saved_counts: Path | None) -> None:
    named = [os.path.realpath(path) for path in (*outputs, saved_counts) if path]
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


def _summarise(counts: "MinedCounts") -> None:
    from j2cs_training.ports.counts import PortCounts

    for title, mined in (("Java", counts.java.statistics), ("C#", counts.csharp.statistics)):
        click.echo(
            f"{title}: {mined.files:,} files ({mined.bytes / 1e6:,.1f} MB), {mined.functions:,} functions, "
            f"{mined.api_tokens:,} API uses; left out {mined.duplicates:,} copies and skipped {mined.skipped:,}"
        )
    if (ports := PortCounts.decode(counts.ports)).ports:
        click.echo(f"Ports: {len(ports.ports):,}, with {ports.functions:,} pairs of functions")
