"""A file as people save it gives the same result as a clean one."""

import os
from pathlib import Path

import pytest

from j2cs import parallel
from j2cs.mapping.bundle import Bundle

JAVA = """class Größe {
    // zählt
    int länge(String wört) {
        return (wört + "€").trim().length();
    }
}
"""
SETTINGS = {
    "j2cs.toml": '# Größe\nname = "Café"\n',
    "j2cs.recipes": "# Größe\ntype java.lang.String\ntrim() = $this.Kürzen()\n",
    "pom.xml": "<project>\n<build><testSourceDirectory>prüf</testSourceDirectory></build>\n</project>\n",
}
FORMS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16 crlf": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "cp1252 tabs": lambda text: text.replace("    ", "\t").encode("cp1252"),
}
RUSSIAN = 'public class Счёт { /** Checks a password. */ public int длина(String я) { return "да".length(); } }'


def translated(j2cs, write, folder, save):
    files = {"src/Größe.java": JAVA, "prüf/Probe.java": "class Probe {}\n", **SETTINGS}
    write({f"{folder}/{name}": save(text) for name, text in files.items()})
    j2cs("translate", folder, "--out", f"{folder} out")
    return {path.name: path.read_text("utf-8") for path in Path(f"{folder} out").rglob("*.cs*")}


@pytest.mark.parametrize("form", FORMS)
def test_a_project_in_any_form(j2cs, write, form):
    clean = translated(j2cs, write, "clean", str.encode)
    assert "Kürzen()" in clean["Größe.cs"]
    assert "Café.Tests.csproj" in clean
    assert translated(j2cs, write, "as saved", FORMS[form]) == clean


@pytest.mark.parametrize("command", ["translate", "resolve"])
def test_unicode_escapes_in_names(j2cs, write, command):
    source = "class A { int f(String größe) { return\nNAME\n.length(); } }"
    write({"a/A.java": source.replace("NAME", "größe"), "b/A.java": source.replace("NAME", r"gr\u00f6\u00dfe")})
    assert j2cs(command, "b/A.java").stdout == j2cs(command, "a/A.java").stdout != ""


@pytest.mark.parametrize("command", ["resolve", "report", "translate --out out", "ask count --in"])
def test_loops_of_links_and_pipes_change_nothing(j2cs, write, command):
    write({"my code/src/main/java/A.java": JAVA, "my code/src/main/resources/a.txt": ""})
    before = j2cs(*command.split(), "my code")
    Path("my code/src/main/java/up").symlink_to("..")
    Path("my code/src/main/resources/self").symlink_to("self")
    for name in ("pom.xml", ".gitignore"):
        os.mkfifo(Path("my code", name))
    after = j2cs(*command.split(), "my code")
    assert (after.exit_code, after.stdout) == (before.exit_code, before.stdout)


@pytest.mark.parametrize("command", ["translate src", "translate src/A.java", "ask check a password --in src"])
def test_the_encoding_option_wins_over_detection_and_caches(j2cs, write, command):
    write({"src/A.java": RUSSIAN.encode("cp1251")})
    assert "Счёт" not in j2cs(*command.split()).stdout
    assert "Счёт" in j2cs(*command.split(), "--encoding", "cp1251").stdout
    assert not os.environ.get("J2CS_ENCODING")


def test_the_encoding_option_reaches_standard_input_and_positions(j2cs, write):
    write({"A.java": 'class A { int n = "日本語".length(); }'.encode("shift_jis")})
    assert j2cs("resolve", "A.java", "--encoding", "SJIS").stdout.startswith("A.java:1:25: ")
    assert "Счёт" in j2cs("translate", "-", "--encoding", "cp1251", input=RUSSIAN.encode("cp1251")).stdout


def test_the_encoding_option_leaves_settings_alone_in_spawned_workers(j2cs, write, monkeypatch):
    monkeypatch.setattr(parallel, "_FORKS", False)
    write({f"src/{name}.java": JAVA.replace("Größe", name).encode("utf-16-le") for name in "AB"} | SETTINGS)
    assert j2cs("translate", "src", "-j", "2", "--encoding", "utf-16-le").stdout.count("Kürzen()") == 2


def test_training_reads_in_the_encoding(j2cs, write):
    csharp = "public class Счёт { public int Длина(string я) => 1; }"
    write({"java/A.java": f"package a; {RUSSIAN}".encode("cp1251"), "csharp/A.cs": csharp.encode("cp1251")})
    j2cs("train", "--java", "java", "--csharp", "csharp", "--name", "a", "--out", "a.j2cs", "--encoding", "cp1251")
    assert "a.Счёт" in Bundle(Path("a.j2cs")).java


@pytest.mark.parametrize(("name", "message"), [("klingon", "not an encoding"), ("hex", "not an"), ("utf-8", "A.java")])
def test_a_wrong_encoding_is_explained(j2cs, write, name, message):
    write({"A.java": RUSSIAN.encode("cp1251")})
    result = j2cs("resolve", "A.java", "--encoding", name)
    assert result.exit_code == 1
    assert message in result.stderr


@pytest.mark.parametrize("path", ["src", "src/A.java"])
def test_lombok_config_applies(j2cs, write, path):
    write({"src/A.java": "@lombok.Getter class A { int size; int twice() { return 2 * size(); } }"})
    assert "TODO" in j2cs("translate", path).stdout
    write({"lombok.config": "# Größe\r\nlombok.accessors.fluent = true\r\n".encode("cp1252")})
    assert "TODO" not in j2cs("translate", path).stdout
