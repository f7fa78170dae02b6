"""Prints the table of docs/performance.md: each feature, through each interface, on each folder of Java (Linux)."""

import argparse
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

import speed_commands
import speed_editor
from speed_subjects import Figure, Subject

CASES = Path(__file__).parents[1] / "tests" / "cases"


def own_programs(scratch: Path) -> Subject:
    """The test programs as one project, each in a package of its own."""
    for source in CASES.glob("*/*.java"):
        package = "case_" + re.sub(r"\W", "_", source.parent.name)
        (folder := scratch / "programs" / package).mkdir(parents=True, exist_ok=True)
        (folder / source.name).write_bytes(f"package {package};\n".encode() + source.read_bytes())
    return Subject("test programs", scratch / "programs")


def named(argument: str) -> Subject:
    name, _, folder = argument.rpartition("=")
    subject = Subject(name or Path(folder).resolve().name, Path(folder).resolve())
    if not subject.files:
        raise argparse.ArgumentTypeError(f"{folder} is no folder of Java")
    return subject


def figures_of(subject: Subject, scratch: Path, jdtls: str | None, is_first: bool) -> Iterator[Figure]:
    yield from subject.sizes()
    if is_first:
        yield from speed_commands.without_sources()
    yield from speed_commands.on_sources(subject, scratch)
    yield from speed_editor.hovering(subject, scratch, jdtls if is_first else None)
    yield from speed_editor.requests(subject, scratch, asks=is_first)
    yield from speed_editor.indexing(subject, scratch)


def table(columns: dict[str, dict[str, str]]) -> Iterator[str]:
    yield f"| | {' | '.join(columns)} |"
    yield f"| --- |{' ---: |' * len(columns)}"
    for row in dict.fromkeys(row for column in columns.values() for row in column):
        yield f"| {row} | {' | '.join(column.get(row, '') for column in columns.values())} |".replace("  ", " ")


def collected(subject: Subject, figures: Iterable[Figure]) -> dict[str, str]:
    column = {}
    for row, value in figures:
        print(f"{subject.name}: {row}: {value}", file=sys.stderr)
        column[row] = value
    return column


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=named, metavar="[NAME=]FOLDER", help="default: the test programs")
    parser.add_argument("--workspace", type=named, metavar="[NAME=]FOLDER", help="a large one, which is only indexed")
    parser.add_argument("--jdtls", default="jdtls", help="its launcher; it runs on the first folder, a source root")
    args = parser.parse_args()
    if not (jdtls := shutil.which(args.jdtls)):
        print(f"Skipping the comparison with jdtls: there is no program {args.jdtls}.", file=sys.stderr)
    columns = {}
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary).resolve()
        os.environ.update(J2CS_MODEL="default", J2CS_CACHE=str(scratch / "cache"))
        for index, subject in enumerate(args.folders or [own_programs(scratch)]):
            (own := scratch / str(index)).mkdir()
            columns[subject.name] = collected(subject, figures_of(subject, own, jdtls, is_first=not index))
        if large := args.workspace:
            columns[large.name] = collected(large, [*large.sizes(), *speed_editor.indexing(large, scratch)])
    print(*table(columns), sep="\n")


if __name__ == "__main__":
    main()
