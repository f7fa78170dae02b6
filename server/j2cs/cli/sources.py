"""How commands read the Java that they are pointed at."""

from collections.abc import Iterator
from pathlib import Path

import click

from j2cs.catalog.store import Catalog
from j2cs.java.batch import FileUses, resolve_path

sources_argument = click.argument("path", type=click.Path(exists=True, path_type=Path))


def resolved_files(catalog: Catalog, path: Path) -> Iterator[FileUses]:
    """Names each file that cannot be read, and goes on."""
    for resolved in resolve_path(catalog, path):
        if resolved.problem:
            click.echo(f"Skipped {resolved.problem}", err=True)
        else:
            yield resolved._replace(file=click.format_filename(resolved.file))
