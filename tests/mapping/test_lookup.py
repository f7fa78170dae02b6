import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from j2cs.cli import main

SUBSTRING = "java.lang.String#substring(int)"


def lookup(*arguments, stdin=None):
    return CliRunner().invoke(main, ["lookup", *arguments], input=stdin)


def lines(result):
    assert result.exit_code == 0
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_each_exact_id_gets_one_line_in_order(encoding):
    ids = [SUBSTRING, "org.acme.Widget#spin()", "java.util.List", "java.lang.StringBuilder#append(a.B)", SUBSTRING]
    saved = (" \r\n".join(ids) + "\r\n\r\n").encode(encoding)
    answers = lines(lookup("--json", "--learned-only", "--top", "3", "-", stdin=saved))
    assert [answer["java"] for answer in answers] == ids
    assert [len(answer["suggestions"]) for answer in answers] == [3, 0, 3, 0, 3]


def test_a_short_form_gets_a_line_for_each_overload():
    answers = lines(lookup("--json", "String.substring"))
    assert {(answer["query"], answer["java"]) for answer in answers} == {
        ("String.substring", SUBSTRING),
        ("String.substring", "java.lang.String#substring(int,int)"),
    }


def test_a_pipe_is_answered_before_it_closes():
    command = [sys.executable, "-m", "j2cs", "lookup", "--json", "-"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        print(SUBSTRING, file=process.stdin, flush=True)
        assert json.loads(process.stdout.readline())["java"] == SUBSTRING


def test_the_terminal_says_that_the_answer_is_a_guess():
    shown = lookup("String.substring").stdout
    assert "Unsure" in shown
    assert "String.Substring(int startIndex)" in shown
    assert "String.Substring(int startIndex, int length)" in shown


def test_a_typo_fails_with_a_guess_and_the_rest_is_answered():
    result = lookup("String.subsrting", "ArrayList")
    assert result.exit_code == 1
    assert "Did you mean java.lang.String#substring" in result.stderr
    assert "java.util.ArrayList" in result.stdout
    assert lines(lookup("--json", "String.subsrting"))[0]["did_you_mean"][0] == "java.lang.String#substring"


def test_a_file_that_is_no_model_is_explained(tmp_path):
    (tmp_path / "notes.txt").write_text("notes")
    result = lookup("List", "--model", str(tmp_path / "notes.txt"))
    assert (result.exit_code, "is not a j2cs model" in result.stderr) == (1, True)
