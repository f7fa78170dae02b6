"""The text of project and solution files."""

import re
from collections.abc import Iterable, Iterator, Mapping

from j2cs.recipes.packages import XUNIT, Package
from j2cs.translate.projects.plan import CSharpProject

RESOURCES = "java-resources"  # no namespace can have that name
RUNNER_FILE = "xunit.runner.json"
RUNNER_SETTINGS = '{\n  "parallelizeTestCollections": false\n}\n'  # JUnit runs one test at a time

_TEST_RUNNER = {Package("Microsoft.NET.Test.Sdk", "17.14.1"), Package("xunit.runner.visualstudio", "3.1.5")}
_XUNIT_FOR_LIBRARIES = {Package(f"{XUNIT.name}.{part}", XUNIT.version) for part in ("assert", "extensibility.core")}
_COPIED = {"CopyToOutputDirectory": "PreserveNewest"}
_TEST_RESOURCES = "src/test/resources"


def runs_tests(project: CSharpProject) -> bool:
    return project.unit is not None and project.unit.is_test and XUNIT in project.packages


def project_text(project: CSharpProject, everything: list[CSharpProject], namespaces: Mapping[str, str]) -> str:
    properties = {
        "OutputType": "Exe" if project.entry_point or runs_tests(project) else "",
        "StartupObject": project.entry_point,
        "TargetFramework": "net10.0",
        "RootNamespace": project.namespace.replace("@", ""),
        "Nullable": "annotations",
        "IsPackable": "false" if runs_tests(project) else "",
    }
    packages = project.packages
    if XUNIT in packages:
        packages = packages | _TEST_RUNNER if runs_tests(project) else packages - {XUNIT} | _XUNIT_FOR_LIBRARIES
    settings = [f"<{name}>{_escaped(value)}</{name}>" for name, value in properties.items() if value]
    if project.resources:
        settings.append(f"<DefaultItemExcludes>$(DefaultItemExcludes);{RESOURCES}/**</DefaultItemExcludes>")
    item_groups = [
        [_item("PackageReference", Include=name, Version=version) for name, version in sorted(packages)],
        [_item("ProjectReference", Include=f"../{other.file}") for other in project.references],
        # Java's package access reaches across modules, and C#'s `internal` does not.
        [_item("InternalsVisibleTo", Include=o.name) for o in everything if project.unit and o.reaches(project)],
        list(_copies(project, namespaces)),
    ]
    groups = [_group("PropertyGroup", settings), *(_group("ItemGroup", items) for items in item_groups if items)]
    return "\n\n".join(['<Project Sdk="Microsoft.NET.Sdk">', *groups, "</Project>\n"])


def solution_text(projects: Iterable[CSharpProject]) -> str:
    return "\n".join(["<Solution>", *(f"  {_item('Project', Path=p.file)}" for p in projects), "</Solution>\n"])


def _copies(project: CSharpProject, namespaces: Mapping[str, str]) -> Iterator[str]:
    """The folder of the built program stands for the class path."""

    def copy(folder: str, target: str) -> str:
        folder, target = _escaped(folder), _escaped(target)
        link = f"{target}%(RecursiveDir)%(Filename)%(Extension)"
        return _item("None", Include=f"{RESOURCES}/{folder}**", Link=link, **_COPIED)

    if runs_tests(project):
        yield _item("None", Update=RUNNER_FILE, **_COPIED)
    if not (project.resources and project.unit):
        return
    yield copy("", "")
    # A class looks for a relative name in the folder that its namespace spells.
    linked: list[tuple[str, str]] = []
    for package in sorted({file.package for file in project.unit.files} - {""}):
        folder = package.replace(".", "/") + "/"
        spelled = "".join(f"{part[0].lower()}{part[1:]}/" for part in re.findall(r"\w+", namespaces[package]))
        is_served = any(spelled == target + folder.removeprefix(source) for source, target in [("", ""), *linked])
        if not is_served and any(name.startswith(folder) for name in project.resources):
            linked.append((folder, spelled))
            yield copy(folder, spelled)
    # Tests run in the module's folder in Java, and in the built one in .NET.
    if project.unit.is_test and any(_TEST_RESOURCES.encode() in file.source for file in project.unit.files):
        yield copy("", f"{_TEST_RESOURCES}/")


def _group(tag: str, lines: list[str]) -> str:
    return "\n".join([f"  <{tag}>", *(f"    {line}" for line in lines), f"  </{tag}>"])


def _item(tag: str, **attributes: str) -> str:
    return f"<{tag} " + "".join(f'{name}="{value}" ' for name, value in attributes.items()) + "/>"


def _escaped(value: str) -> str:
    """For XML and for MSBuild at once. A namespace comes from a `package` line, which may hold anything."""
    return re.sub(r"(?![\w./])[\x00-\x7f]", lambda found: f"%{ord(found[0]):02X}", value)
