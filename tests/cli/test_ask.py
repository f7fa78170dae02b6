import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from j2cs.cli import main


def ask(*arguments, stdin=None):
    return CliRunner().invoke(main, ["ask", *map(str, arguments)], input=stdin, catch_exceptions=False)


def answers(*arguments, stdin=None):
    return [json.loads(line) for line in ask("--json", *arguments, stdin=stdin).stdout.splitlines()]


def test_each_line_gets_one_line_back_in_order():
    questions = ["read a file line by line", "", "xqzzy wvvk", "sort\x0ca list"]
    lines = answers("--top", 3, "-", stdin="\ufeff" + "\r\n".join(questions))
    assert [line["question"] for line in lines] == questions
    assert [len(line["suggestions"]) for line in lines] == [3, 0, 0, 3]
    assert "System.IO.File.ReadLines" in [each["api"] for each in lines[0]["suggestions"]]


@pytest.mark.parametrize(
    ("arguments", "questions"),
    [(["sort", "a", "list"], ["sort a list"]), (["sort a list", "sleep"], ["sort a list", "sleep"]), ([""], [""])],
)
def test_bare_words_are_one_question(arguments, questions):
    assert [line["question"] for line in answers(*arguments)] == questions


def test_an_answer_has_its_using_its_link_and_its_counterpart():
    printed = ask("delete a file").stdout
    assert "File.Delete(string path)  using System.IO;" in printed
    assert "https://learn.microsoft.com/dotnet/api/system.io.file.delete" in printed
    assert "Java: File" in printed
    assert "import java.nio.file.Files;" in ask("--language", "java", "delete a file").stdout


def test_nonsense_says_that_nothing_fits():
    done = ask("xqzzy wvvk")
    assert (done.exit_code, done.stdout) == (1, "")
    assert "Nothing fits" in done.stderr


def test_sources_are_searched_without_torch_and_their_text_stays_text(tmp_path):
    java = tmp_path / "Till.java"
    java.write_text("public class Till {\n/** Prints a \x1b[2J receipt. */\npublic void go() {} }")
    command = [sys.executable, "-X", "importtime", "-m", "j2cs", "ask", "--in", tmp_path, "print a receipt"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert f"{java}:3" in done.stdout
    assert "Prints a \\u001b[2J receipt." in done.stdout
    assert "torch" not in done.stderr.replace(str(tmp_path), "")
    assert "has no .cs file" in ask("--in", tmp_path, "--language", "csharp", "print").stderr
