"""How a command ends when it cannot go on."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from types import TracebackType

import click

from j2cs.cli.terminal import printable, printable_lines
from j2cs.errors import MENDABLE, reason_for

_INTERRUPTED = 130  # as a shell reports it


def prepare_process() -> None:
    """Any of the standard streams may be closed, or unable to hold a character."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    if not os.environ.get("J2CS_DEBUG"):
        sys.excepthook = _report_bug


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise  # click ends quietly
    except KeyboardInterrupt:
        click.echo("\nInterrupted.", err=True)
        raise click.exceptions.Exit(_INTERRUPTED) from None
    except click.ClickException as error:
        error.message = printable_lines(error.message)  # type: ignore[misc]
        raise
    except MENDABLE as error:
        _drop_unwritable_output()
        file = error.filename if isinstance(error, OSError) else None
        raise click.ClickException(printable_lines(f"{file}: " * bool(file) + reason_for(error))) from error


def _drop_unwritable_output() -> None:
    """Or Python would try again as it exits, and complain."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _report_bug(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    _drop_unwritable_output()
    with suppress(OSError):
        click.echo(f"Error: {printable(reason_for(error))}. J2CS_DEBUG=1 shows the details.", err=True)
