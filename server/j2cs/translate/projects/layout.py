"""Finds a source tree's Java files, and sorts them into the units that become C# projects.

Folders are absolute paths with forward slashes. A file's name is its path from the tree's root.
"""

import os
import posixpath
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from j2cs.errors import UserError
from j2cs.java.declared_names import package_of
from j2cs.syntax.text import read_source
from j2cs.translate.projects.builds import BUILD_FILES, Build, read_build
from j2cs.translate.projects.config import Config

MANIFEST = ".j2cs-written.json"  # marks an output folder

_STANDARD = re.compile(r"/src/(main|it|[\w-]*[tT]est\w*)/(java(?:\d*|-\w+)|resources)/")
_FOR_ONE_RELEASE = re.compile(r"/java-?\d+(/java)?$")
_TEST_FOLDER = re.compile(r"/(tests?|test-?src|src-?test)(/|$)", re.IGNORECASE)
_TEST_IMPORT = re.compile(rb"import\s+(?:static\s+)?(?:org\.junit|junit\.framework|org\.testng)\.")
_BUILT = ("target", "build", "out", "bin")
_GENERATED = ("generated-sources", "generated")
_NOT_CODE = ("node_modules", "doc-files")
_NOT_CLASSES = ("module-info.java", "package-info.java")


class JavaFile(NamedTuple):
    name: str
    package: str
    source: bytes
    problem: str = ""  # why it could not be read

    @property
    def class_id(self) -> str:
        return f"{self.package}.{posixpath.basename(self.name).removesuffix('.java')}".lstrip(".")


@dataclass(eq=False)
class Unit:
    module: str
    is_test: bool
    build: Build
    roots: list[str] = field(default_factory=list)  # the folders that packages hang from
    files: list[JavaFile] = field(default_factory=list)
    is_extra: bool = False  # one source root that could not join the module's others


class Layout(NamedTuple):
    root: str
    units: list[Unit]
    other_files: list[str]  # absolute
    notes: list[str]

    @property
    def files(self) -> list[JavaFile]:
        return [file for unit in self.units for file in unit.files]

    @property
    def sources(self) -> dict[str, bytes]:
        return {file.name: file.source for file in sorted(self.files) if not file.problem}


def layout_of(folder: Path, config: Config) -> Layout:
    root = folder.resolve().as_posix()
    notes: list[str] = []
    paths = list(files_under(root, config.is_excluded, notes))
    builds = _builds(paths, notes)
    groups: dict[tuple[str, bool], dict[str, list[JavaFile]]] = {}
    others, packages = list[str](), dict[str, str]()
    for path in paths:
        standard = _standard_place(root, path)
        if not path.endswith(".java") or (standard and standard[2] == "resources"):
            others.append(path)
        elif posixpath.basename(path) not in _NOT_CLASSES:
            file = _read(root, path, packages.get(posixpath.dirname(path), ""))
            packages[posixpath.dirname(path)] = file.package
            if standard:
                module, source_root = path[: standard.start()], path[: standard.end() - 1]
                is_test = standard[1] != "main"
            else:
                source_root = source_root_of(path, file.package)
                module = max((each for each in builds if _is_within(path, each)), key=len, default=root)
                is_test = _TEST_FOLDER.search(source_root, len(root)) is not None
                is_test = is_test or _is_test(file, source_root, module, builds.get(module, Build()))
            groups.setdefault((module, is_test), {}).setdefault(source_root, []).append(file)
    if not groups:
        raise UserError("\n".join([*notes, f"There is no .java file under {folder}{_but_excluded(root)}."]))
    units = [
        unit
        for (module, is_test), by_root in sorted(groups.items())
        for unit in _units(Unit(module, is_test, builds.get(module, Build())), by_root, notes)
    ]
    return Layout(root, units, others, notes)


def neighbours_of(path: str, package: str, config: Config) -> dict[str, bytes]:
    """The sources that one file is compiled with, by absolute path."""
    root = source_root_of(path, package)
    if standard := _standard_place(root, path):
        roots = sorted(Path(path[: standard.start()], "src").glob("*/java"))
        paths = [each for folder in roots for each in files_under(folder.as_posix(), config.is_excluded, [])]
    elif root != posixpath.dirname(path):
        paths = list(files_under(f"{root}/{package.partition('.')[0]}", config.is_excluded, []))
    else:
        paths = sorted(each.as_posix() for each in Path(root).glob("*.java"))
    files = {each: _read(root, each, "") for each in paths if each.endswith(".java")}
    return {each: file.source for each, file in files.items() if not file.problem}


def source_root_of(path: str, package: str) -> str:
    """The file's own folder, if the folders do not spell its package."""
    folder = posixpath.dirname(path)
    return folder.removesuffix("/" + package.replace(".", "/")) if package else folder


def files_under(root: str, is_excluded: Callable[[str], bool], notes: list[str]) -> Iterator[str]:
    """In a stable order, without hidden folders, earlier translations or a build's output, generated sources aside."""
    built: set[str] = set()
    for native, subfolders, names in os.walk(root, onerror=lambda e: notes.append(f"{e.filename}: {e.strerror}")):
        folder = native.replace(os.sep, "/").rstrip("/")
        if any(name in BUILD_FILES for name in names):
            built.update(f"{folder}/{name}" for name in _BUILT)
        if folder in built:
            subfolders[:], names = [name for name in subfolders if name in _GENERATED], []
        elif MANIFEST in names and folder != root and not any(name.endswith(".java") for name in names):
            subfolders[:], names = [], []
        subfolders[:] = sorted(name for name in subfolders if not name.startswith(".") and name not in _NOT_CODE)
        paths = (f"{folder}/{name}" for name in sorted(names) if not name.startswith("._"))  # macOS's attribute files
        yield from (path for path in paths if not is_excluded(path))


def _but_excluded(root: str) -> str:
    has_any = any(path.endswith(".java") for path in files_under(root, lambda path: False, []))
    return ", apart from those that are excluded or declare no class" if has_any else ""


def _builds(paths: list[str], notes: list[str]) -> dict[str, Build]:
    found = [path for path in paths if posixpath.basename(path) in BUILD_FILES and "/resources/" not in path]
    builds: dict[str, Build] = {}
    for path in sorted(found, key=lambda path: -BUILD_FILES.index(posixpath.basename(path))):
        try:
            builds[posixpath.dirname(path)] = read_build(Path(path))
        except UserError as error:
            builds[posixpath.dirname(path)] = Build()
            notes.append(f"{error}. The usual folders are assumed.")
    return builds


def _standard_place(root: str, path: str) -> re.Match[str] | None:
    """The source set and kind of a file in Maven's layout, which may begin above the root."""
    return _STANDARD.search(path, len(root.rsplit("/", 3)[0]))


def _read(root: str, path: str, likely_package: str) -> JavaFile:
    name = path[len(root) :].lstrip("/")
    try:
        if not Path(path).is_file():
            raise UserError("not a regular file")
        source = read_source(Path(path))
    except UserError as error:
        return JavaFile(name, likely_package, b"", str(error).removeprefix(f"{Path(path)}: "))
    return JavaFile(name, package_of(source), source)


def _is_within(path: str, folder: str) -> bool:
    return f"{path}/".startswith(f"{folder}/")


def _is_test(file: JavaFile, source_root: str, module: str, build: Build) -> bool:
    declared = (posixpath.normpath(posixpath.join(module, folder)) for folder in build.test_folders)
    return any(_is_within(source_root, folder) for folder in declared) or _TEST_IMPORT.search(file.source) is not None


def _units(first: Unit, by_root: dict[str, list[JavaFile]], notes: list[str]) -> list[Unit]:
    """Source roots join where they can. Two of one class would not compile, and samples do not belong in a library."""

    def is_standard(root: str) -> bool:
        return _standard_place(root, f"{root}/") is not None

    units, taken = [first], set[str]()
    for root in sorted(by_root, key=lambda root: (not is_standard(root), -len(by_root[root]), root)):
        files = by_root[root]
        is_variant = bool(_FOR_ONE_RELEASE.search(root)) or any(f"/{name}/" in f"{root}/" for name in _GENERATED)
        if is_variant:
            notes += [f"{f.name} is left out, since its class is declared twice." for f in files if f.class_id in taken]
            files = [file for file in files if file.class_id not in taken]
        elif taken and (
            any(file.class_id in taken for file in files)
            or not any(file.package for file in files)
            or (is_standard(first.roots[0]) and not is_standard(root))
        ):
            units.append(Unit(first.module, first.is_test, first.build, [root], files, is_extra=True))
            continue
        first.roots.append(root)
        first.files += files
        taken.update(file.class_id for file in files)
    return units
