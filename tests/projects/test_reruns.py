import json
import os
import sys

import pytest

from j2cs.translate import batch

SPLITS = 'class A { String[] parts = "a,b".split(","); }'
FILES = {"A.java": SPLITS, "B.java": "class B { }"}


def test_a_changed_source_replaces_its_own_output_and_leaves_the_rest_untouched(tree):
    tree.write(FILES).translate()
    os.utime(tree.out / "A.cs", (0, 0))
    assert tree.write({"B.java": "class B { int added; }"}).translate().exit_code == 0
    assert "added" in tree.text("B.cs")
    assert (tree.out / "A.cs").stat().st_mtime == 0


def test_an_edit_survives_and_is_an_error_only_once_the_translation_changes(tree):
    tree.write(FILES).translate()
    (tree.out / "B.cs").write_text("// mine")
    assert tree.translate().exit_code == 0
    tree.write({"B.java": "class B { int added; }", "C.java": "class C { }"})
    for _ in range(2):
        result = tree.translate()
        assert (result.exit_code, tree.text("B.cs")) == (1, "// mine")
    assert "  B.cs\n" in result.stderr
    assert "class C" in tree.text("C.cs")
    assert tree.translate("--overwrite").exit_code == 0
    assert "added" in tree.text("B.cs")


@pytest.mark.parametrize("name", ["B.cs", "J2cs.cs", "Shop.csproj", "j2cs-todos.json"])
def test_someone_elses_file_is_kept(tree, name):
    tree.out.mkdir()
    (tree.out / name).write_text("theirs")
    assert (tree.write(FILES).translate().exit_code, tree.text(name)) == (1, "theirs")


def test_line_ends_that_git_changed_are_no_edit(tree):
    tree.write(FILES).translate()
    (tree.out / "B.cs").write_text(tree.text("B.cs"), newline="\r\n")
    assert tree.write({"B.java": "class B { int added; }"}).translate().exit_code == 0


def test_a_deleted_sources_output_goes_with_its_helpers(tree):
    tree.write(FILES).translate()
    assert tree.written("*.cs") == ["A.cs", "B.cs", "J2cs.cs"]
    (tree.root / "A.java").unlink()
    tree.translate()
    assert tree.written("*.cs") == ["B.cs"]


def test_but_not_if_it_was_edited(tree):
    tree.write(FILES).translate()
    (tree.out / "A.cs").write_text(tree.text("A.cs") + "// mine")
    (tree.root / "A.java").unlink()
    assert "no source gives them" in tree.translate("--overwrite").stderr
    assert tree.written("*.cs") == ["A.cs", "B.cs", "J2cs.cs"]


def test_another_trees_output_is_not_removed(tree):
    tree.write({"one/A.java": SPLITS, "two/B.java": "class B { }"}).translate(below="one")
    tree.translate(below="two")
    assert tree.written("*.cs") == ["A.cs", "B.cs", "J2cs.cs"]


def test_an_output_folder_inside_the_sources_is_not_read(tree):
    tree.write({"src/main/java/A.java": SPLITS, "src/main/resources/X.java": "class X { }"})
    tree.out = tree.root / "csharp"
    tree.translate()
    assert "Wrote 0 files" in tree.translate().stderr


@pytest.mark.parametrize("manifest", ["<<<<<<< HEAD", json.dumps([{"classes": ["A"], "files": {"../x": ""}}])])
def test_a_damaged_manifest_stops_before_anything_is_touched(tree, manifest):
    tree.out.mkdir()
    (tree.out / ".j2cs-written.json").write_text(manifest)
    assert "is damaged" in tree.write(FILES).translate().stderr
    assert tree.written() == [".j2cs-written.json"]


def fail_on_b(monkeypatch, fail):
    translate = batch.translate_file
    monkeypatch.setattr(batch, "translate_file", lambda t: fail() if "B" in t.file.scope.classes else translate(t))


@pytest.mark.skipif(sys.platform != "linux", reason="only forked workers inherit the fault")
@pytest.mark.parametrize("fail", [lambda: 1 / 0, lambda: os._exit(1)], ids=["exception", "dead process"])
def test_a_crash_costs_one_file_whose_java_is_kept(tree, monkeypatch, fail):
    fail_on_b(monkeypatch, fail)
    result = tree.write(FILES | {f"C{n}.java": f"class C{n} {{ }}" for n in range(8)}).translate("--jobs", 2)
    assert result.exit_code == 0
    assert [name for name in tree.written("*.cs") if "TODO(j2cs)" in tree.text(name)] == ["B.cs"]
    assert tree.text("B.cs").endswith("\n// class B { }\n")
    assert "B.java: " in result.stderr


def test_a_file_that_fails_keeps_its_earlier_translation(tree):
    tree.write(FILES).translate()
    before = tree.text("A.cs"), tree.text("J2cs.cs")
    assert "A.java: binary" in tree.write({"A.java": b"\xca\xfe\0\0" * 50}).translate().stderr
    assert (tree.text("A.cs"), tree.text("J2cs.cs")) == before


def test_it_is_an_error_if_no_file_can_be_translated(tree):
    assert tree.write({"A.java": b"\xca\xfe\0\0" * 50}).translate().exit_code == 1


@pytest.mark.parametrize("source", ["class B {\n  void f() {\n    int n = 1\n  }\n}", "class B {\n\n  ) ) }"])
def test_a_syntax_error_is_flagged_even_where_the_parser_recovers(tree, source):
    tree.write(FILES | {"B.java": source}).translate()
    assert "syntax error near line 3" in tree.text("B.cs")
    assert "TODO" not in tree.text("A.cs")


@pytest.mark.parametrize("forks", [False, True] if sys.platform == "linux" else [False])
def test_any_number_of_jobs_gives_the_same_bytes(tree, tmp_path, monkeypatch, forks):
    monkeypatch.setattr("j2cs.parallel._FORKS", forks)
    body = "Runnable r = new Runnable() { public void run() { } }; Object guess = new java.awt.Point(1, 2);"
    tree.write({f"p/C{n}.java": f"package p; class C{n} extends C{n + 1} {{ {body} }}" for n in range(6)})
    tree.write({"p/C6.java": "package p; class C6 { }"})
    outputs = []
    for jobs in (1, 2):
        tree.out = tmp_path / f"out{jobs}"
        assert "Not translated" not in tree.translate("--jobs", jobs).stderr
        outputs.append({name: tree.text(name) for name in tree.written()})
    assert outputs[0] == outputs[1]
