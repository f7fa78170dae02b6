"""Translates a folder, from finding its sources to writing its projects."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path
from typing import NamedTuple

from j2cs.errors import UserError
from j2cs.parallel import for_each_file
from j2cs.recipes import helpers
from j2cs.recipes.helpers import Helpers
from j2cs.recipes.packages import XUNIT, packages_needed
from j2cs.translate.batch import encoded
from j2cs.translate.options import Options
from j2cs.translate.printer import TODO, comment_text
from j2cs.translate.projects import links, msbuild, todos, workers
from j2cs.translate.projects.config import Config, config_for
from j2cs.translate.projects.layout import JavaFile, Layout, layout_of
from j2cs.translate.projects.output import Outcome, OutputFolder
from j2cs.translate.projects.plan import CSharpProject, planned, solution_name
from j2cs.translate.projects.resources import resources_of
from j2cs.translate.projects.workers import FileResult, Tools
from j2cs.translate.spelling import pascal_case

# Given the total, gives the function to call with each part that is done.
Progress = Callable[[int], AbstractContextManager[Callable[[int], None]]]


class Translation(NamedTuple):
    config: Config
    layout: Layout
    projects: list[CSharpProject]
    results: dict[str, FileResult]  # by Java file
    namespaces: dict[str, str]  # by package

    @property
    def failures(self) -> dict[str, FileResult]:
        return {name: result for name, result in self.results.items() if result.problem}

    @property
    def code(self) -> dict[str, str]:
        """By path."""
        return {path: self.results[name].code for project in self.projects for name, path in project.paths.items()}

    @property
    def helpers(self) -> set[str]:
        return {key for result in self.results.values() for key in result.helpers}

    def todos(self) -> list[todos.Kind]:
        paths = (pair for project in self.projects for pair in project.paths.items())
        return todos.by_kind(t for name, path in paths for t in todos.todos_in(self.results[name].code, path, name))


def translate_folder(tools: Tools, jobs: int | None, progress: Progress) -> Translation:
    config = config_for(tools.source)
    layout = layout_of(tools.source, config)
    links.check_main(config, layout.units)
    sources, finished = layout.sources, {}
    sizes = {name: len(source) for name, source in sources.items()}
    book = workers.book_of(tools)  # a mistake in the recipes is reported once, and here
    with progress(sum(sizes.values())) as advance:
        for name, result in for_each_file(partial(workers.prepare, tools, sources, config.options), sizes, jobs):
            finished[name] = result or workers.DIED
            book.helpers.with_needs(finished[name].helpers)  # which it remembers, while the workers go on
            advance(sizes[name])
    results = {file.name: _or_placeholder(file, finished.get(file.name)) for file in layout.files}
    if all(result.problem for result in results.values()):
        name, first = next(iter(results.items()))
        raise UserError(f"No file could be translated. {name}: {first.problem}")
    namespaces = _namespaces(layout, results, config.options)
    return Translation(config, layout, planned(layout, config, namespaces), results, namespaces)


def write_solution(translation: Translation, known: Helpers, out: Path, overwrite: bool) -> Outcome:
    config, layout, projects, _, namespaces = translation
    folder = OutputFolder(out, [file.class_id for file in layout.files], is_whole=True, overwrite=overwrite)
    failed = (project.paths[name] for project in projects for name in translation.failures if name in project.paths)
    spared = {path for path in failed if folder.has_translation(path)}  # an old translation beats none
    texts = {path: code for path, code in translation.code.items() if path not in spared}
    _complete(translation)
    texts |= _helper_files(translation, known, folder.helpers_still_needed(known, spared))
    for project in projects:
        texts[project.file] = msbuild.project_text(project, projects, namespaces)
        if msbuild.runs_tests(project):
            texts[project.folder + msbuild.RUNNER_FILE] = msbuild.RUNNER_SETTINGS
    if len(projects) > 1:
        texts[f"{solution_name(layout, config, projects)}.slnx"] = msbuild.solution_text(projects)
    files: dict[str, bytes | Path] = {path: encoded(text) for path, text in texts.items()}
    for project in projects:
        files |= {f"{project.folder}{msbuild.RESOURCES}/{name}": path for name, path in project.resources.items()}
    files[todos.FILE_NAME] = todos.as_json(translation.todos())
    return folder.write(files, spared)


def _namespaces(layout: Layout, results: dict[str, FileResult], options: Options) -> dict[str, str]:
    """As the translator wrote them. A package none of whose files was translated gets the usual one."""
    written = {file.package: results[file.name].namespace for file in layout.files if not results[file.name].problem}
    for package in {file.package for file in layout.files} - written.keys():
        chosen, rest = options.split_package(package)
        written[package] = ".".join([*chosen, *map(pascal_case, rest)])
    return written


def _or_placeholder(file: JavaFile, result: FileResult | None) -> FileResult:
    result = result or FileResult(problem=file.problem)
    if not result.problem:
        return result
    lines = [f"{TODO}: This file is not translated: {comment_text(result.problem)}"]
    lines += file.source.decode(errors="replace").splitlines()  # at every character that ends a line in C#
    return result._replace(code="".join(f"// {line}".rstrip() + "\n" for line in lines))


def _complete(translation: Translation) -> None:
    """Fills in what a project file says about the translated code."""
    config, layout, projects, results, _ = translation
    by_unit = {project.unit: project for project in projects if project.unit}
    layout.notes.extend(links.link(by_unit, results))
    for unit, project in by_unit.items():
        project.packages = {package for file in unit.files for package in results[file.name].packages}
        project.resources = resources_of(unit, layout, config)
        project.entry_point, note = links.entry_point(unit, results, config)
        if note:
            layout.notes.append(f"{project.name} {note}")


def _helper_files(translation: Translation, known: Helpers, earlier: set[str]) -> dict[str, str]:
    """Several projects share one more for the helpers, so that they can pass each other the helpers' types."""
    projects, keys = translation.projects, translation.helpers | earlier
    if not keys:
        return {}
    texts = {projects[0]: known.file(keys)}
    if len(projects) > 1:
        shared = CSharpProject(helpers.NAMESPACE, helpers.NAMESPACE, f"{helpers.NAMESPACE}/")
        texts = {shared: texts[projects[0]]}
        if XUNIT in packages_needed(texts[shared]):  # which a library must not depend on
            keys = known.with_needs(keys)
            testing = {key for key in keys if XUNIT in packages_needed(known.file_of_only({key}))}
            texts[shared] = known.file_of_only(keys - testing)
            for project in projects:
                used = {key for name in project.paths for key in translation.results[name].helpers}
                if own := testing & known.with_needs(used | earlier if XUNIT in project.packages else used):
                    texts[project] = known.file_of_only(own)
        for project in projects:
            project.references.append(shared)
        projects.append(shared)
    for project, text in texts.items():
        project.packages |= packages_needed(text)
    return {project.folder + helpers.FILE_NAME: text for project, text in texts.items()}
