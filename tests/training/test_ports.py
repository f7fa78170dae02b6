import pytest

from j2cs.csharp.project import Project as CSharpProject
from j2cs.java.project import Project as JavaProject
from j2cs_training.corpus.grammars import GRAMMARS
from j2cs_training.corpus.sequences import extract_functions
from j2cs_training.corpus.shards import MinedFile, Statement
from j2cs_training.ports.counts import PortCounts, PortPair
from j2cs_training.ports.mining import count_ports
from j2cs_training.ports.pairing import pair_functions
from j2cs_training.ports.statements import align_statements


@pytest.fixture
def paired(bundle):
    def mined(language, project, path):
        functions = extract_functions(GRAMMARS[language], sources[path], project.tree(path), project.uses(path))
        return [MinedFile(path, functions=functions)]

    def pair(java, csharp):
        sources["A.java"] = f"import java.util.*; {java}".encode()
        sources["A.cs"] = f"using System; using System.Collections.Generic; namespace N; {csharp}".encode()
        return pair_functions(
            mined("java", JavaProject(bundle.java, {"A.java": sources["A.java"]}), "A.java"),
            mined("csharp", CSharpProject(bundle.dotnet, {"A.cs": sources["A.cs"]}), "A.cs"),
        )

    sources = {}
    return pair


@pytest.mark.parametrize(
    ("java", "csharp", "expected"),
    [
        ("class XMPDoc { void readAll() {} }", "class XmpDoc { void ReadAllAsync() {} }", ["readAll ReadAllAsync/0"]),
        (
            "class A { int getX() { return 1; } void setX(int x) {} }",
            "class A { int X { set { } get { return 1; } } }",
            ["getX X/0", "setX X/0"],
        ),
        (
            "class A { void f() {} void f(int a) {} void f(int a, int b) {} }",
            "class A { void F(int a) {} void F() {} }",
            ["f F/0", "f F/1"],
        ),
        (
            "class A { A(int a) {} void close() {} }",
            "class A { A() {} void Dispose() {} }",
            ["A A/0", "close Dispose/0"],
        ),
        (
            "class Mesh { void a() {} void b() {} void c() {} }",
            "class RcMesh { void A() {} void B() {} void C() {} }",
            ["a A/0", "b B/0", "c C/0"],
        ),
        ("class Mesh { void a() {} }", "class Other { void A() {} }", []),
    ],
)
def test_functions_are_paired_by_class_name_and_arity(paired, java, csharp, expected):
    assert [f"{mine.name} {theirs.name}/{theirs.parameters}" for mine, theirs in paired(java, csharp)] == expected


def test_statements_keep_their_order_around_what_a_port_added_or_dropped():
    def statements(text):
        return [Statement(0, 10, tuple(tokens)) for tokens in text.split()]

    aligned = align_statements(statements("ab cd ef gh"), statements("xy ab ef zz gh"), lambda a, b: float(a == b))
    assert aligned == [(0, 1), (2, 2), (3, 4)]


JAVA = """class A {
    int f(Map<String, String> m, String s) {
        if (m.isEmpty()) throw new IllegalStateException();
        s = s.strip();
        Integer.valueOf(1);
        return s.length();
    }
    boolean g(Map<String, String> m) { return m.isEmpty(); }
    String h(String s) { return s.strip(); }
}"""
CSHARP = """class A {
    int F(Dictionary<string, string> m, string s) {
        if (m.Count == 0) throw new InvalidOperationException();
        s = s.Trim();
        return s.Length;
    }
    bool G(Dictionary<string, string> m) { return m.Count == 0; }
    string H(string s) { return s.Trim(); }
}"""


def test_apis_are_linked_and_ports_are_counted_rather_than_lines(bundle, paired):
    functions = paired(JAVA, CSHARP)
    counts = count_ports({"large": functions * 50, "small": functions}, bundle.dotnet)
    agreed = {java.rpartition(".")[2]: (dotnet.rpartition(".")[2], ports) for java, dotnet, ports in counts.agreed()}
    assert agreed["Map#isEmpty()"] == ("Count", 2)
    assert agreed["String#strip()"] == ("Trim", 2)
    assert agreed["IllegalStateException#<init>()"] == ("#ctor", 2)
    assert agreed["Map"] == ("Dictionary`2", 2)
    assert [pair.dotnet for pair in counts.pairs if "valueOf" in pair.java] == [""]
    assert PortCounts.decode(counts.encode()) == counts


def test_a_ports_own_imitation_of_the_jdk_is_no_target(bundle, paired):
    functions = paired(
        "class A { String f(String s) { return s.strip(); } }",
        "class A { string F(string s) { return s.Strip(); } }"
        "static class Shim { public static string Strip(this string s) => s; }",
    )
    counts = count_ports({"port": functions}, bundle.dotnet)
    assert [pair.dotnet for pair in counts.pairs if "strip" in pair.java] == [""]


def test_no_ports_give_no_pairs(bundle):
    assert count_ports({}, bundle.dotnet) == PortCounts()


def test_joining_counts_each_port_once():
    mine = PortCounts(("b",), pairs=(PortPair("j", "x", {0: 0.9}),))
    theirs = PortCounts(("a", "b"), pairs=(PortPair("i", "y", {0: 0.5}), PortPair("j", "x", {0: 0.7, 1: 0.1})))
    joined = mine.joined(theirs)
    assert joined.ports == ("b", "a")
    assert joined.pairs == (PortPair("i", "y", {1: 0.5}), PortPair("j", "x", {0: 0.9, 1: 0.7}))
