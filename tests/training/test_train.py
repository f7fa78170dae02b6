import json
import random
import re
import shutil
import subprocess
import sys
import zipfile
from dataclasses import replace

import pytest
from click.testing import CliRunner
from lsprotocol import types
from pytest_lsp import ClientServerConfig

from j2cs.cli import main
from j2cs.locations import shipped
from j2cs.mapping.bundle import Bundle
from j2cs_training.counts import MinedCounts
from j2cs_training.ports.counts import PortCounts

# A Java statement and its C# twin.
TWINS = [
    ("s.trim();", "s.Trim();"),
    ("s.toUpperCase();", "s.ToUpper();"),
    ("s.substring(1);", "s.Substring(1);"),
    ('s.startsWith("");', 's.StartsWith("");'),
    ('s.endsWith("");', 's.EndsWith("");'),
    ("s.indexOf('a');", "s.IndexOf('a');"),
    ("b.append(1);", "b.Append(1);"),
    ("b.insert(0, 1);", "b.Insert(0, 1);"),
    ("b.toString();", "b.ToString();"),
    ("l.add(s);", "l.Add(s);"),
    ("l.clear();", "l.Clear();"),
    ("l.contains(s);", "l.Contains(s);"),
    ("Math.max(1, 2);", "Math.Max(1, 2);"),
    ("Math.min(1, 2);", "Math.Min(1, 2);"),
    ("Math.abs(1);", "Math.Abs(1);"),
    ("Math.sqrt(2.0);", "Math.Sqrt(2.0);"),
    ("Math.ceil(2.0);", "Math.Ceiling(2.0);"),
    ("Math.floor(2.0);", "Math.Floor(2.0);"),
]
HEADERS = (
    "import java.util.List;\nclass C%d {\n  String s; StringBuilder b; List<String> l;\n",
    "using System;\nusing System.Collections.Generic;\nusing System.Text;\n"
    "class C%d {\n  string s; StringBuilder b; List<string> l;\n",
)


def run(*arguments):
    return CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    """Unpaired code: the two sides use their APIs alike, but each has its own functions."""
    root = tmp_path_factory.mktemp("sources")
    for side, (language, suffix) in enumerate([("java", "java"), ("csharp", "cs")]):
        chance = random.Random(side)
        (root / language).mkdir()
        for number in range(30):
            methods = []
            for method in range(30):
                # Each statement has its own habitual neighbours, as real APIs do.
                lead = chance.randrange(len(TWINS))
                body = [TWINS[(lead + step) % len(TWINS)][side] for step in chance.choices((0, 1, 3), k=6)]
                methods.append(f"  void m{method}() {{ {' '.join(body)} }}\n")
            (root / language / f"C{number}.{suffix}").write_text(HEADERS[side] % number + "".join(methods) + "}\n")
    (root / "java" / "Binary.java").write_bytes(bytes(range(256)))
    (root / "labels.tsv").write_text("\n".join(shipped("labels/common-members.tsv").read_text().splitlines()[::6]))
    return root


def quickly(sources):
    return ["--device", "cpu", "--labels", sources / "labels.tsv"]


def options(sources):
    return ["--no-library", "--java", sources / "java", "--csharp", sources / "csharp", "--jobs", "1"]


@pytest.fixture(scope="module")
def trained(sources):
    """The command's result. It leaves small.j2cs and counts.npz beside the sources."""
    outputs = ["--out", sources / "small.j2cs", "--save-counts", sources / "counts.npz", *quickly(sources)]
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("J2CS_CACHE", str(sources / "cache"))
        result = run("train", *options(sources), *outputs)
    assert result.exit_code == 0, result.output
    return result


def test_it_reports_what_it_mined_and_skipped(trained, sources):
    assert "Mining: 100%" in trained.stderr
    assert "Java: 30 files (0.1 MB), 900 functions" in trained.stdout
    assert "skipped 1\n" in trained.stdout
    [listing] = (sources / "cache").rglob("*.skipped.txt")
    assert str(listing) in trained.stdout
    assert "Binary.java" in listing.read_text()


def test_lookup_answers_from_the_trained_model(trained, sources):
    queries = ["java.lang.Math#ceil(double)", "java.lang.String#toUpperCase()", "java.io.File#exists()"]
    lines = run(
        "lookup", *queries, "--json", "--learned-only", "--top", 1, "--model", sources / "small.j2cs"
    ).stdout.splitlines()
    answers = [[suggestion["api"] for suggestion in json.loads(line)["suggestions"]] for line in lines]
    # The sources never use the third.
    assert [api.rpartition(".")[2].removesuffix("Invariant") for [api] in answers] == ["Ceiling", "ToUpper", "Exists"]


async def test_the_server_hovers_from_the_trained_model(trained, sources):
    command = [sys.executable, "-m", "j2cs", "serve", "--model", str(sources / "small.j2cs")]
    client = await ClientServerConfig(server_command=command).start()
    await client.initialize_session(types.InitializeParams(types.ClientCapabilities()))
    try:
        uri, text = (sources / "Use.java").as_uri(), "class Use { double d = Math.ceil(1.5); }"
        client.text_document_did_open(types.DidOpenTextDocumentParams(types.TextDocumentItem(uri, "java", 1, text)))
        at = types.HoverParams(types.TextDocumentIdentifier(uri), types.Position(0, text.index("ceil")))
        hover = await client.text_document_hover_async(at)
    finally:
        await client.shutdown_session()
        await client.stop()
    assert "Math.Ceiling" in hover.contents.value


def test_saved_counts_give_the_same_model_in_the_models_folder(trained, sources, tmp_path, monkeypatch):
    monkeypatch.setenv("J2CS_MODELS", str(tmp_path / "models"))
    assert run("train", "--counts", sources / "counts.npz", *quickly(sources)).exit_code == 0
    assert (tmp_path / "models" / "trained.j2cs").read_bytes() == (sources / "small.j2cs").read_bytes()
    assert Bundle(tmp_path / "models" / "trained.j2cs").description["corpus"]["csharp"]["files"] == 30


def test_a_rerun_mines_nothing(trained, sources, tmp_path, monkeypatch):
    monkeypatch.setenv("J2CS_CACHE", str(sources / "cache"))
    result = run("train", *options(sources), "--save-counts", tmp_path / "again.npz")
    assert "Mining" not in result.output
    assert (tmp_path / "again.npz").read_bytes() == (sources / "counts.npz").read_bytes()


def test_a_manifest_of_repositories_gives_the_counts_of_its_folders_and_of_its_ports(
    trained, sources, tmp_path, monkeypatch
):
    monkeypatch.setenv("GIT_ALLOW_PROTOCOL", "file")
    rows = ["language\trepository\tcommit\tport"]
    for language in ("java", "csharp"):
        work = shutil.copytree(sources / language, tmp_path / language)
        git = ["git", "-C", work, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        for step in (["init", "-q"], ["add", "."], ["commit", "-qm", "all", "--no-gpg-sign"], ["rev-parse", "HEAD"]):
            commit = subprocess.check_output(git + step, text=True).strip()
        rows += [f"{language}\t{work.as_uri()}\t{commit}\t{port}" for port in ("", "twins")]
    (tmp_path / "corpus.tsv").write_text("\n".join(rows))
    where = ["--repositories", tmp_path / "clones", "--save-counts", tmp_path / "counts.npz"]
    result = run("train", "--manifest", tmp_path / "corpus.tsv", *where, "--jobs", 1)
    assert re.search(r"Ports: 1, with \d{3} pairs of functions", result.stdout)
    replace(MinedCounts.load(tmp_path / "counts.npz"), ports=PortCounts().encode()).save(tmp_path / "counts.npz")
    assert (tmp_path / "counts.npz").read_bytes() == (sources / "counts.npz").read_bytes()
    assert len(list((tmp_path / "clones").iterdir())) == 2


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("", "Give both --java and --csharp"),
        ("--java java", "Give both --java and --csharp"),
        ("--java csharp --csharp java", "csharp has no Java files (*.java)"),
        ("--java jav --csharp csharp", "jav is not a folder"),
        ("--java java --csharp tiny", "too little C# to learn from"),
        ("--java java --counts java/C0.java", "one or the other"),
        ("--ranker-only java/C0.java --public", "takes no sources"),
        ("--ranker-only java/C0.java", "is not a j2cs model"),
        ("--java java --csharp csharp --labels java/C0.java", "C0.java, line 1"),
        ("--counts java/C0.java", "holds no j2cs counts"),
        ("--counts java/C0.java --out java/C0.java", "must name different files"),
        ("--java java --csharp csharp --out java/C0.java", "left as it is"),
        ("--java java --csharp csharp --out java/C0.java/model.j2cs", "Cannot write"),
        ("--java java --csharp csharp --jdk tiny", "JDK"),
        ("--java java --csharp csharp --dotnet tiny", ".NET"),
    ],
)
def test_a_mistake_is_explained_before_any_mining(sources, tmp_path, monkeypatch, arguments, message):
    monkeypatch.setenv("J2CS_MODELS", str(tmp_path))
    monkeypatch.chdir(sources)
    (sources / "tiny").mkdir(exist_ok=True)
    (sources / "tiny" / "A.cs").write_text("class A { }")
    result = run("train", *arguments.split(), *["--no-library"] * ("--ranker-only" not in arguments))
    assert result.exit_code != 0
    assert message in result.stderr
    assert "Mining" not in result.stderr


def test_a_cache_that_cannot_be_written_is_explained(sources, tmp_path, monkeypatch):
    monkeypatch.setenv("J2CS_CACHE", str(sources / "java" / "C0.java"))
    assert "set J2CS_CACHE" in run("train", *options(sources), "--save-counts", tmp_path / "counts.npz").stderr


def test_a_failed_run_leaves_the_previous_model(tmp_path):
    for suffix in ("java", "cs"):
        (tmp_path / f"A.{suffix}").write_text("class A { void f() { } } //" + "no APIs " * 500)
    zipfile.ZipFile(tmp_path / "model.j2cs", "w").close()
    before = (tmp_path / "model.j2cs").read_bytes()
    result = run("train", "--from-scratch", "--java", tmp_path, "--csharp", tmp_path, "--out", tmp_path / "model.j2cs")
    assert "too small" in result.stderr
    assert (tmp_path / "model.j2cs").read_bytes() == before


def test_without_the_extra_it_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    assert 'pip install ".[train]"' in run("train", "--public").stderr
