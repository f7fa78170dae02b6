"""Text from a user's files must not drive the terminal."""

import re
import sys

import click

# Controls, the marks that reorder text, and the bytes of a file's name that are not text.
_UNSAFE = "[\0-\x08\x0a-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"


def printable(text: str) -> str:
    """One line, with what is unsafe as an escape."""
    return text if text.isprintable() else re.sub(_UNSAFE, lambda found: f"\\u{ord(found[0]):04x}", text)


def printable_lines(text: str) -> str:
    return "\n".join(map(printable, text.replace("\r\n", "\n").split("\n")))


def styled(text: str, fg: str | None = None, bold: bool = False, dim: bool = False) -> str:
    return text and click.style(printable(text), fg=fg, bold=bold or None, dim=dim or None)


def show(line: str, fg: str | None = None, bold: bool = False, dim: bool = False) -> None:
    click.echo(styled(line, fg, bold, dim) if fg or bold or dim else printable(line))


def say(line: str) -> None:
    """On standard error."""
    click.echo(printable(line), err=True)


def show_file(content: bytes) -> None:
    """Exactly, unless it goes to a terminal."""
    click.echo(printable_lines(content.decode()) if sys.stdout.isatty() else content, nl=False)
