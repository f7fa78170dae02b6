"""Which project refers to which, and where a program starts. Both come from what the code really uses."""

import posixpath
import re
from collections.abc import Container, Iterator, Mapping

from j2cs.errors import UserError
from j2cs.translate.projects.config import FILE_NAME, Config
from j2cs.translate.projects.layout import Unit
from j2cs.translate.projects.plan import CSharpProject
from j2cs.translate.projects.workers import FileResult

_SAMPLE = re.compile(r"\.(examples|samples|demos?)\b")
_STARTS_A_PROGRAM = re.compile(r"(Main|App|Application|Program|Launcher|Cli|CLI)$")


def link(projects: Mapping[Unit, CSharpProject], results: Mapping[str, FileResult]) -> Iterator[str]:
    """Adds the references, and tells of those that would close a circle."""
    homes: dict[str, list[Unit]] = {}
    for unit in projects:
        for file in unit.files:
            homes.setdefault(file.class_id, []).append(unit)
    for unit, project in sorted(projects.items(), key=lambda pair: pair[0].is_test):
        used = {class_id for file in unit.files for class_id in results[file.name].classes_used}
        candidates = (homes.get(top_level_of(name, homes), []) for name in used)
        needed = {_nearest(unit, units) for units in candidates if units and unit not in units}
        for other in (projects[each] for each in projects if each in needed):
            if other.reaches(project):
                yield f"{project.name} and {other.name} need each other, which projects cannot. Merge them."
            else:
                project.references.append(other)


def entry_point(unit: Unit, results: Mapping[str, FileResult], config: Config) -> tuple[str, str]:
    """The class to start, if any, and a note. A library often has a `main` in one of its classes, for trying it out."""
    mains = {file.class_id: start for file in unit.files if (start := results[file.name].entry_point)}
    if unit.is_test or not mains or config.main == "":
        return "", ""
    if config.main in mains:
        return mains[config.main], ""
    if not all(_SAMPLE.search(file.package) for file in unit.files):
        mains = {class_id: start for class_id, start in mains.items() if not _SAMPLE.search(class_id)}
    if unit.build.main_class in mains or not mains:
        return mains.get(unit.build.main_class, ""), ""
    named = [class_id for class_id in mains if _STARTS_A_PROGRAM.search(class_id)]
    used = {name for file in unit.files for name in results[file.name].classes_used - {file.class_id}}
    likely = named or [class_id for class_id in mains if class_id not in used]
    if len(likely) == 1:
        return mains[likely[0]], ""
    return "", f'is a library. To make it a program, write main = "{next(iter(likely or mains))}" in {FILE_NAME}.'


def check_main(config: Config, units: list[Unit]) -> None:
    if config.main and not any(file.class_id == config.main for unit in units for file in unit.files):
        raise UserError(f"{FILE_NAME} names {config.main} as `main`, and there is no such class. Give its package too.")


def top_level_of(class_id: str, known: Container[str]) -> str:
    """Empty, if no class around it is known."""
    while class_id and class_id not in known:
        class_id = class_id.rpartition(".")[0]
    return class_id


def _nearest(home: Unit, units: list[Unit]) -> Unit:
    return max(units, key=lambda unit: (len(posixpath.commonprefix([unit.roots[0], home.roots[0]])), not unit.is_test))
