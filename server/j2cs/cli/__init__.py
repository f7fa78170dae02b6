"""The `j2cs` command. Each subcommand's module is imported only when it runs."""

import importlib
import os
import sys
from typing import Any

import click

from j2cs import __version__
from j2cs.cli.failures import explained, prepare_process
from j2cs.cli.interpreter import with_quick_exit, with_room_for_frames
from j2cs.parallel import rare_collections

RECURSION_LIMIT = 6000  # room for code nested a thousand levels deep

_COMMANDS = {
    "serve": "Run the language server over stdio.",
    "lookup": "Show the .NET equivalents of Java APIs.",
    "ask": "Find the API that answers a question in English.",
    "resolve": "List the JDK members that Java sources use.",
    "report": "List the APIs in Java sources beside their equivalents.",
    "translate": "Translate Java to C#.",
    "check-recipes": "Run recipes in Java and in C#, and compare.",
    "train": "Train a model from Java and C# sources.",
    "model": "List, select, describe and export models.",
    "evaluate": "Cross-validate a model, and score it against labels.",
}


class _LazyGroup(click.Group):
    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return with_quick_exit(lambda: with_room_for_frames(lambda: self.main(*args, **kwargs)))

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        if cmd_name not in ("train", "evaluate"):
            # An answer's matrices are tiny. On a busy machine, threads that wait for each other make it far slower.
            os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        name = cmd_name.replace("-", "_")
        with rare_collections():
            command: click.Command = getattr(importlib.import_module(f"j2cs.cli.{name}"), name)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(_COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        prepare_process()
        with explained():
            return super().invoke(ctx)


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="j2cs")
def main() -> None:
    """From Java to C#: find the .NET equivalent of a Java API."""
    sys.setrecursionlimit(RECURSION_LIMIT)
