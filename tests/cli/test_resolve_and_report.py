import json

import pytest
from click.testing import CliRunner

from j2cs.cli import main

SOURCE = 'class A {\n  int n = "é😀".length() + Math.abs(1) + Math.abs(2) + Math.abs(Lib.x);\n}\n'


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def rows(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize(
    "saved",
    [SOURCE.encode(), SOURCE.replace("\n", "\r\n").encode("utf-16"), SOURCE.replace("\n", "\r").encode("utf-8-sig")],
)
def test_resolve_gives_utf16_positions_of_certain_uses(tmp_path, saved):
    (tmp_path / "my src").mkdir()
    (tmp_path / "my src/A.java").write_bytes(saved)
    found = rows(run("resolve", "--json", tmp_path))
    assert found[0] == {"file": "my src/A.java", "line": 1, "character": 16, "java": "java.lang.String#length()"}
    assert [row["java"] for row in found[1:]] == ["java.lang.Math#abs(int)"] * 2


def test_an_unreadable_file_is_named_and_the_rest_resolved(tmp_path):
    (tmp_path / "A.java").write_text(SOURCE, "utf-8")
    (tmp_path / "B.java").write_bytes(b"\xca\xfe\xba\xbe\0\0" * 50)
    result = run("resolve", "--json", tmp_path)
    assert len(rows(result)) == 3
    assert "B.java: binary" in result.stderr


def test_a_folder_without_java_is_an_error(tmp_path):
    result = run("resolve", tmp_path)
    assert result.exit_code == 1
    assert "no .java file" in result.stderr


def test_several_cores_give_the_same_lines_as_one(tmp_path, monkeypatch):
    for number in range(9):
        following = f"C{(number + 1) % 9}"
        (tmp_path / f"C{number}.java").write_text(
            f"class C{number} {{ static String s; int n = {following}.s.length(); }}"
        )
    alone = rows(run("resolve", "--json", tmp_path))
    monkeypatch.setattr("j2cs.parallel._BYTES_PER_WORKER", 1)
    assert rows(run("resolve", "--json", tmp_path)) == alone
    assert len(alone) == 9


def test_report_counts_uses_beside_answers(tmp_path):
    (tmp_path / "A.java").write_text(SOURCE, "utf-8")
    found = {row["java"]: row for row in rows(run("report", "--json", tmp_path / "A.java"))}
    assert found["java.lang.Math#abs(int)"]["uses"] == 2
    assert found["java.lang.Math#abs(int)"]["suggestions"][0]["api"] == "System.Math.Abs"
    assert "Math.abs(int a)" in run("report", tmp_path / "A.java").stdout
