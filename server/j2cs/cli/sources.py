"""How commands read the Java that they are pointed at."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from j2cs.cli.terminal import say

if TYPE_CHECKING:
    from j2cs.catalog.store import Catalog
    from j2cs.java.batch import FileUses

_MOST_NAMES = 10

sources_argument = click.argument("path", type=click.Path(exists=True, path_type=Path))
jobs_option = click.option("--jobs", "-j", type=click.IntRange(min=1), help="Processes to use.  [default: all cores]")


def resolved_files(catalog: "Catalog", path: Path) -> Iterator["FileUses"]:
    """Names each file that cannot be read, and goes on."""
    from j2cs.java.batch import resolve_path

    for resolved in resolve_path(catalog, path):
        if resolved.problem:
            say(f"Skipped {resolved.problem}")
        else:
            yield resolved._replace(file=click.format_filename(resolved.file))


@contextmanager
def progress(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """A bar on a terminal, and nothing elsewhere."""
    with click.progressbar(length=total, label=label, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        yield bar.update


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def say_list(heading: str, names: list[str]) -> None:
    if names:
        more = [f"and {len(names) - _MOST_NAMES:,} more"] if len(names) > _MOST_NAMES else []
        for line in [heading, *(f"  {name}" for name in [*names[:_MOST_NAMES], *more])]:
            say(line)
