import json
import os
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


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        (
            "String.substring",
            ["Equivalent, 99% sure: seen in", "Substring(int startIndex)", "int startIndex, int length)"],
        ),
        ("java.io.File.setReadable", ["Unsure.", "(unsure)"]),
        ("Integer.intValue", ["with an operator, a keyword or nothing"]),
        ("JTable.getRowSorter", ["has no counterpart"]),
        ("org.acme.Widget.spin", ["No .NET API is likely"]),
    ],
)
def test_the_terminal_says_how_sure_the_answer_is(query, expected):
    shown = lookup("--learned-only", query).stdout
    assert [text for text in expected if text not in shown] == []


@pytest.mark.parametrize(
    ("query", "java"),
    [
        ("org.acme.Texts#isBlank(java.lang.String,?)", "org.acme.Texts#isBlank(java.lang.String,?)"),
        ("org.acme.Texts.isBlank(String text, int[], other)", "org.acme.Texts#isBlank(java.lang.String,int[],?)"),
        ("org.acme.Texts.Joiner::join", "org.acme.Texts.Joiner#join"),
        ("org.acme.Texts.EMPTY", "org.acme.Texts#EMPTY"),
        ("new org.acme.Texts(1)", "org.acme.Texts#<init>(int)"),
        ("import javax.servlet.Filter;", "javax.servlet.Filter"),
    ],
)
def test_a_librarys_api_is_known_by_its_package(query, java):
    [answer] = lines(lookup("--json", query))
    assert (answer["java"], "unknown" in answer) == (java, False)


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


@pytest.mark.skipif(sys.platform != "linux", reason="counts threads in /proc")
def test_answering_starts_no_threads():
    program = (
        "import os, j2cs.cli as cli; cli.main(['lookup', '--learned-only', 'List'], standalone_mode=False);"
        "print(len(os.listdir('/proc/self/task')))"
    )
    plain = {name: value for name, value in os.environ.items() if not name.endswith("_NUM_THREADS")}
    assert subprocess.check_output([sys.executable, "-c", program], env=plain, text=True).split()[-1] == "1"
