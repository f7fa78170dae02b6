"""`j2cs serve`"""

import gc

import click

from j2cs.cli.options import encoding_option, model_name_option
from j2cs.mapping.selection import model_path


@click.command()
@click.option("--stdio", is_flag=True, expose_value=False, help="The only transport. Some editors always pass this.")
@encoding_option
@model_name_option
def serve(model: str | None) -> None:
    """Run the language server on standard input and output."""
    gc.disable()  # until the server runs: start-up makes many objects and little garbage
    from j2cs.lsp.server import serve_stdio

    serve_stdio(model_path(model) if model else None)
