"""Makes the report of a file or a folder."""

from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path

from j2cs.catalog import java
from j2cs.java.declared_names import package_of
from j2cs.mapping.answers import Answer
from j2cs.parallel import for_each_file
from j2cs.report import apis, scanning
from j2cs.report.apis import Judgement
from j2cs.report.findings import Api, LibraryUse, Location, Part, Report, total
from j2cs.report.libraries import Library, named_library, stem_of, unnamed_library
from j2cs.report.order import porting_order
from j2cs.report.scanning import Scan
from j2cs.syntax.text import read_source
from j2cs.translate.projects import todos, workers
from j2cs.translate.projects.builds import Build
from j2cs.translate.projects.config import Config, config_for
from j2cs.translate.projects.layout import JavaFile, Layout, Unit, layout_of, neighbours_of
from j2cs.translate.projects.links import top_level_of
from j2cs.translate.projects.plan import folder_name
from j2cs.translate.projects.workers import Tools

Progress = Callable[[str, int], AbstractContextManager[Callable[[int], None]]]

_BYTES_LIKE_AN_ANSWER = 1_000  # in the time that they take


def report_on(
    tools: Tools, jobs: int | None, progress: Progress, top: int, *, asks_about_all: bool, translates: bool
) -> Report:
    """The model is needed only for APIs without a recipe. TODOs are counted only if it `translates`."""
    config, book = config_for(tools.source), workers.book_of(tools)
    layout, sources = _sources(tools.source, config)
    sizes = {name: len(source) for name, source in layout.sources.items()}
    scans = {file.name: Scan([], frozenset(), [], file.problem or workers.DIED.problem) for file in layout.files}
    with progress("Reading", sum(sizes.values())) as advance:
        prepare = partial(scanning.prepare, tools, sources, config.options, translates)
        for name, scan in for_each_file(prepare, sizes, jobs):
            scans[name] = scan or scans[name]
            advance(sizes[name])
    locations: dict[str, list[Location]] = {}
    for name in sorted(scans):
        for api, line in scans[name].uses:
            locations.setdefault(api, []).append(Location(todos.readable(name), line))
    judgements = _judged(tools, locations, jobs, progress, top, asks_about_all)
    own = {stem_of(file.package) for file in layout.files}

    def library_of(api: str) -> Library | None:
        return named_library(api) or (None if api.partition("#")[0] in book.java else unnamed_library(api, own))

    rows = [
        Api(api, java.describe(book.java, api), judgements[api], library_of(api), locations[api])
        for api in sorted(locations, key=lambda api: (-len(locations[api]), api))
    ]
    files = _files(layout, scans, rows)
    libraries = _libraries(rows, files)
    return Report(
        config.name or todos.readable(folder_name(layout.root) if tools.source.is_dir() else tools.source.name),
        total(files.values()),
        _in_order(_grouped(files, lambda file: file.module)),
        _in_order(_grouped(files, lambda file: file.package)),
        _in_order(files),
        rows,
        [use for use in libraries if use.library.needs_rewriting],
        [use for use in libraries if not use.library.needs_rewriting],
        todos.by_kind(todo for scan in scans.values() for todo in scan.todos),
        [
            todos.readable(text)
            for text in (*layout.notes, *(f"{n}: {s.problem}" for n, s in scans.items() if s.problem))
        ],
        {todos.readable(file.name): file.source for file in layout.files},
    )


def _sources(path: Path, config: Config) -> tuple[Layout, dict[str, bytes]]:
    """The files to report on, and all that they can see."""
    if path.is_dir():
        return (layout := layout_of(path, config)), layout.sources
    source, absolute = read_source(path), path.resolve().as_posix()
    file = JavaFile(path.name, package_of(source), source)
    others = {name: text for name, text in neighbours_of(absolute, file.package, config).items() if name != absolute}
    return Layout(absolute, [Unit(absolute, False, Build(), files=[file])], [], []), others | {file.name: source}


def _judged(
    tools: Tools, ids: Iterable[str], jobs: int | None, progress: Progress, top: int, asks_about_all: bool
) -> dict[str, Judgement]:
    known = {api: apis.without_model(workers.book_of(tools), api) for api in ids}
    asked = {api: _BYTES_LIKE_AN_ANSWER for api, judgement in known.items() if asks_about_all or judgement is None}
    judgements = {api: judgement for api, judgement in known.items() if judgement}
    with progress("Looking up", len(asked)) as advance:
        for api, found in for_each_file(partial(apis.prepare, tools, top), asked, jobs):
            answer = found or Answer(api, "unsure", recipe=False, suggestions=())
            judgements[api] = judgements[api]._replace(answer=answer) if known[api] else apis.learned(answer)
            advance(1)
    return judgements


def _files(layout: Layout, scans: dict[str, Scan], rows: list[Api]) -> dict[str, Part]:
    declaring: dict[str, dict[Unit, str]] = {}
    for unit in layout.units:
        for file in unit.files:
            declaring.setdefault(file.class_id, {})[unit] = todos.readable(file.name)
    parts = {}
    for unit in layout.units:
        folder = unit.roots[0] if unit.is_extra else unit.module
        inside = folder.removeprefix(f"{layout.root}/") if folder.startswith(f"{layout.root}/") else folder_name(folder)
        module = todos.readable(inside) + " (tests)" * unit.is_test
        for file in unit.files:
            scan, name = scans[file.name], todos.readable(file.name)
            homes = filter(None, (declaring.get(top_level_of(used, declaring)) for used in scan.classes_used))
            package = (file.package or "(default package)") + " (tests)" * unit.is_test
            lines = len(file.source.splitlines())
            parts[name] = Part(name, package, module, unit.is_test, 1, lines, len(scan.todos) + bool(scan.problem))
            parts[name].needs = {home.get(unit) or min(home.values()) for home in homes} - {name}
    for row in rows:
        for name, count in Counter(location.file for location in row.locations).items():
            parts[name].counts[row.judgement.status] += count
            if row.library and row.library.needs_rewriting and row.judgement.status == "none":
                parts[name].rewriting.add(row.library.name)
    return parts


def _grouped(files: dict[str, Part], group_of: Callable[[Part], str]) -> dict[str, Part]:
    groups: dict[str, Part] = {}
    for file in files.values():
        group = groups.setdefault(group_of(file), Part(group_of(file), is_test=file.is_test))
        group.add(file)
        group.needs |= {group_of(files[name]) for name in file.needs} - {group.name}
    return groups


def _in_order(parts: dict[str, Part]) -> list[Part]:
    later = {name for name, part in parts.items() if part.is_test or part.rewriting}
    order = porting_order({name: part.needs for name, part in parts.items()}, later)
    for name, turn in order.items():
        parts[name].step, parts[name].cycle = turn
    return [parts[name] for name in order]


def _libraries(rows: list[Api], files: dict[str, Part]) -> list[LibraryUse]:
    by_library: dict[Library, list[Api]] = {}
    for row in rows:
        if row.library and row.judgement.status in ("guessed", "none"):
            by_library.setdefault(row.library, []).append(row)
    found = []
    for library, used in by_library.items():
        names = sorted({location.file for row in used for location in row.locations})
        uses = sum(len(row.locations) for row in used)
        found.append(LibraryUse(library, uses, len(used), names, sum(files[name].lines for name in names)))
    return sorted(found, key=lambda use: (-use.uses, use.library.name))
