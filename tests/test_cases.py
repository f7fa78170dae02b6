"""Each folder of cases/ has a model-written Java program and what it prints. Its translation must print the same."""

from pathlib import Path

import pytest

from j2cs.checking.toolchains import Dotnet, run
from j2cs.mapping.model import Model
from j2cs.recipes.book import RecipeBook
from j2cs.translate.batch import translate_path

CASES = sorted(path.parent for path in Path(__file__).with_name("cases").glob("*/Main.java"))
# These print or look up their own classes' names, which a namespace would change.
ALONE = ("class-names", "exception-messages", "reflection-by-name")
LAUNCHER = """using System.Reflection;
class Launcher
{
    static void Main(string[] args) => System.Type.GetType(args[0])
        .GetMethod("Main", BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic)
        .Invoke(null, BindingFlags.DoNotWrapExceptions, null, [new string[0]], null);
}
"""


@pytest.fixture(scope="module")
def built(bundle, dotnet_root, tmp_path_factory):
    """Each case's folder and class. Most share an assembly, each in a namespace, since a compiler run costs seconds."""
    book, model, places = RecipeBook(bundle.java, bundle.dotnet), Model(bundle), {}
    shared = [case for case in CASES if case.name not in ALONE]
    for group in (shared, *([case] for case in CASES if case.name in ALONE)):
        folder, helpers = tmp_path_factory.mktemp("cases"), set()
        for number, case in enumerate(group):
            [(_, printed)] = translate_path(book, model, case / "Main.java")
            namespace = [f"namespace Case{number};"] if group is shared else []
            (folder / f"{case.name}.cs").write_text("\n".join([*printed.usings, *namespace, printed.code]), "utf-8")
            places[case] = folder, f"Case{number}.Program" if namespace else "Program"
            helpers |= printed.helpers
        (folder / "J2cs.cs").write_text(book.helpers.file(helpers), "utf-8")
        (folder / "Launcher.cs").write_text(LAUNCHER)
        assert Dotnet().compile(folder, "Launcher") == []
    return places


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_the_translation_prints_what_java_does(built, case, tmp_path):
    (host, assembly), (folder, program) = Dotnet().command(), built[case]
    done = run([host, folder / assembly, program], tmp_path, LC_ALL="de_DE.UTF-8")
    assert (done.returncode, done.stdout) == (0, (case / "expected.txt").read_text("utf-8")), done.stderr
