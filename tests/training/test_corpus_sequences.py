import pytest

from j2cs.csharp.project import Project as CSharpProject
from j2cs.java.project import Project as JavaProject
from j2cs_training.corpus.grammars import GRAMMARS
from j2cs_training.corpus.sequences import extract_functions


@pytest.fixture
def functions(bundle):
    def extract(language, code):
        source = code.encode()
        files = {"A.java" if language == "java" else "A.cs": source}
        project = JavaProject(bundle.java, files) if language == "java" else CSharpProject(bundle.dotnet, files)
        [path] = files
        return extract_functions(GRAMMARS[language], source, project.tree(path), project.uses(path))

    return extract


def outline(functions):
    return [f"{function.kind} {function.owner}:{function.name}/{function.parameters}" for function in functions]


def statements(function):
    return [" ".join(statement.tokens) for statement in function.statements]


def test_a_java_sequence_has_apis_keywords_and_node_types_in_order(functions):
    code = """import java.util.List;
    class A {
        public static float f(List<String> names) {
            // names.clear();
            if (names.isEmpty()) names.add("é".trim()); else throw null;
            return (float) Math.PI + 1;
        }
    }"""
    [function] = functions("java", code)
    assert statements(function) == [
        "float java.util.List java.lang.String",
        "if java.util.List#isEmpty()",
        "java.util.List#add(java.lang.Object) string_literal java.lang.String#trim()",
        "else",
        "throw null",
        "return cast_expression float java.lang.Math java.lang.Math#PI",
    ]
    condition = function.statements[1]
    assert code.encode()[condition.start : condition.end] == b"if (names.isEmpty()) "


def test_a_csharp_sequence_has_apis_keywords_and_node_types_in_order(functions):
    [function] = functions(
        "csharp",
        """using System.Text;
        class A {
            void F(StringBuilder text, Item[] items) {
                foreach (var item in items) { text.Clear(); }
                lock (this) Run(() => text.Length);
            }
        }""",
    )
    assert statements(function)[1:] == [
        "foreach",
        "System.Text.StringBuilder.Clear",
        "lock",
        "lambda_expression System.Text.StringBuilder.Length",
    ]


def test_the_functions_of_a_java_file(functions):
    found = functions(
        "java",
        """abstract class A {
            int unset, set = 1;
            int declared;
            static { }
            A(int a, String... rest) { new Thread() { public void run() { } }; }
            abstract void bodiless();
            enum E { X { void own(E this) { } }; void shared(int a) { } }
            record R(int a) { R { } }
        }""",
    )
    assert outline(found) == [
        "initializer A:set/0",
        "initializer A:/0",
        "constructor A:A/2",
        "method A.E:own/0",
        "method A.E:shared/1",
        "constructor A.R:R/0",
    ]


def test_the_functions_of_a_csharp_file(functions):
    found = functions(
        "csharp",
        """Run(); void Local() { } Run();
        namespace N {
            class A {
                int set = 1;
                int Auto { get; set; }
                int Started { get; } = 1;
                int Both { get { return 1; } set => Run(); }
                int this[int i] => i;
        #if NET
                A(int a, params string[] rest) { void Inner() { } }
        #else
                A() { }
        #endif
                struct S { int Arrow(int a) => a; }
            }
        }""",
    )
    assert outline(found) == [
        "method Program:Main/0",
        "initializer A:set/0",
        "initializer A:Started/0",
        "getter A:Both/0",
        "setter A:Both/0",
        "getter A:this/1",
        "constructor A:A/2",
        "method A.S:Arrow/1",
    ]


@pytest.mark.parametrize(
    ("language", "around"),
    [
        ("java", "$0"),
        ("java", "package p; interface A { $0 }"),
        ("java", "@interface A { class B { $0 } }"),
        ("java", "record A() { enum B { X; $0 } }"),
        ("csharp", "namespace N; using System; class A { $0 }"),
        ("csharp", "namespace N { namespace M { interface A { $0 } } }"),
        ("csharp", "namespace N.M; record struct A(int B) { struct C { $0 } }"),
        ("csharp", "static class A { extension(string s) { $0 } }"),
    ],
)
def test_a_method_is_found_wherever_it_may_stand(functions, language, around):
    [function] = functions(language, around.replace("$0", "int f() { return 1; }"))
    assert (function.name, function.tokens[-1]) == ("f", "return")
