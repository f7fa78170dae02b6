"""The manifest: a table of git repositories at fixed commits, and of which ones are ports of each other."""

import csv
import hashlib
import io
import re
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Final

from j2cs.errors import UserError
from j2cs.syntax.parsing import LanguageName
from j2cs.syntax.text import read_text
from j2cs_training.corpus.git import fetch_commit, find_commit, find_git_dir
from j2cs_training.corpus.sources import GitSource

_REQUIRED: Final = ("language", "repository", "commit")
_LANGUAGES: Final[dict[str, LanguageName]] = {"java": "java", "csharp": "csharp", "c#": "csharp"}
_GITHUB_NAME: Final = re.compile(r"[A-Za-z0-9][\w-]*/[\w.-]+", re.ASCII)
_URL: Final = re.compile(r"[a-z]+://.+|[\w.-]+@[\w.-]+:.+")
_COMMIT: Final = re.compile(r"[0-9a-f]{40}")


@dataclass(frozen=True)
class Row:
    source: GitSource
    url: str | None  # None for a local repository, which is read where it lies
    port: str  # the name that the Java side and the C# side of a port share
    kind: str  # how the port was made


def read_manifest(path: Path, repositories: Path) -> list[Row]:
    """`repositories` is the folder that clones are kept in."""
    table = csv.reader(io.StringIO(read_text(path), newline=""), csv.excel_tab)
    try:
        lines = [(table.line_num, [cell.strip() for cell in cells]) for cells in table if "".join(cells).strip()]
    except csv.Error as error:
        raise UserError(f"{path}, line {table.line_num}: {error}") from error
    header = [name.lower() for name in lines[0][1]] if lines else []
    if not set(_REQUIRED) <= set(header):
        raise UserError(f"{path}: the first line must name the columns {', '.join(_REQUIRED)}, separated by tabs.")
    rows = []
    for number, cells in lines[1:]:
        try:
            rows.append(_row(dict(zip(header, cells, strict=False)), path.parent, repositories))
        except UserError as error:
            raise UserError(f"{path}, line {number}: {error}") from error
    if not rows:
        raise UserError(f"{path} lists no repositories.")
    return rows


def is_present(row: Row) -> bool:
    git_dir = find_git_dir(row.source.location)
    return git_dir is not None and find_commit(git_dir, row.source.commit) is not None


def clone(row: Row) -> None:
    source = row.source
    if row.url is None:
        raise UserError(f"{source.location} is not a git repository that has commit {source.commit}.")
    fetch_commit(source.location, row.url, source.commit)


def _row(cells: dict[str, str], beside: Path, repositories: Path) -> Row:
    language, repository, commit = (cells.get(column, "") for column in _REQUIRED)
    if language.lower() not in _LANGUAGES:
        raise UserError(f"the language must be java or csharp, not {language!r}.")
    if not _COMMIT.fullmatch(commit.lower()):
        raise UserError(f"the commit must be a full hash of 40 digits, not {commit!r}.")
    location, url = _locate(repository, beside, repositories)
    folder = PurePosixPath(cells.get("path", "").replace("\\", "/").strip("/"))
    source = GitSource(_LANGUAGES[language.lower()], repository, location.absolute(), commit.lower(), str(folder))
    return Row(source, url, cells.get("port", ""), cells.get("kind", ""))


def _locate(repository: str, beside: Path, repositories: Path) -> tuple[Path, str | None]:
    if _GITHUB_NAME.fullmatch(repository):
        name = repository.removesuffix(".git") + ".git"
        return repositories / name, f"https://github.com/{name}"
    if _URL.fullmatch(repository):
        return repositories / f"{hashlib.sha256(repository.encode()).hexdigest()[:16]}.git", repository
    if repository.startswith(".") or Path(repository).is_absolute():
        return beside / repository, None
    raise UserError(f"the repository must be owner/name on GitHub, a URL, or a path such as ./x, not {repository!r}.")
