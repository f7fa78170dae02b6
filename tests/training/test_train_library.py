"""`j2cs train` on a library: mistakes, interruptions and failures."""

import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from j2cs.cli import main
from j2cs.mapping.bundle import Bundle
from j2cs_training.libraries.matching import Matcher

EXAMPLE = Path(__file__).parents[2] / "examples" / "library"
STOCK = "--java java --csharp csharp --name stock"


def train(arguments):
    return CliRunner().invoke(main, ["train", *arguments.split()], catch_exceptions=False)


@pytest.fixture(autouse=True)
def in_example(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(EXAMPLE, tmp_path / "example"))
    monkeypatch.setenv("J2CS_MODELS", str(tmp_path / "models"))


@pytest.mark.parametrize(
    ("arguments", "toml", "message"),
    [
        ("", "", "Name a library with --java and --csharp"),
        ("--java csharp --csharp java", "", "the wrong way round"),
        ("--port shop/csharp shop/java", "", "the wrong way round"),
        ("--java java --csharp cshrp", "", "cshrp does not exist"),
        ("--java java --csharp empty", "", "There is no .cs or .dll file under empty."),
        ("--java java --csharp hidden", "", "too little C# to learn from"),
        ("--java bad.dll", "", "Give it as the C# side"),
        ("--java bad.jar", "", "not a readable .jar file"),
        ("--java java --csharp bad.dll", "", "not a readable .NET assembly"),
        (f"{STOCK} --name default", "", "Choose another with --name"),
        (f"{STOCK} --name ../up", "", "must be letters, digits"),
        (f"{STOCK} --extend lost", "", "There is no model lost"),
        (f"{STOCK} --extend default --from-scratch", "", "Either extend"),
        (f"{STOCK} --jdk empty", "", "need --from-scratch"),
        (f"{STOCK} --out Delivery.java", "", "left as it is"),
        ("my.toml", "[[library]\n", "my.toml: Expected"),
        ("my.toml", "[[library]]\nname = 'a'\njars = 'java'", "unknown field `jars`"),
        ("my.toml", "[[library]]\nname = 'a'", "neither `java` nor `csharp`"),
        ("my.toml", "[[library]]\nname = 'a'\njava = '*.ear'", "*.ear does not exist"),
        ("my.toml", "[[library]]\nname = 'a'\njava = 'java'\ndocs = 'command:run'", "an http or https address"),
        ("my.toml", "[[library]]\nname = 'a'\njava = 'java'\n" * 2, "Two libraries are named a"),
    ],
)
def test_a_mistake_is_explained_before_any_matching(tmp_path, arguments, toml, message):
    for folder in ("empty", "hidden"):
        Path(folder).mkdir()
    for name, text in {"hidden/A.cs": "class A { }", "bad.dll": "MZ", "bad.jar": "PK", "my.toml": toml}.items():
        Path(name).write_text(text)
    result = train(arguments)
    assert (result.exit_code != 0, "Matching" in result.stderr) == (True, False)
    assert message in result.stderr
    assert not list(tmp_path.glob("models/*"))


def test_an_interrupted_run_keeps_the_previous_model_and_resumes(tmp_path, monkeypatch):
    def interrupt(self):
        raise KeyboardInterrupt

    assert train(STOCK).exit_code == 0
    before = (tmp_path / "models" / "stock.j2cs").read_bytes()
    Path("csharp/More.cs").write_text("namespace Acme.Stock; public class More { }")
    with monkeypatch.context() as patch:
        patch.setattr(Matcher, "mappings", interrupt)
        assert train(STOCK).stderr.startswith("Reading the C# of stock: 3 files\nMatching")
    assert [path.read_bytes() for path in (tmp_path / "models").iterdir()] == [before]
    assert train(STOCK).stderr == "Matching the members of stock\n"
    assert "Acme.Stock.More" in Bundle(tmp_path / "models" / "stock.j2cs").dotnet


def test_a_model_of_ones_own_is_extended_again_and_unrelated_sides_are_pointed_out(tmp_path):
    train(STOCK)
    result = train("--java shop/java --csharp csharp --name shop --extend stock --use")
    assert "does not look like a port" in result.stdout
    assert "Selected shop." in result.stdout
    libraries = Bundle(tmp_path / "models" / "shop.j2cs").libraries
    assert [library.name for library in libraries if not library.is_shipped] == ["shop", "stock"]
