"""Each folder of cases/ has a model-written Java program and what it prints. Its translation must print the same."""

from pathlib import Path

import pytest

from j2cs.checking.toolchains import Dotnet, run
from j2cs.mapping.model import Model
from j2cs.recipes.book import RecipeBook
from j2cs.translate.batch import translate_path

CASES = sorted(path.parent for path in Path(__file__).with_name("cases").glob("*/Main.java"))
LAUNCHER = """using System.Reflection;
class Launcher
{
    static void Main(string[] args) => System.Type.GetType($"{args[0]}.Program")
        .GetMethod("Main", BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic)
        .Invoke(null, BindingFlags.DoNotWrapExceptions, null, [new string[0]], null);
}
"""


@pytest.fixture(scope="module")
def built(bundle, dotnet_root, tmp_path_factory):
    """All the cases in one assembly, each in a namespace of its own, since a compiler run costs seconds."""
    folder, book, model = tmp_path_factory.mktemp("cases"), RecipeBook(bundle.java, bundle.dotnet), Model(bundle)
    helpers = set()
    for number, case in enumerate(CASES):
        [(_, printed)] = translate_path(book, model, case / "Main.java")
        (folder / f"{case.name}.cs").write_text(
            "\n".join([*printed.usings, f"namespace Case{number};", printed.code]), "utf-8"
        )
        helpers |= printed.helpers
    (folder / "J2cs.cs").write_text(book.helpers.file(helpers), "utf-8")
    (folder / "Launcher.cs").write_text(LAUNCHER)
    assert Dotnet().compile(folder, "Launcher") == []
    return folder


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_the_translation_prints_what_java_does(built, case, tmp_path):
    host, assembly = Dotnet().command()
    done = run([host, built / assembly, f"Case{CASES.index(case)}"], tmp_path, LC_ALL="de_DE.UTF-8")
    assert (done.returncode, done.stdout) == (0, (case / "expected.txt").read_text("utf-8")), done.stderr
