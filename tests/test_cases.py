"""Each folder of cases/ has a model-written Java program and what it prints. Its C# must print the same."""

import re
from pathlib import Path

import pytest

from j2cs.checking.toolchains import Dotnet, run
from j2cs.mapping.model import Model
from j2cs.recipes.book import RecipeBook
from j2cs.translate.batch import translate_path

CASES = sorted(path.parent for path in Path(__file__).with_name("cases").glob("*/Main.java"))
# These print or look up their own classes' names, which a namespace would change.
ALONE = ("class-names", "exception-messages", "reflection-by-name")
LAUNCHER = """using System.Linq;
using System.Reflection;
class Launcher
{
    static void Main(string[] args) => typeof(Launcher).Assembly.GetTypes()
        .Where(type => (type.Namespace ?? "") == args[0] && type != typeof(Launcher))
        .Select(type => type.GetMethod("Main", BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic))
        .First(main => main != null)
        .Invoke(null, BindingFlags.DoNotWrapExceptions, null, [new string[0]], null);
}
"""


@pytest.fixture(scope="module")
def built(request, bundle, dotnet_root, tmp_path_factory):
    """Each case's folder and errors. Most share an assembly, since a compiler run costs seconds."""
    book, model, places = RecipeBook(bundle.java, bundle.dotnet), Model(bundle), {}
    chosen = [item.callspec.params["case"] for item in request.session.items if item.module is request.module]
    shared = [case for case in chosen if case.name not in ALONE]
    for group in filter(None, [shared, *([case] for case in chosen if case.name in ALONE)]):
        folder, helpers, errors = tmp_path_factory.mktemp("cases"), set(), {}
        for case in group:
            sources = list(case.rglob("*.java"))
            files = [printed for _, printed in translate_path(book, model, case if sources[1:] else sources[0])]
            (folder / f"{case.name}.cs").write_text("\n".join(nested(case, printed) for printed in files), "utf-8")
            helpers.update(*(printed.helpers for printed in files))
        (folder / "J2cs.cs").write_text(book.helpers.file(helpers), "utf-8")
        (folder / "Launcher.cs").write_text(LAUNCHER)
        # A case that does not compile is taken out, so that it fails alone.
        while found := Dotnet().compile(folder, "Launcher"):
            for error in found:
                assert error.file not in ("J2cs.cs", "Launcher.cs"), error
                errors.setdefault(Path(error.file).stem, []).append(error.message)
                (folder / error.file).unlink(missing_ok=True)
        places |= {case: (folder, errors.get(case.name, [])) for case in group}
    return places


def namespace_of(case):
    return "" if case.name in ALONE else f"Case{CASES.index(case)}"


def nested(case, printed):
    """A file inside its case's namespace, where names are looked up just as in the global one."""
    usings, outer = "\n".join(printed.usings), namespace_of(case)
    if not outer:
        return f"{usings}\n{printed.code}"
    code, count = re.subn(r"^(namespace \S+);$", r"\1 {", printed.code, flags=re.MULTILINE)
    code = re.sub(r"global::(?!System\.|Microsoft\.|J2cs\.)", f"global::{outer}.", code)
    return f"namespace {outer} {{\n{usings}\n{code}\n{'}' * count}}}"


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_the_translation_prints_what_java_does(built, case, tmp_path):
    (host, assembly), (folder, errors) = Dotnet().command(), built[case]
    assert errors == []
    done = run([host, folder / assembly, namespace_of(case)], tmp_path, LC_ALL="de_DE.UTF-8")
    assert (done.returncode, done.stdout) == (0, (case / "expected.txt").read_text("utf-8")), done.stderr
