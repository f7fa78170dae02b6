import json

import pytest
from click.testing import CliRunner

from j2cs.cli import main

JAVA = "class A { static int f(String s) { return s.length() + Thread.activeCount(); } }"
OWN = """# Größe
type java.lang.String

length() = Text.Size($this)

type java.lang.Thread
activeCount() = Pool.Size
"""


def translate(tmp_path, saved):
    (tmp_path / "j2cs.recipes").write_bytes(saved)
    (tmp_path / "src").mkdir()
    (tmp_path / "src/A.java").write_text(JAVA)
    return CliRunner().invoke(main, ["translate", str(tmp_path / "src/A.java")], catch_exceptions=False)


@pytest.mark.parametrize(
    "saved", [OWN.encode(), OWN.replace("\n", "\r\n").encode("utf-16"), OWN.replace("\n", " \r").encode("cp1252")]
)
def test_they_override_and_add(tmp_path, saved):
    assert "return Text.Size(s) + Pool.Size;" in translate(tmp_path, saved).stdout


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("length() = 1", "1: a member must stand under a `type` line"),
        ("type java.lang.Strng", "1: the model has no type `java.lang.Strng`. Did you mean `java.lang.String`?"),
        ("type java.lang.String\nlength(int x) = 1", "2: String has no such `length`. It has: String.length()"),
        ("type java.lang.String\n\nlength() = $that.Length", "3: there is no hole or type parameter `that`"),
        ("type java.lang.String\nlength() = $this.(", "2: `$this.(` is not a C# expression"),
        ("type java.lang.String\nlength()", "2: expected ` = `"),
        ("type java.lang.String\nlength() = 1\n  difers x", "3: expected `when GUARD = C#`, or a property"),
        ("type java.lang.String\nlength() = 1\n  when this = 2", "3: `this` is not a guard"),
        ("type java.lang.String\nlength() = 1\n  api String.Size", "2: .NET has no `String.Size`"),
        ("type java.lang.String\nlength() = $this.$length()", "2: this recipe calls itself without end"),
        ("type java.lang.String\nlength() = $size($this)", "2: `$size` is no hole, macro or converter"),
    ],
)
def test_a_bad_one_is_reported_with_its_line(tmp_path, text, message):
    result = translate(tmp_path, text.encode())
    assert result.exit_code == 1
    assert f"j2cs.recipes:{message}" in result.stderr


def test_lookup_puts_the_recipe_first_unless_told_not_to():
    def lookup(*options):
        arguments = ["lookup", "--json", "java.lang.String#substring(int,int)", *options]
        return json.loads(CliRunner().invoke(main, arguments).stdout)

    answer = lookup()
    assert (answer["recipe"], answer["verdict"]) == (True, "equivalent")
    assert answer["suggestions"][0]["signature"] == "String.Substring(int startIndex, int length)"
    assert "length" in answer["differs"]
    assert lookup("--learned-only")["recipe"] is False
