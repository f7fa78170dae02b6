"""Finds the files that Java would have on its class path beside a unit's classes."""

import os
import posixpath
import re
from collections.abc import Iterator
from pathlib import Path

from j2cs.translate.projects.builds import ResourceFolder
from j2cs.translate.projects.config import Config
from j2cs.translate.projects.layout import Layout, Unit, files_under

_NOT_RESOURCES = r"\.(java|class|jar|cs|csproj|slnx|kt|scala|groovy|iml)$|/(package\.html|\.[^/]*)$"


def resources_of(unit: Unit, layout: Layout, config: Config) -> dict[str, Path]:
    """By name on the class path."""
    found = dict(_beside_the_sources(unit, layout))
    for folder in _folders(unit):
        base = posixpath.normpath(posixpath.join(unit.module, folder.path))
        # A build file does not get to copy from elsewhere on the disk.
        if not f"{base}/".startswith((f"{unit.module}/", f"{layout.root}/")) or not Path(base).is_dir():
            continue
        for path in files_under(base, config.is_excluded, layout.notes):
            name = path[len(base) + 1 :]
            is_source = name.endswith(".java") and not base.endswith("/resources")
            if not is_source and _is_chosen(name, folder):
                found[posixpath.normpath(f"/{folder.target}/{name}").lstrip("/")] = path
    inside = (f"{unit.module}/", f"{layout.root}/")
    kept = {name: Path(path) for name, path in found.items() if _real(path).startswith(inside)}
    layout.notes.extend(
        f"{path} is left out: it links to a file elsewhere." for n, path in found.items() if n not in kept
    )
    return {name: path for name, path in sorted(kept.items()) if path.is_file() and os.access(path, os.R_OK)}


def _real(path: str) -> str:
    return Path(os.path.realpath(path)).as_posix()  # Path.resolve raises in a loop of links


def _folders(unit: Unit) -> list[ResourceFolder]:
    beside = [f"{posixpath.dirname(root)}/resources" for root in unit.roots if root.endswith("/java")]
    if unit.is_extra:
        return [ResourceFolder(folder, unit.is_test) for folder in beside]
    declared = [folder for folder in unit.build.resources if folder.is_test == unit.is_test]
    known = {posixpath.normpath(posixpath.join(unit.module, folder.path)) for folder in declared}
    usual = dict.fromkeys([*beside, f"{unit.module}/src/{'test' if unit.is_test else 'main'}/resources"])
    return [*(ResourceFolder(folder, unit.is_test) for folder in usual if folder not in known), *declared]


def _is_chosen(name: str, folder: ResourceFolder) -> bool:
    def matches(patterns: tuple[str, ...]) -> bool:
        from pathspec import GitIgnoreSpec

        # Ant's patterns are git's, but always start at the folder.
        anchored = ("/" + pattern.replace("\\", "/").lstrip("/") for pattern in patterns)
        try:
            return GitIgnoreSpec.from_lines(anchored).match_file(name)
        except (ValueError, re.error):
            return False

    return (not folder.includes or matches(folder.includes)) and not (folder.excludes and matches(folder.excludes))


def _beside_the_sources(unit: Unit, layout: Layout) -> Iterator[tuple[str, str]]:
    """Ant and IDEs copy these. A root may hold anything, so only those in a package or named in the code count."""
    packages = {file.package.replace(".", "/") for file in unit.files} - {""}
    named: set[bytes] | None = None
    for root in unit.roots:
        for path in layout.other_files:
            if path.startswith(f"{root}/") and not re.search(_NOT_RESOURCES, path):
                if named is None:
                    named = {word for file in unit.files for word in re.findall(rb'["/]([\w.-]+)"', file.source)}
                folder, base = posixpath.split(name := path[len(root) + 1 :])
                bundle = base.removesuffix(".properties").partition("_")[0] if base.endswith(".properties") else base
                is_packaged = any(f"{folder}/".startswith(f"{package}/") for package in packages)
                if is_packaged or folder.startswith("META-INF") or {os.fsencode(base), os.fsencode(bundle)} & named:
                    yield name, path
