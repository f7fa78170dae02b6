"""`j2cs report`"""

from pathlib import Path

import click
import msgspec

from j2cs.cli.options import encoding_option, json_option, model_option
from j2cs.cli.sources import jobs_option, progress, say_list, sources_argument
from j2cs.cli.terminal import say
from j2cs.errors import UserError
from j2cs.report.gathering import report_on
from j2cs.report.records import RECORDS
from j2cs.storage import replacing
from j2cs.translate.projects.workers import Tools, book_of


@click.command()
@sources_argument
@click.option("--html", type=click.Path(dir_okay=False, path_type=Path), help="Write the report as one HTML page.")
@click.option("--overwrite", is_flag=True, help="Let --html replace a file that is not a j2cs report.")
@click.option("--by", type=click.Choice(list(RECORDS)), help="List all of these.  [default for --json: api]")
@click.option("--top", type=click.IntRange(min=1), default=5, show_default=True, help="Suggestions per API.")
@encoding_option
@json_option
@jobs_option
@model_option
def report(
    path: Path,
    html: Path | None,
    overwrite: bool,
    by: str | None,
    top: int,
    as_json: bool,
    jobs: int | None,
    model: Path | None,
) -> None:
    """Tell how hard it is to port PATH, a Java file or a folder, and in which order to go."""
    if html and not overwrite:
        _check_replaceable(html)
    book_of.cache_clear()
    lists_apis = as_json and by in (None, "api")
    found = report_on(
        Tools(model, path), jobs, progress, top, asks_about_all=lists_apis, translates=bool(html) or not lists_apis
    )
    if as_json:
        click.echo(msgspec.json.Encoder().encode_lines(RECORDS[by or "api"](found)), nl=False)
    else:
        from j2cs.cli.report_tables import print_report

        print_report(found, by)
    say_list("Not fully read:", found.problems)
    if html:
        from j2cs.report.page import page_of

        try:
            with replacing(html) as file:
                file.write(page_of(found).encode(errors="replace"))
        except OSError as error:
            raise UserError(f"Cannot write {html}: {error.strerror}") from error
        say(f"Wrote {html}.")


def _check_replaceable(html: Path) -> None:
    from j2cs.report.page import SIGNATURE

    try:
        content = html.read_bytes() if html.is_file() else b""
    except OSError as error:
        raise UserError(f"Cannot read {html}: {error.strerror}") from error
    if html.exists() and not (html.is_file() and (not content or SIGNATURE.encode() in content)):
        raise UserError(f"{html} exists, and is not a j2cs report. Pass --overwrite, or choose another name.")
