"""`j2cs serve`"""

import gc
from pathlib import Path

import click

from j2cs.cli.options import model_option


@click.command()
@click.option("--stdio", is_flag=True, expose_value=False, help="The only transport. Some editors always pass this.")
@model_option
def serve(model: Path | None) -> None:
    """Run the language server on standard input and output."""
    gc.disable()  # until the server runs: start-up makes many objects and little garbage
    from j2cs.lsp.server import serve_stdio

    serve_stdio(model)
