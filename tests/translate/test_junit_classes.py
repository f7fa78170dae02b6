"""The JUnit classes of junit/ are translated, and run on the stand-in for xUnit."""

import shutil
from pathlib import Path

from j2cs.checking.toolchains import Dotnet, run
from j2cs.mapping.model import Model
from j2cs.recipes.book import RecipeBook
from j2cs.translate.batch import translate_path, with_helpers

HERE = Path(__file__).parent
OUTCOMES = {
    "PASS": "Plain Values Values Blanks Blanks Sizes Coins Coins Adds Adds Words Table Table Nested "
    "Inherited Throwing ByRule Squares Squares TestReady",
    "FAIL": "Failing NotThrowing",
    "SKIP": "Skipped Ignored",
}


def test_each_test_ends_as_it_does_in_java(bundle, dotnet_root, tmp_path):
    book = RecipeBook(bundle.java, bundle.dotnet)
    files = list(translate_path(book, Model(bundle), HERE / "junit"))
    assert [todo for file in files for todo in file.printed.todos] == []
    for path, text in with_helpers(book, files).items():
        (tmp_path / path.name).write_text(text, "utf-8")
    shutil.copytree(HERE.parent / "xunit", tmp_path, dirs_exist_ok=True)
    assert Dotnet().compile(tmp_path, "XunitRunner") == []
    host, assembly = Dotnet().command()
    lines = [line.split() for line in run([host, tmp_path / assembly], tmp_path).stdout.splitlines()]
    for outcome, expected in OUTCOMES.items():
        names = [words[1].partition("[")[0].rstrip(":").rpartition(".")[2] for words in lines if words[:1] == [outcome]]
        assert sorted(name.removesuffix("Core") for name in names) == sorted(expected.split())
