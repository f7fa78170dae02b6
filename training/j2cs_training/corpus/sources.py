"""Where code comes from: a plain folder, or a folder of a git repository at a commit."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Final, NamedTuple

from j2cs.errors import UserError
from j2cs.syntax.parsing import LanguageName
from j2cs.syntax.text import MAX_SOURCE_BYTES
from j2cs_training.corpus import git

SUFFIXES: Final[dict[LanguageName, str]] = {"java": ".java", "csharp": ".cs"}
TITLES: Final[dict[LanguageName, str]] = {"java": "Java", "csharp": "C#"}


class SourceFile(NamedTuple):
    path: str
    digest: str = ""  # git's blob id, in a plain folder too, so that copies are recognised across the two
    size: int = 0
    problem: str = ""  # why it cannot be read


@dataclass(frozen=True)
class FolderSource:
    language: LanguageName
    location: Path

    def __str__(self) -> str:
        return str(self.location)

    def contains(self, other: "Source") -> bool:
        return (
            isinstance(other, FolderSource)
            and other.language == self.language
            and other.location.is_relative_to(self.location)
        )

    def list_files(self) -> list[SourceFile]:
        paths = filter(Path.is_file, self.location.rglob("*" + SUFFIXES[self.language]))
        # A name that is not UTF-8 cannot be stored. Escaped, it fails to open and is listed as skipped.
        names = (path.relative_to(self.location).as_posix().encode(errors="replace").decode() for path in paths)
        return [self._load(name)[0] for name in sorted(names)]

    def read(self, files: Sequence[SourceFile]) -> Iterator[bytes]:
        for file in files:
            found, content = self._load(file.path)
            if found != file:
                raise UserError(f"{self.location / file.path} changed during training. Run the command again.")
            yield content

    def _load(self, path: str) -> tuple[SourceFile, bytes]:
        try:
            with (self.location / path).open("rb") as file:
                content = file.read(MAX_SOURCE_BYTES + 1)
        except OSError as error:
            return SourceFile(path, problem=str(error.strerror)), b""
        digest = hashlib.sha1(b"blob %d\0%b" % (len(content), content), usedforsecurity=False).hexdigest()
        return SourceFile(path, digest, len(content)), content


@dataclass(frozen=True)
class GitSource:
    """Its files' paths start at the repository's root, whatever `folder` is."""

    language: LanguageName
    name: str
    location: Path
    commit: str
    folder: str = "."

    def __str__(self) -> str:
        return self.name if self.folder == "." else f"{self.name}/{self.folder}"

    def contains(self, other: "Source") -> bool:
        return (
            isinstance(other, GitSource)
            and (other.language, other.location, other.commit) == (self.language, self.location, self.commit)
            and PurePosixPath(other.folder).is_relative_to(self.folder)
        )

    def list_files(self) -> list[SourceFile]:
        return [
            SourceFile(path, problem="missing from the repository") if size is None else SourceFile(path, blob, size)
            for path, blob, size in git.list_blobs(self._git_dir, self.commit, self.folder, SUFFIXES[self.language])
        ]

    def read(self, files: Sequence[SourceFile]) -> Iterator[bytes]:
        return git.read_blobs(self._git_dir, [file.digest for file in files])

    @property
    def _git_dir(self) -> Path:
        return git.find_git_dir(self.location) or self.location


Source = FolderSource | GitSource


def named_source(language: LanguageName, argument: str) -> Source:
    """A folder as it is on disk, a bare repository at its HEAD, or REPOSITORY@REVISION."""
    whole = Path(argument)
    folder, at, revision = (argument, "", "HEAD") if whole.exists() else argument.rpartition("@")
    location = Path(folder).resolve()
    if not folder or not location.is_dir():
        raise UserError(f"{argument} is not a folder.")
    git_dir = git.find_git_dir(location)
    if not at and git_dir != location:
        return FolderSource(language, location)
    if git_dir is None:
        raise UserError(f"{folder} is not the root of a git repository, so it has no revision {revision}.")
    if (commit := git.find_commit(git_dir, revision)) is None:
        raise UserError(f"The repository {folder} has no revision {revision}. Name one with {folder}@REVISION.")
    return GitSource(language, str(location), location, commit)


def outermost(sources: Sequence[Source]) -> list[Source]:
    """Drops each source that is listed twice, or that lies inside another."""
    distinct = list(dict.fromkeys(sources))
    at: dict[Path, list[Source]] = {}
    for source in distinct:
        at.setdefault(source.location, []).append(source)

    def is_inside(inner: Source) -> bool:
        around = (outer for place in (inner.location, *inner.location.parents) for outer in at.get(place, ()))
        return any(outer != inner and outer.contains(inner) for outer in around)

    return [source for source in distinct if not is_inside(source)]
