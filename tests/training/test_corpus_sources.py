import re
import subprocess
from collections import Counter

import pytest

from j2cs.errors import UserError
from j2cs.locations import shipped
from j2cs_training.corpus.manifest import read_manifest
from j2cs_training.corpus.sources import FolderSource, GitSource, named_source, outermost
from j2cs_training.pipeline import clone_missing

HASH = "ab" * 20
HEADER = "language\trepository\tcommit\tpath\tport\tkind\n"


@pytest.fixture(autouse=True)
def only_local_git(monkeypatch):
    monkeypatch.setenv("GIT_ALLOW_PROTOCOL", "file")


def git(folder, *arguments):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    return subprocess.check_output(["git", "-C", folder, *identity, *arguments], text=True).strip()


@pytest.fixture
def repository(tmp_path):
    """Its first commit is tagged v1, and its work tree differs from both commits."""
    root = tmp_path / "shop"
    (root / "src [1]").mkdir(parents=True)
    (root / "src [1]" / "Größe.java").write_text("class Size {}")
    (root / "A.java").write_text("class First {}")
    (root / "notes.txt").write_text("no code")
    git(root, "init", "-q")
    git(root, "add", ".")
    git(root, "commit", "-qm", "first")
    git(root, "tag", "v1")
    (root / "A.java").write_text("class Second {}")
    git(root, "commit", "-qam", "second")
    (root / "A.java").write_text("class Uncommitted {}")
    return root


def contents(source):
    files = source.list_files()
    return dict(zip((file.path for file in files), source.read(files), strict=True))


def manifest(tmp_path, text):
    (tmp_path / "corpus.tsv").write_bytes(text if isinstance(text, bytes) else text.encode())
    return read_manifest(tmp_path / "corpus.tsv", tmp_path / "clones")


def test_a_folder_is_read_as_it_is_on_disk(repository):
    assert contents(named_source("java", str(repository))) == {
        "A.java": b"class Uncommitted {}",
        "src [1]/Größe.java": b"class Size {}",
    }


def test_a_repository_is_read_at_a_revision(repository):
    assert contents(named_source("java", f"{repository}@v1"))["A.java"] == b"class First {}"


def test_a_bare_repository_is_read_at_its_head(repository, tmp_path):
    git(tmp_path, "clone", "-q", "--bare", repository, "bare@home.git")
    assert contents(named_source("java", str(tmp_path / "bare@home.git")))["A.java"] == b"class Second {}"


def test_a_file_has_one_digest_in_a_folder_and_in_git(repository):
    on_disk, in_git = (named_source("java", f"{repository}{at}").list_files() for at in ("", "@HEAD"))
    assert on_disk[1] == in_git[1]
    assert on_disk[0].digest != in_git[0].digest


def test_a_blob_that_the_repository_lacks_is_a_skipped_file(repository):
    blob = git(repository, "rev-parse", "v1:A.java")
    (repository / ".git" / "objects" / blob[:2] / blob[2:]).unlink()
    files = named_source("java", f"{repository}@v1").list_files()
    assert [file.problem for file in files] == ["missing from the repository", ""]


def test_a_file_edited_in_mid_run_is_not_cached_under_its_old_digest(repository):
    source = named_source("java", str(repository))
    files = source.list_files()
    (repository / "A.java").write_text("class Edited {}")
    with pytest.raises(UserError, match="changed during training"):
        list(source.read(files))


@pytest.mark.parametrize(
    ("suffix", "message"),
    [("/nowhere", "not a folder"), ("/A.java", "not a folder"), ("@v9", "no revision v9"), ("/src [1]@v1", "the root")],
)
def test_a_wrong_source_is_explained(repository, suffix, message):
    with pytest.raises(UserError, match=message):
        named_source("java", f"{repository}{suffix}")


def test_a_source_inside_another_or_listed_twice_is_dropped(tmp_path):
    whole, part = (GitSource("java", "r", tmp_path, HASH, folder) for folder in ("src", "src/main"))
    apart = [
        GitSource("java", "r", tmp_path, HASH, "src2"),
        GitSource("csharp", "r", tmp_path, HASH, "src/main"),
        GitSource("java", "r", tmp_path, "cd" * 20, "src"),
        FolderSource("java", tmp_path),
    ]
    assert outermost([part, whole, whole, *apart, FolderSource("java", tmp_path / "a")]) == [whole, *apart]


def test_missing_commits_are_cloned_once(repository, tmp_path):
    first, second = git(repository, "rev-parse", "v1", "HEAD").split()
    url = repository.as_uri()
    rows = manifest(tmp_path, f"{HEADER}java\t{url}\t{first}\njava\t{url}\t{second}\tsrc [1]\n")
    clone_missing(rows)
    repository.rename(tmp_path / "gone")
    clone_missing(rows)
    assert contents(rows[0].source)["A.java"] == b"class First {}"
    assert contents(rows[1].source) == {"src [1]/Größe.java": b"class Size {}"}


def test_a_local_repository_is_read_where_it_lies(repository, tmp_path):
    rows = manifest(tmp_path, f"{HEADER}java\t./shop\t{git(repository, 'rev-parse', 'v1')}\n")
    clone_missing(rows)
    assert contents(rows[0].source)["A.java"] == b"class First {}"
    assert not (tmp_path / "clones").exists()


def test_a_commit_that_cannot_be_had_is_explained(repository, tmp_path):
    with pytest.raises(UserError, match=f"Cannot fetch commit {HASH} of {re.escape(repository.as_uri())}"):
        clone_missing(manifest(tmp_path, f"{HEADER}java\t{repository.as_uri()}\t{HASH}\n"))
    with pytest.raises(UserError, match=f"not a git repository that has commit {HASH}"):
        clone_missing(manifest(tmp_path, f"{HEADER}java\t./shop\t{HASH}\n"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_manifest_as_a_spreadsheet_saves_it(tmp_path, encoding):
    saved = f'Commit\t Language \tRepository\tPath\tNote\r\n\t\t\r\n{HASH.upper()}\tC#\tan/app \t"src\\App\\"\tok\r\n'
    [row] = manifest(tmp_path, saved.encode(encoding))
    assert row.source == GitSource("csharp", "an/app", tmp_path / "clones/an/app.git", HASH, "src/App")
    assert row.url == "https://github.com/an/app.git"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "first line must name the columns"),
        ("language,repository,commit\n", "separated by tabs"),
        (HEADER, "lists no repositories"),
        (f"{HEADER}\nkotlin\ta/b\t{HASH}", "line 3: the language must be"),
        (f"{HEADER}java\ta/b\tmain", "line 2: the commit must be a full hash"),
        (f"{HEADER}java\t--upload-pack=x\t{HASH}", "line 2: the repository must be"),
        (f"{HEADER}java\ta/../../b\t{HASH}", "line 2: the repository must be"),
    ],
)
def test_a_wrong_manifest_is_explained(tmp_path, text, message):
    with pytest.raises(UserError, match=message):
        manifest(tmp_path, text)


def test_every_shipped_port_has_one_side_in_each_language(tmp_path):
    sides = [row for row in read_manifest(shipped("corpus.tsv"), tmp_path) if row.port]
    java, csharp = (
        Counter((r.port, r.kind) for r in sides if r.source.language == name) for name in ("java", "csharp")
    )
    assert java == csharp
    assert set(java.values()) == {1}
