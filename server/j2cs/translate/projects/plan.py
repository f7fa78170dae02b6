"""Names the C# projects, and gives each file its place."""

import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from j2cs.recipes import helpers
from j2cs.recipes.packages import Package
from j2cs.translate.projects.config import Config
from j2cs.translate.projects.layout import Layout, Unit

_SAYS_NOTHING = ("src", "main", "test", "java")
# MSBuild passes over the first two, and Windows takes the rest for devices.
_RESERVED_FOLDER = re.compile(r"(?i)bin|obj|con|prn|aux|nul|(com|lpt)\d")


@dataclass(eq=False)
class CSharpProject:
    name: str
    namespace: str
    folder: str = ""  # from the output folder, with a slash at its end
    unit: Unit | None = None  # the helpers have none
    paths: dict[str, str] = field(default_factory=dict)  # from the output folder, by Java file
    resources: dict[str, Path] = field(default_factory=dict)
    packages: set[Package] = field(default_factory=set)
    references: list["CSharpProject"] = field(default_factory=list)
    entry_point: str = ""  # the class with Main

    @property
    def file(self) -> str:
        return f"{self.folder}{self.name}.csproj"

    def reaches(self, other: "CSharpProject") -> bool:
        seen, pending = set[CSharpProject](), [self]
        while pending:
            found = set(pending.pop().references) - seen
            seen |= found
            pending += found
        return other in seen


def planned(layout: Layout, config: Config, by_package: Mapping[str, str]) -> list[CSharpProject]:
    """`by_package` has the namespaces. A single project stands in the output folder itself."""
    namespaces = {unit: _root_namespace(unit, by_package) for unit in layout.units}
    principal = [unit for unit in layout.units if not (unit.is_test or unit.is_extra)]
    largest = {namespaces[unit]: unit for unit in sorted(principal, key=lambda unit: len(unit.files))}
    module_names = {}
    for unit in principal:
        namespace = namespaces[unit]
        is_telling = largest[namespace] is unit and _is_telling(namespace, unit, by_package)
        module_names[unit.module] = namespace.replace("@", "") if is_telling else _named_after(unit.module)
    if config.name and len({unit.module for unit in layout.units}) == 1:
        module_names[layout.units[0].module] = config.name
    projects, taken = [], {helpers.NAMESPACE.lower()}
    for unit in layout.units:
        name = module_names.get(unit.module) or _named_after(unit.module)
        name += f".{_named_after(unit.roots[0])}" if unit.is_extra else ""
        name = _unique(name + ".Tests" * (unit.is_test and not name.endswith("Tests")), "", taken)
        project = CSharpProject(name, namespaces[unit], f"{name}/" if len(layout.units) > 1 else "", unit)
        _place_files(project, unit, by_package)
        projects.append(project)
    return projects


def solution_name(layout: Layout, config: Config, projects: list[CSharpProject]) -> str:
    is_one_module = len({unit.module for unit in layout.units}) == 1
    return config.name or (projects[0].name if is_one_module else _named_after(layout.root))


def namespace_in(code: str) -> str:
    found = re.search(r"^namespace (\S+);", code, re.MULTILINE)
    return found[1] if found else ""


def folder_of(namespace_parts: list[str]) -> str:
    parts = filter(None, (re.sub(r"\W", "", part) for part in namespace_parts))
    return "".join(f"{part}_/" if _RESERVED_FOLDER.fullmatch(part) else f"{part}/" for part in parts)


def _root_namespace(unit: Unit, by_package: Mapping[str, str]) -> str:
    each = [by_package[package].split(".") for package in {file.package for file in unit.files}]
    return ".".join(posixpath.commonprefix(each))


def _is_telling(namespace: str, unit: Unit, by_package: Mapping[str, str]) -> bool:
    """`Org` is not."""
    return "." in namespace or any(by_package[file.package] == namespace != "" for file in unit.files)


def folder_name(folder: str) -> str:
    """`core`, for `core/src/main/java`."""
    return next((part for part in reversed(folder.split("/")) if part not in _SAYS_NOTHING), "")


def _named_after(folder: str) -> str:
    return "".join(word[0].upper() + word[1:] for word in re.findall(r"[^\W_]+", folder_name(folder))) or "Program"


def _place_files(project: CSharpProject, unit: Unit, by_package: Mapping[str, str]) -> None:
    """Folders follow the namespaces, from the project's own down."""
    taken = {f"{project.folder}{helpers.FILE_NAME}".lower()}
    for file in unit.files:
        below = by_package[file.package].removeprefix(project.namespace)
        folder = folder_of(below.split("."))
        stem = posixpath.basename(file.name).removesuffix(".java")
        project.paths[file.name] = _unique(project.folder + folder + stem, ".cs", taken)


def _unique(stem: str, suffix: str, taken: set[str]) -> str:
    """Even on a file system that ignores case."""
    name, number = stem + suffix, 1
    while name.lower() in taken:
        number += 1
        name = f"{stem}{number}{suffix}"
    taken.add(name.lower())
    return name
