"""The library in examples/library, from training to hovers and translations."""

import csv
import json
import shutil
import subprocess
from pathlib import Path

import pytest
from click.testing import CliRunner
from lsprotocol import types

from j2cs.cli import main
from j2cs.mapping.bundle import Bundle

EXAMPLE = Path(__file__).parents[2] / "examples" / "library"
USE = "import com.acme.stock.*; class Use { void f(Shelf shelf, Crate crate) { %s; } }"


def run(*arguments):
    result = CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result


def lines(*arguments):
    return [json.loads(line) for line in run(*arguments, "--json").stdout.splitlines()]


@pytest.fixture(scope="module")
def acme(tmp_path_factory):
    folder = tmp_path_factory.mktemp("acme")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("J2CS_CACHE", str(folder / "cache"))
        patch.setenv("J2CS_MODELS", str(folder))
        run("train", EXAMPLE / "acme.toml", "--jobs", 1)
    return folder / "acme.j2cs"


@pytest.fixture
def models(acme, tmp_path, monkeypatch):
    """A models folder that has acme."""
    monkeypatch.setenv("J2CS_MODELS", str(tmp_path / "models"))
    (tmp_path / "models").mkdir()
    shutil.copy(acme, tmp_path / "models")
    return tmp_path / "models"


@pytest.mark.parametrize(
    ("java", "verdict", "dotnet"),
    [
        ("Shelf", "equivalent", "Acme.Stock.Shelf"),
        ("Scale.weigh", "equivalent", "Acme.Stock.IScale.Weigh(Acme.Stock.Shelf)"),
        ("Shelf.add(Crate)", "equivalent", "Acme.Stock.Shelf.Add(Acme.Stock.Crate)"),
        ("Shelf.add(String, int)", "equivalent", "Acme.Stock.Shelf.Add(System.String,System.Int32)"),
        ("Shelf.size", "equivalent", "Acme.Stock.Shelf.Count"),
        ("Shelf.sumWeights", "equivalent", "Acme.Stock.Shelf.TotalGrams"),
        ("Handling.KEEP_COLD", "equivalent", "Acme.Stock.Handling.KeepCold"),
        ("Shelf.needsForklift", "unsure", "Acme.Stock.Shelf.NeedsStocktaking"),
        # Only the ported shop tells of these, by four uses and by one.
        ("Journal.note", "equivalent", "Acme.Tracing.Recorder.Emit(System.String)"),
        ("Journal.seal", "unsure", "Acme.Tracing.Recorder.Complete"),
    ],
)
def test_lookup_gives_the_ports_member(acme, java, verdict, dotnet):
    [answer] = lines("lookup", java, "--model", acme)
    best = answer["suggestions"][0]
    assert (answer["verdict"], answer["recipe"], best["id"]) == (verdict, False, dotnet)
    assert (best["package"], best["url"]) == ("Acme.Stock", "")


def test_the_jdk_is_answered_as_before(acme, bundle):
    extended = Bundle(acme).parts()
    assert {name for name in extended if extended[name] != bundle.parts().get(name)} == {
        "library.stock",
        "library.shop",
    }
    asked = ["lookup", "--learned-only", "--top", 30, "java.util.List#size()", "javax.swing.JLabel#getText()"]
    assert lines(*asked, "--model", acme) == lines(*asked)


async def test_a_hover_shows_the_call_the_summary_and_the_package(acme, start_editor):
    editor = await start_editor("--model", str(acme), markup=types.MarkupKind.PlainText)
    hover = (await editor.hover_mark(USE % 'shelf.$0setLabel("a")')).splitlines()
    assert hover[:3] == [
        'shelf.Label = "a"',
        "Shelf.Label · Acme.Stock · NuGet Acme.Stock",
        "What is written on the front.",
    ]
    assert hover[3].startswith("Learned, 99% sure: same name, as a property")
    assert "shelf[0].Grams" in await editor.hover_mark(USE % "int n = shelf.get(0).$0getGrams()")
    assert "Shelf.Add(Crate crate)" in await editor.hover_mark(USE % "shelf.$0add(crate)")
    assert (await editor.hover_mark(USE % "shelf.$0needsForklift()")).startswith("Unsure")


async def test_hovers_work_with_the_librarys_source_in_the_workspace(acme, start_editor):
    editor = await start_editor("--model", str(acme), folders=[EXAMPLE], markup=types.MarkupKind.PlainText)
    assert "shelf.Count" in await editor.hover_mark(USE % "int n = shelf.$0size()", (EXAMPLE / "Use.java").as_uri())
    shelf = EXAMPLE / "java/com/acme/stock/Shelf.java"
    text = shelf.read_text()
    editor.open(shelf.as_uri(), text)
    for call, expected in [
        ("getGrams()", "Crate.Grams"),
        ("sumWeights() >", "Shelf.TotalGrams()"),
        ("size();", ".Count"),
    ]:
        before = text[: text.index(call)].split("\n")
        assert expected in (await editor.hover(shelf.as_uri(), len(before) - 1, len(before[-1]))).contents.value


async def test_a_running_server_follows_the_selection_the_file_and_the_setting(models, bundle, start_editor):
    async def knows_the_port():
        return "TotalGrams" in (await editor.hover_mark(USE % "shelf.$0sumWeights()") or "")

    editor = await start_editor()
    assert not await knows_the_port()
    run("model", "use", "acme")
    assert await knows_the_port()
    (models / "acme.j2cs").rename(models / "kept.j2cs")
    shutil.copy(bundle.path, models / "acme.j2cs")
    assert not await knows_the_port()
    editor.configure(model="kept")
    assert await knows_the_port()
    assert not editor.client.messages


def test_a_translation_builds_against_the_port_and_runs(acme, dotnet_root, tmp_path):
    shutil.copy(EXAMPLE / "Delivery.java", tmp_path)
    run("translate", tmp_path / "Delivery.java", "--out", tmp_path / "out", "--model", acme)
    sources = [*(tmp_path / "out").glob("*.cs"), EXAMPLE / "csharp" / "Stock.cs"]
    assert "TODO" not in (tmp_path / "out" / "Delivery.cs").read_text()
    compiler = max(dotnet_root.glob("sdk/10.*/Roslyn/bincore/csc.dll"))
    references = [f"-r:{dll}" for dll in max(dotnet_root.glob("packs/*.NETCore.App.Ref/10.*/ref/*")).glob("*.dll")]
    subprocess.run(
        [dotnet_root / "dotnet", compiler, f"-out:{tmp_path / 'app.dll'}", *references, *sources], check=True
    )
    framework = {"name": "Microsoft.NETCore.App", "version": "10.0.0"}
    (tmp_path / "app.runtimeconfig.json").write_text(json.dumps({"runtimeOptions": {"framework": framework}}))
    printed = subprocess.check_output([dotnet_root / "dotnet", tmp_path / "app.dll"], text=True)
    assert printed.splitlines() == ["B2: 2 of 40", "true", "3500g", "too heavy"]


def test_a_library_that_is_itself_being_translated_is_the_projects_own(acme, tmp_path):
    run("translate", EXAMPLE / "java", "--out", tmp_path, "--model", acme)
    [shelf] = tmp_path.rglob("Shelf.cs")
    assert "SumWeights() > 25" in shelf.read_text()
    assert "TODO" not in shelf.read_text()


def test_models_are_listed_selected_and_described(models):
    def selected():
        return [(each["name"], each["selected"]) for each in lines("model", "list")]

    (models / "broken.j2cs").write_text("no model")
    assert selected() == [("default", True), ("acme", False), ("broken", False)]
    run("model", "use", "acme")
    for refused, message in [("broken", "is damaged"), ("acne", "These are known: default, acme")]:
        assert message in CliRunner().invoke(main, ["model", "use", refused]).stderr
    assert selected() == [("default", False), ("acme", True), ("broken", False)]
    assert "stock: sure of 24 of 26 members (types: 6 Java, 6 .NET); NuGet Acme.Stock" in run("model", "info").stdout
    assert lines("lookup", "Shelf.size")[0]["suggestions"][0]["api"] == "Acme.Stock.Shelf.Count"
    (models / "acme.j2cs").unlink()
    assert "j2cs model use default" in CliRunner().invoke(main, ["lookup", "Math.max"]).stderr
    run("model", "use", "default")
    assert selected()[0] == ("default", True)


def test_csv_and_json_hold_the_same_mappings(acme, tmp_path):
    for name in ("stock.csv", "stock.json"):
        run("model", "export", acme, "--library", "stock", "--out", tmp_path / name)
    with (tmp_path / "stock.csv").open(encoding="utf-8-sig", newline="") as file:
        table = {row["java"]: row["dotnet"] for row in csv.DictReader(file)}
    assert table == {row["java"]: row["dotnet"] for row in json.loads((tmp_path / "stock.json").read_text())}
    assert (len(table), table["com.acme.stock.Shelf#size()"]) == (6 + 26, "Acme.Stock.Shelf.Count")
