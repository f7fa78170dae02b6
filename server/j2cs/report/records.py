"""The report as JSON objects."""

from collections.abc import Callable, Iterator
from typing import Any

import msgspec

from j2cs.report.findings import LibraryUse, Part, Report

Record = dict[str, Any]


def _apis(report: Report) -> Iterator[Record]:
    for api in report.apis:
        yield {
            **msgspec.structs.asdict(api.judgement.answer),
            "uses": len(api.locations),
            "status": api.judgement.status,
            "library": api.library.name if api.library else None,
            "locations": [location._asdict() for location in api.locations],
        }


def _counts(part: Part) -> Record:
    sizes = {"files": part.files, "lines": part.lines, "todos": part.todos, "uses": part.uses}
    return dict([*sizes.items(), *part.by_status.items()])


def _part(kind: str, part: Part) -> Record:
    order = {"step": part.step, "cycle": part.cycle, "needs": sorted(part.needs)}
    return {kind: part.name, "test": part.is_test, **order, **_counts(part), "rewriting": sorted(part.rewriting)}


def _library(use: LibraryUse) -> Record:
    kind, name, instead = use.library
    return {"library": name, "kind": kind, "instead": instead, "uses": use.uses, "apis": use.apis, "files": use.files}


def _project(report: Report) -> Iterator[Record]:
    yield {
        "project": report.name,
        "verdict": report.verdict,
        **_counts(report.whole),
        **{name: {"files": part.files, "lines": part.lines} for name, part in report.groups.items()},
        "todos_by_kind": {kind.kind: kind.count for kind in report.todos},
        "rewriting": [use.library.name for use in report.rewriting],
        "libraries": [use.library.name for use in report.libraries],
        "problems": report.problems,
    }


RECORDS: dict[str, Callable[[Report], Iterator[Record]]] = {
    "api": _apis,
    "module": lambda report: (_part("module", part) for part in report.modules),
    "package": lambda report: (_part("package", part) for part in report.packages),
    "file": lambda report: (
        {**_part("file", part), "package": part.package, "module": part.module} for part in report.files
    ),
    "library": lambda report: map(_library, [*report.rewriting, *report.libraries]),
    "project": _project,
}
