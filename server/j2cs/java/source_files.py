"""Lists the source files under a folder."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from j2cs.errors import UserError
from j2cs.syntax.text import read_text

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

    _Rules = list[tuple[str, GitIgnoreSpec]]


def java_files(root: Path, *, respect_gitignore: bool = False) -> Iterator[Path]:
    return source_files(root, (".java",), respect_gitignore=respect_gitignore)


def source_files(root: Path, suffixes: tuple[str, ...], *, respect_gitignore: bool = False) -> Iterator[Path]:
    """In a stable order. Links to folders are not followed, so loops cannot form."""
    inherited: dict[str, _Rules] = {}
    for folder, subfolders, names in os.walk(root):
        rules = inherited.pop(folder, [])
        if respect_gitignore and ".gitignore" in names:
            rules = rules + _rules_in(folder)
        subfolders[:] = sorted(n for n in subfolders if n != ".git" and not _is_ignored(rules, f"{folder}{os.sep}{n}/"))
        inherited.update({str(Path(folder, name)): rules for name in subfolders if rules})
        for name in sorted(names):
            if name.endswith(suffixes) and not _is_ignored(rules, f"{folder}{os.sep}{name}"):
                yield Path(folder, name)


def is_ignored(root: Path, path: Path) -> bool:
    rules: _Rules = []
    folder = root
    for part in path.relative_to(root).parts:
        rules += _rules_in(str(folder))
        folder /= part
        if part == ".git" or _is_ignored(rules, str(folder) if folder == path else f"{folder}/"):
            return True
    return False


def _rules_in(folder: str) -> "_Rules":
    from pathspec import GitIgnoreSpec

    path = Path(folder, ".gitignore")
    try:
        lines = read_text(path).splitlines() if path.is_file() else []
    except (UserError, OSError):
        return []
    patterns: list[Any] = []
    for line in lines:
        with suppress(ValueError, re.error):  # git passes over a malformed pattern too
            patterns += GitIgnoreSpec.from_lines([line]).patterns
    return [(folder, GitIgnoreSpec(patterns))]


def _is_ignored(rules: "_Rules", path: str) -> bool:
    for folder, spec in reversed(rules):
        if (verdict := spec.check_file(path[len(folder) + 1 :]).include) is not None:
            return verdict
    return False
