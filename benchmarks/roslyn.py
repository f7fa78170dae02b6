"""Compares the C# resolver with Roslyn on folders of C# source. See docs/csharp-resolver.md."""

import json
import os
import shutil
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import click

from j2cs.catalog.dotnet import short_id
from j2cs.catalog.store import Catalog, encode_catalog
from j2cs.csharp.index import IMPLICIT_USINGS
from j2cs.csharp.preprocessor import DEFAULT_SYMBOLS
from j2cs.csharp.project import Project
from j2cs.errors import UserError
from j2cs.syntax.text import read_source
from j2cs_training.catalogs.dotnet import build_dotnet_catalog, reference_folder

UNRESOLVED = "?"

Place = tuple[str, int]  # a path and a byte offset


class Answer(NamedTuple):
    api: str
    is_type: bool
    exact: bool = True


class Outcome(NamedTuple):
    verdict: str  # exact, overload open, wrong, missed or unchecked
    is_type: bool
    place: Place
    expected: str
    given: str


def ask_roslyn(dotnet_root: Path, files: Mapping[str, bytes]) -> dict[Place, Answer]:
    references = reference_folder(dotnet_root)
    compiler = max(dotnet_root.glob("sdk/*/Roslyn/bincore"))
    roslyn = [compiler / "Microsoft.CodeAnalysis.dll", compiler / "Microsoft.CodeAnalysis.CSharp.dll"]
    environment = os.environ | {"DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1"}
    paths = list(files)

    def dotnet(*arguments: object) -> str:
        command = [str(dotnet_root / "dotnet"), *map(str, arguments)]
        return subprocess.run(command, env=environment, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout

    with tempfile.TemporaryDirectory() as folder:
        oracle, sources = Path(folder, "oracle.dll"), Path(folder, "sources")
        libraries = [f"-r:{library}" for library in (*references.glob("*.dll"), *roslyn)]
        dotnet(compiler / "csc.dll", f"-out:{oracle}", *libraries, Path(__file__).with_name("roslyn_oracle.cs"))
        for library in roslyn:
            shutil.copy(library, folder)
        runtime = {"framework": {"name": "Microsoft.NETCore.App", "version": "10.0.0"}, "rollForward": "Major"}
        oracle.with_suffix(".runtimeconfig.json").write_text(json.dumps({"runtimeOptions": runtime}))
        sources.mkdir()
        for number, path in enumerate(paths):  # as decoded, so that both sides count the same bytes
            (sources / str(number)).write_bytes(files[path])
        output = dotnet(oracle, references, ",".join(DEFAULT_SYMBOLS), ",".join(IMPLICIT_USINGS), sources)
    rows = (line.split("\t") for line in output.splitlines())
    return {(paths[int(number)], int(offset)): Answer(api, kind == "type") for number, offset, kind, api in rows}


def ask_resolver(catalog: Catalog, files: Mapping[str, bytes]) -> dict[Place, Answer]:
    project = Project(catalog, files)
    return {
        (path, use.start): Answer(use.api, use.kind == "type", use.exact)
        for path in files
        for use in project.uses(path)
    }


def compare(roslyn: Mapping[Place, Answer], resolver: Mapping[Place, Answer]) -> list[Outcome]:
    outcomes = []
    for place in sorted(roslyn.keys() | resolver.keys()):
        expected, given = roslyn.get(place), resolver.get(place)
        if expected and expected.api == UNRESOLVED:
            if given:
                outcomes.append(Outcome("unchecked", given.is_type, place, UNRESOLVED, given.api))
        elif expected and given:
            same_name = not given.exact and short_id(given.api) == short_id(expected.api)
            verdict = "overload open" if same_name else "exact" if given.api == expected.api else "wrong"
            outcomes.append(Outcome(verdict, expected.is_type, place, expected.api, given.api))
        elif expected:
            outcomes.append(Outcome("missed", expected.is_type, place, expected.api, ""))
        elif given:
            outcomes.append(Outcome("wrong", given.is_type, place, "", given.api))
    return outcomes


def summary(outcomes: list[Outcome]) -> str:
    counts = Counter(outcome.verdict for outcome in outcomes)
    total = sum(outcome.expected not in ("", UNRESOLVED) for outcome in outcomes)
    verdicts = ("exact", "overload open", "missed", "wrong")
    shares = ", ".join(f"{counts[verdict] / max(total, 1):.2%} {verdict}" for verdict in verdicts)
    return f"{total:,} uses: {shares}; {counts['unchecked']:,} more that Roslyn cannot check"


@click.command()
@click.argument("folders", nargs=-1, required=True, type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--dotnet-root", envvar="DOTNET_ROOT", required=True, type=click.Path(path_type=Path))
@click.option("--differences", is_flag=True, help="List each use on which the two differ.")
def main(folders: tuple[Path, ...], dotnet_root: Path, differences: bool) -> None:
    """Compare the C# resolver with Roslyn on each of FOLDERS."""
    try:
        catalog = Catalog(encode_catalog(build_dotnet_catalog(dotnet_root)))
        for folder in folders:
            paths = [path for path in sorted(folder.rglob("*.cs")) if path.is_file()]
            files = {path.relative_to(folder).as_posix(): read_source(path) for path in paths}
            started = time.process_time()
            answers = ask_resolver(catalog, files)
            seconds = time.process_time() - started
            outcomes = compare(ask_roslyn(dotnet_root, files), answers)
            for verdict, _, (path, offset), expected, given in outcomes if differences else ():
                if verdict not in ("exact", "unchecked"):
                    line = files[path].count(b"\n", 0, offset) + 1
                    click.echo(f"{path}:{line}: {verdict}: Roslyn has {expected or '-'}, j2cs {given or '-'}")
            megabytes = sum(map(len, files.values())) / 1e6
            click.echo(f"{folder}: {megabytes:.1f} MB at {megabytes / seconds:.2f} MB a CPU second")
            click.echo(f"  members: {summary([outcome for outcome in outcomes if not outcome.is_type])}")
            click.echo(f"  types: {summary([outcome for outcome in outcomes if outcome.is_type])}")
    except UserError as error:
        raise click.ClickException(str(error)) from error


if __name__ == "__main__":
    main()
