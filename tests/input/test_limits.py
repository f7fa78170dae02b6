"""What cannot be read is refused by name, and costs only that file."""

import random
from pathlib import Path

import pytest

from j2cs.errors import UserError
from j2cs.mapping.bundle import Bundle, write_bundle
from j2cs.syntax.limits import MAX_NESTING, MAX_SOURCE_BYTES, MAX_TOKENS
from j2cs.syntax.text import decode_source
from j2cs.translate.projects.builds import Build, read_build

GOOD = 'public class Good { /** Checks a password. */ public int check() { return "a".length(); } }'
DEEP = 10_000
BAD = {
    "Huge": lambda: " " * (MAX_SOURCE_BYTES + 1),
    "Binary": lambda: random.Random(0).randbytes(5000),
    "Statements": lambda: "class Statements { void f() {" + ";" * 7_000_000 + "} }",
    "Parentheses": lambda: "class Parentheses { int x = " + "(" * DEEP + "1" + ")" * DEEP + "; }",
    "Comments": lambda: "/* " * 1_000_000,
    "Generics": lambda: "class Generics { " + "List<" * DEEP + "String" + ">" * DEEP + " x; }",
}
NEGATIONS = "class Negations { boolean b = " + "!" * DEEP + "true; }"


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("resolve", "String#length()"),
        ("report --json", "String#length()"),
        ("translate", '"a".Length'),
        ("ask check a password --in", "Good.check"),
    ],
)
def test_a_folder_gives_the_rest_within_two_gigabytes(shell, write, command, expected):
    write({f"src/{name}.java": make() for name, make in BAD.items()} | {"src/Good.java": GOOD})
    done = shell(f"ulimit -v 2000000; j2cs {command} src")
    assert expected in done.stdout
    assert [name for name in BAD if f"{name}.java: " not in done.stderr] == []
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize("command", ["resolve", "translate"])
@pytest.mark.parametrize("source", [BAD["Binary"](), BAD["Generics"](), NEGATIONS], ids=["binary", "deep", "unary"])
def test_one_file_is_refused_by_name(j2cs, write, command, source):
    write({"Bad.java": source})
    result = j2cs(command, "Bad.java")
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith("Error: Bad.java: ")


def test_comments_and_literals_count_as_one_token_and_never_nest():
    source = f'class A {{ /* {"( " * MAX_TOKENS} */ String s = "{"<" * 2 * MAX_NESTING}"; }}'.encode()
    assert decode_source(source) == source


@pytest.mark.parametrize("command", ["translate -", "lookup -", "ask -"])
def test_endless_input_is_refused(shell, command):
    done = shell(f"ulimit -v 2000000; cat /dev/zero | j2cs {command}")
    assert done.returncode == 1
    assert done.stderr.startswith("Error: standard input: ")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("j2cs.toml", "exclude = " + "[" * DEEP),
        ("j2cs.toml", b"\0\xff" * 100),
        ("j2cs.recipes", "type java.lang.String\ntrim() = $this\n    when this is /(/ = $this\n"),
        ("j2cs.recipes", b"\0\xff" * 100),
    ],
    ids=["deep toml", "binary toml", "bad pattern", "binary recipes"],
)
def test_bad_settings_are_refused_by_name(j2cs, write, name, content):
    write({"Good.java": GOOD, name: content})
    result = j2cs("translate", "Good.java")
    assert result.exit_code == 1
    assert name in result.stderr


@pytest.mark.parametrize("piece", ["a", "/* ", " ", "(", "a.b["])
def test_a_build_script_is_read_in_one_pass(write, piece):
    write({"build.gradle": piece * 300_000})
    assert read_build(Path("build.gradle")) == Build()


def test_a_damaged_model_is_refused_or_reads_the_same():
    path, chance, parts = Path("a.j2cs"), random.Random(0), {"a": b"text " * 40, "b": bytes(range(99))}
    write_bundle(path, {}, parts)
    whole, refused = path.read_bytes(), 0
    for _ in range(1000):
        damaged = bytearray(whole)
        damaged[chance.randrange(len(whole))] = chance.randrange(256)
        path.write_bytes(damaged)
        try:
            assert {name: Bundle(path).read(name) for name in parts} == parts
        except UserError as error:
            refused += "a.j2cs" in str(error)
    assert refused > 300
