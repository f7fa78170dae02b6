"""Reads a git repository at a commit, with no work tree."""

import io
import os
import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path

from j2cs.errors import UserError
from j2cs.locations import program

# A repository's own configuration could name programs to run.
_NO_PROGRAMS = ("-c", "core.fsmonitor=false", "-c", f"core.hooksPath={os.devnull}")
_PROTOCOLS = "https:http:ssh:git:file"


def find_git_dir(folder: Path) -> Path | None:
    """The git directory of a work tree, or the folder itself when it is a bare repository."""
    if (folder / ".git").exists():
        return folder / ".git"
    return folder if (folder / "HEAD").is_file() and (folder / "objects").is_dir() else None


def find_commit(git_dir: Path, revision: str) -> str | None:
    found = _git(git_dir, "cat-file", "--batch-check", stdin=os.fsencode(revision) + b"^{commit}\n").split()
    return found[0].decode() if found[1:2] == [b"commit"] else None


def fetch_commit(git_dir: Path, url: str, commit: str) -> None:
    """Fetches that one commit, without its history, into a bare repository that is made if need be."""
    git_dir.mkdir(parents=True, exist_ok=True)
    _git(git_dir, "init", "--bare", "--quiet")
    try:
        _git(git_dir, "fetch", "--quiet", "--depth=1", "--", url, f"{commit}:refs/j2cs/{commit}", protocols=_PROTOCOLS)
    except UserError as error:
        raise UserError(f"Cannot fetch commit {commit} of {url}. {error}") from error


def list_blobs(git_dir: Path, commit: str, folder: str, suffix: str) -> Iterator[tuple[str, str, int | None]]:
    """The path, id and size of each regular file. A blob that the repository lacks has no size."""
    listing = _git(git_dir, "ls-tree", "-r", "-l", "-z", "--full-tree", commit, "--", folder)
    for row in listing.decode(errors="backslashreplace").split("\0"):
        if row.endswith(suffix) and row.startswith("100"):
            details, path = row.split("\t", 1)
            _, _, blob, size = details.split()
            yield path, blob, int(size) if size.isdigit() else None


def read_blobs(git_dir: Path, blobs: Sequence[str]) -> Iterator[bytes]:
    answers = io.BytesIO(_git(git_dir, "cat-file", "--batch", stdin="".join(f"{b}\n" for b in blobs).encode()))
    for blob in blobs:
        size = answers.readline().split()[-1]
        if not size.isdigit():
            raise UserError(f"{git_dir} is damaged: git cannot read its object {blob}.")
        yield answers.read(int(size))
        answers.readline()


def _git(git_dir: Path, *arguments: str, stdin: bytes = b"", protocols: str = "") -> bytes:
    """Without `protocols`, a partial clone cannot fetch what it lacks, as it would with a command of its choice."""
    if (git := program("git")) is None:
        raise UserError("Reading a repository needs git. Install it, or train on plain folders.")
    command = [str(git), *_NO_PROGRAMS, "--literal-pathspecs", f"--git-dir={git_dir}", *arguments]
    # A password prompt would wait unseen behind the progress bar.
    environment = os.environ | {"GIT_TERMINAL_PROMPT": "0", "GIT_ALLOW_PROTOCOL": protocols, "GIT_NO_LAZY_FETCH": "1"}
    try:
        return subprocess.run(command, input=stdin, capture_output=True, check=True, env=environment).stdout
    except subprocess.CalledProcessError as error:
        raise UserError(f"git failed in {git_dir}: {error.stderr.decode(errors='replace').strip()}") from error
