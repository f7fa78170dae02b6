import random

import pytest

from j2cs.catalog import dotnet
from j2cs.mapping.ranking.verdicts import EQUIVALENT_FROM
from j2cs.recipes.book import RecipeBook
from j2cs.recipes.entries import sections
from j2cs_training.libraries.build import matched, with_libraries
from j2cs_training.libraries.declaring import declare
from j2cs_training.libraries.plan import LibraryPlan


@pytest.fixture
def learn(bundle, tmp_path):
    def learn(java, csharp):
        """Java has a text for each package."""
        for number, text in enumerate([java] if isinstance(java, str) else java):
            (tmp_path / f"A{number}.java").write_text(text if text.startswith("package") else f"package p; {text}")
        (tmp_path / "A.cs").write_text(f"using System; using System.Collections.Generic; {csharp}")
        platforms = {"java": bundle.java.platform, "csharp": bundle.dotnet.platform}
        [declared] = declare([LibraryPlan("a", str(tmp_path), str(tmp_path))], *platforms.values(), print)
        library = declared.library()
        return matched(declared, library, RecipeBook(*with_libraries(platforms, [library])), {}, print)

    return learn


def stated(library):
    best = {api: found[0] for api, found in library.mappings.items() if found}
    return {api: each.id for api, each in best.items() if each.confidence >= EQUIVALENT_FROM}


@pytest.mark.parametrize(
    ("java", "csharp", "expected", "template"),
    [
        ("int getSize()", "int Size { get; }", "A.Size", "$this.Size"),
        ("void setOpen(boolean b)", "bool IsOpen { get; set; }", "A.IsOpen", "$this.IsOpen = $a"),
        ("void put(String k, int v)", "int this[string k] { get => 0; set { } }", "A.Item", "$this[$a] = $a1"),
        ("A(int n)", "static A Create(int n) => null;", "A.Create", "A.Create($a)"),
        ("void close()", "void Dispose() { }", "A.Dispose", "$this.Dispose()"),
        ("void fill(String... all)", "void Fill(params string[] all) { }", "A.Fill", "$this.Fill($spread($a))"),
        ("void fill(int n)", "void Fill(int n, bool fast = false) { }", "A.Fill", "$this.Fill($a)"),
        ("void lock()", "void @lock() { }", "A.lock", "$this.@lock()"),
        # The member is certain, but the call cannot stay as it is.
        ("void move(int x, int y)", "void Move(int y, int x) { }", "A.Move", "none"),
        ("int read(String s)", "int Read(string s, out int n) { }", "A.Read", "none"),
        ("void save(byte[] b)", "System.Threading.Tasks.Task SaveAsync(byte[] b) { }", "A.SaveAsync", "none"),
        ("int count(List<String> s)", "int Count(List<int> s) { }", "A.Count", "none"),
        # The port dropped it.
        ("void setSize(int n)", "int Size { get; }", None, "none"),
        ("int getMinimumWidth()", "int MaximumHeight { get; }", None, "none"),
        ("void load(java.io.File f)", "static int Load(double a, double b, double c) { }", None, "none"),
    ],
)
def test_a_member_is_followed_into_the_port(learn, java, csharp, expected, template):
    library = learn(
        f"import java.util.*; public class A {{ private A() {{ }} public {java} {{ }} public void kept() {{ }} }}",
        f"public class A {{ A() {{ }} public {csharp} public void Kept() {{ }} }}",
    )
    found = [dotnet.short_id(other) for api, other in stated(library).items() if "#" in api and "kept" not in api]
    assert found == ([expected] if expected else [])
    entries = [line for line in library.recipes["p.A"].splitlines()[1:] if line[0] != " "]
    assert entries[0].partition("= ")[2] == template


def test_an_overload_that_the_port_dropped_does_not_take_anothers_place(learn):
    library = learn(
        "public class A { public void add(String s) { } public void add(String s, int times) { } }",
        "public class A { public void Add(string s) { } }",
    )
    assert stated(library)["p.A#add(java.lang.String)"] == "A.Add(System.String)"
    assert "p.A#add(java.lang.String,int)" not in stated(library)


def test_a_field_may_be_named_like_a_keyword_of_recipes(learn):
    library = learn("public class A { public int type; }", "public class A { public int Type { get; set; } }")
    [(_, _, section)] = sections("learned", library.recipes["p.A"], is_shipped=True)
    assert {entry.name: entry.template for entry in section.entries}["type"] == "$this.Type"


def test_namesakes_are_told_apart_by_their_packages(learn):
    java = [
        f"package codes.{name}; public class Decoder {{ public void run() {{ }} }}" for name in ("qr", "aztec", "ean")
    ]
    csharp = " ".join(
        f"namespace Codes.{n} {{ public class Decoder {{ public void Run() {{ }} }} }}" for n in ("Aztec", "Qr")
    )
    assert {api: other for api, other in stated(learn(java, csharp)).items() if "#" not in api} == {
        "codes.qr.Decoder": "Codes.Qr.Decoder",
        "codes.aztec.Decoder": "Codes.Aztec.Decoder",
    }


def test_a_namesake_in_an_unrelated_library_is_only_a_guess(learn):
    library = learn(
        "public class Parser { public void feed() { } public void finish() { } public void reset() { } }",
        "public class Parser { public void AddOption() { } public void ShowHelp() { } }",
    )
    assert not stated(library)


def test_whatever_a_port_drops_nothing_else_is_stated_for_it(learn):
    chance = random.Random(0)
    names = [f"{verb}{noun}" for verb in ("Open", "Count", "Move") for noun in ("Left", "Right", "LeftEdge", "Top")]
    for _ in range(5):
        kept = chance.sample(names, 8)
        library = learn(
            "public class A { %s }" % " ".join(f"public int {n[0].lower()}{n[1:]}() {{ return 0; }}" for n in names),  # noqa: UP031
            "public class A { %s }" % " ".join(f"public int {name}() => 0;" for name in kept),  # noqa: UP031
        )
        methods = {api: other for api, other in stated(library).items() if api.endswith("()") and "<" not in api}
        assert methods == {f"p.A#{name[0].lower()}{name[1:]}()": f"A.{name}" for name in kept}
