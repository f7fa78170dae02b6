"""The report in a terminal."""

import sys
from collections.abc import Sequence

from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from j2cs.cli.sources import counted
from j2cs.cli.terminal import printable
from j2cs.report.apis import STATUSES
from j2cs.report.findings import LibraryUse, Part, Report, share

_COLOURS = {"exact": "green", "differs": "yellow", "guessed": "blue", "none": "red"}
_GROUPS = {"clean": "Translate with no TODO", "touch_up": "Translate with TODOs", "rewrite": "Need rewriting"}
_BAR = 40
_MOST_ROWS = 15

Row = Sequence[str | int | Text]


def print_report(report: Report, by: str | None) -> None:
    """A summary, or with `by` one whole table."""
    console = Console(markup=False, highlight=False, emoji=False, width=None if sys.stdout.isatty() else 200)

    def table(subject: str, title: str, headings: Sequence[str], rows: Sequence[Row]) -> None:
        if rows and by in (None, subject):
            shown = rows if by else rows[:_MOST_ROWS]
            console.print(Text(f"\n{title}", "bold"))
            _print_table(console, headings, shown)
            if len(shown) < len(rows):
                console.print(f"and {len(rows) - len(shown):,} more: --by {subject} lists all.", style="dim")

    whole = report.whole
    size = f"{counted(whole.files, 'file')}, {counted(whole.lines, 'line')}"
    console.print(Text(f"{printable(report.name)}: {size}", "bold"))
    console.print(printable(report.verdict))
    mark = "█" if console.encoding.startswith("utf") else "#"
    bars = [
        (
            STATUSES[status],
            count,
            share(count, whole.uses),
            Text(mark * -(-_BAR * count // whole.uses), _COLOURS[status]),
        )
        for status, count in (whole.by_status.items() if whole.uses else ())
    ]
    table("project", f"Uses of {counted(len(report.apis), 'API')}", ("", ">Uses", ">Share", ""), bars)
    groups = [(_GROUPS[name], part.files, part.lines, part.todos) for name, part in report.groups.items()]
    table("project", "Files", ("", ">Files", ">Lines", ">TODOs"), groups)
    kinds = [(kind.kind, kind.count) for kind in report.todos]
    table("project", f"TODOs: {report.todos_per_kloc} per 1,000 lines", ("Kind", ">TODOs"), kinds)
    for title, uses in (("Needs rewriting", report.rewriting), ("Libraries without recipes", report.libraries)):
        table("library", title, ("Library", ">Uses", ">Files", "In .NET"), list(map(_library_row, uses)))
    counts = (">Lines", ">Exact", ">Differs", ">Guessed", ">None", ">TODOs")
    modules = report.modules if by or len(report.modules) > 1 else []
    for subject, parts in (("module", modules), ("package", report.packages), ("file", report.files if by else [])):
        title = f"{subject.title()}s, in an order to port them in (* in a cycle)"
        table(subject, title, (">Step", subject.title(), *counts), list(map(_part_row, parts)))
    apis = [
        (len(api.locations), Text(api.judgement.status, _COLOURS[api.judgement.status]), api.name, api.judgement.dotnet)
        for api in report.apis_by_concern
    ]
    table("api", "APIs, the hardest first", (">Uses", "Status", "Java", ".NET"), apis)


def _library_row(use: LibraryUse) -> Row:
    return use.library.name, use.uses, len(use.files), use.library.instead


def _part_row(part: Part) -> Row:
    return f"{part.step}{'*' if part.cycle else ' '}", part.name, part.lines, *part.by_status.values(), part.todos


def _print_table(console: Console, headings: Sequence[str], rows: Sequence[Row]) -> None:
    """A heading that starts with > is over numbers."""
    columns = [
        Column(heading[1:], justify="right", no_wrap=True) if heading[:1] == ">" else Column(heading, overflow="fold")
        for heading in headings
    ]
    table = Table(*columns, box=None, pad_edge=False, header_style="dim")
    for row in rows:
        table.add_row(
            *(f"{c:,}" if isinstance(c, int) else Text(printable(c)) if isinstance(c, str) else c for c in row)
        )
    console.print(table)
