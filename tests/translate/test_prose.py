"""Comments, documentation, line breaks and `using` lines."""

import os
import random
import re
import textwrap
import xml.etree.ElementTree as ET
from pathlib import Path

import pytest

from j2cs.checking.toolchains import Dotnet, run
from j2cs.mapping.model import Model
from j2cs.recipes.book import RecipeBook
from j2cs.syntax.parsing import parse, text_of
from j2cs.translate.batch import translate_path, with_helpers
from j2cs.translate.files import source_text
from j2cs.translate.wrapping import WIDEST, wrapped

MEMBERS = "int i; String s; int f(int a, int b) { return a; }"


def lines(text):
    return [line.strip() for line in text.strip().split("\n")]


def assert_has(code, expected):
    """Those lines in a row, indented alike."""
    wanted = textwrap.dedent(expected).strip("\n")
    assert any(textwrap.indent(wanted, "    " * depth) + "\n" in code + "\n" for depth in range(6)), code


@pytest.mark.parametrize(
    ("java", "csharp"),
    [
        ("f(/* a= */ 1, 2 /* b */); // so", "F(/* a= */ 1, 2 /* b */); // so"),
        ("f(1, // one\n// two\n2);", "F(\n    1, // one\n    // two\n    2);"),
        ("if (i > 0 && // above\ni < 9) i++;", "if (i > 0 // above\n    && i < 9)"),
        ("if (i > 0) // above\ni++;", "if (i > 0) // above\n{"),
        ("if (i > 0) { i++; } // a\n// b\nelse if (i < 0) i--;", "} // a\n// b\nelse if (i < 0)"),
        ("try { i++; }\n// or\nfinally { /* nothing */ }", "}\n// or\nfinally\n{\n    // nothing\n}"),
        ("i = i > 0 ? 1 // up\n: 2; // down", "i = i > 0\n    ? 1 // up\n    : 2; // down"),
        ("int[] t = {\n1, 2, // a\n// b\n3\n// c\n};", "int[] t =\n[\n    1, 2, // a\n    // b\n    3,\n    // c\n];"),
        ("int[][] t = {\n{1, 2},\n{3}};", "int[][] t =\n[\n    [1, 2],\n    [3],\n];"),
        (
            "switch (i) { case 1: // a\ncase 2: i++; // b\n// c\ndefault: i--; }",
            "case 1: // a\ncase 2:\n    i++; // b\n    goto default;\n// c\ndefault:",
        ),
        ("i = switch (i) {\n// a\ncase 1 -> 5; // b\ndefault -> 6; };", "// a\n1 => 5, // b\n_ => 6,"),
        ('s = "a" + // gone into the string\ni;', '// gone into the string\ns = Invariant($"a{i}");'),
        ("i++;\n\n\n/* a\n *   b\n */\ni--;", "i++;\n\n// a\n// b\ni--;"),
        ("/// plain\n/** plain too */ i++;", "// plain\n// plain too\ni++;"),
        ("// a\u2028i++;\u0085i++;\nf(1, /* b\u2029c */ 2);", "// a i++; i++;\nF(1, /* b c */ 2);"),
    ],
)
def test_comments_stay_in_place(translate, java, csharp):
    assert_has(translate(f"class A {{ {MEMBERS} void g() {{\n{java}\n}} }}").code, csharp)


def test_comments_on_parameters_and_constants(translate):
    code = translate("enum E { A, // first\nB /* second */, C }\nclass K { void f(int a, // one\nint b) {} }").code
    assert_has(code, "A, // first\nB, // second\nC,")
    assert_has(code, "int a, // one\nint b)")


@pytest.mark.parametrize("directives", ["package p;", "import java.util.*;", ""])
def test_a_header_stays_above_the_usings(translate, directives):
    text = source_text(translate(f"/*\n * Mine.\n */\n{directives}\n\n// A.\nclass A {{ java.util.List<A> all; }}"))
    assert text.startswith("// Mine.\n\nusing System.Collections.Generic;\n\n")
    assert "// A.\ninternal class A" in text


@pytest.mark.parametrize(
    ("javadoc", "xml"),
    [
        ("/** One. <p>Two. */", "<summary> One. </summary> <remarks> Two. </remarks>"),
        (
            "/** @param lock {@code null} or {@code T} */",
            '<param name="lock"><see langword="null"/> or <typeparamref name="T"/></param>',
        ),
        ("/** @param <T> any\n@return it */", '<typeparam name="T">any</typeparam> <returns>it</returns>'),
        ("/** @param gone old */", "<remarks> <c>gone</c>: old </remarks>"),
        (
            "/** @throws IllegalStateException if so */",
            '<exception cref="System.InvalidOperationException">if so</exception>',
        ),
        (
            "/** @see #MAX_SIZE\n@see Missing#it */",
            '<remarks> See: <c>Missing.it</c> </remarks> <seealso cref="MaxSize"/>',
        ),
        (
            "/** {@link #g(String) g} {@link String#length()} */",
            '<summary> <see cref="G(string)">g</see> <see cref="string.Length"/> </summary>',
        ),
        (
            "/** a < b & <B>List<T> &copy;&nosuch; */",
            "<summary> a &lt; b &amp; <b>List&lt;T&gt; ©&amp;nosuch;</b> </summary>",
        ),
        (
            "/** <ol><li>a<li>b */",
            '<remarks> <list type="number"> <item><description>a</description></item> '
            "<item><description>b</description></item> </list> </remarks>",
        ),
        ("/** <pre>{@code\n@A a<b\n}</pre> */", "<remarks> <code> @A a&lt;b </code> </remarks>"),
        ("/** {@inheritDoc} */", "<inheritdoc/>"),
        (
            "/// A *b* `c` [#MAX_SIZE].\n/// @return `{@d}`",
            '<summary> A <i>b</i> <c>c</c> <see cref="MaxSize"/>. </summary> <returns><c>{@d}</c></returns>',
        ),
    ],
)
def test_javadoc(translate, javadoc, xml):
    others = "static final int MAX_SIZE = 1; void g(int i) {} void g(String s) {}"
    code = translate(f"class A {{ {others}\n{javadoc}\n<T> int f(T lock) {{ return 0; }} }}").code
    assert " ".join(line[4:] for line in lines(code) if line.startswith("///")) == xml


def test_a_long_line_of_documentation_flows_into_the_next(translate):
    code = translate(f"/** {'word ' * 25}\n * end\n * <pre>{'x ' * 70}</pre> */ class A {{}}").code
    assert lines(code)[1:3] == ["///" + " word" * 23, "/// word word end"]
    assert "///" + " x" * 70 in lines(code)


def test_a_property_has_the_comments_of_all_that_it_stands_for(translate):
    java = """public class A {
        private int count; // never negative

        /** @return how many */
        public int getSize() { return count; }

        /** Resizes it. */
        public void setSize(int size) { count = size; }
    }"""
    docs = ["<summary>", "How many.", "</summary>", "<remarks>", "Resizes it.", "</remarks>"]
    found = lines(translate(java).code)[2:-1]
    assert found[:-1] == [f"/// {line}" for line in docs]
    assert found[-1].endswith("int Size { get; set; } // never negative")


def test_any_javadoc_gives_well_formed_xml_inside_its_comment(translate):
    tags = "p ul ol li dl dt dd table tr td th pre code b a h2 br T".split()  # noqa: SIM905
    bits = [*(f"<{slash}{tag}>" for tag in tags for slash in ("", "/")), '<a href="x:\'&">', "<!--", "-->", "]]>"]
    bits += ["{@code ", "{@link A ", "{@link A#f ", "{@link http://a<", "{@snippet :", "{@return ", "}", "}", "{", "&"]
    bits += [
        "\n",
        "\n\n",
        "\n@param a ",
        "\n@see ",
        "\n@throws A ",
        "\n@return ",
        "\n@since ",
        "word. Word ",
        "x" * 130,
    ]
    bits += ["\u2028", "\u0085", "\\u2028", "\\ud800", "&#x2029;", "&#10;", "&#0;", "\x01", "\ufffe", "`", "[A]", '"']
    chance = random.Random(1)
    for number in range(600):
        text = "".join(chance.choices(bits, k=chance.randint(1, 25)))
        doc = f"/** {text} */" if number % 3 else "/// " + text.replace("\n", "\n/// ")
        code = translate(f"abstract class A {{\n{doc}\nabstract int f(int a); }}").code
        inside = [line.strip() for line in code.splitlines()[2:-2]]
        assert all(line.startswith("//") for line in inside), text
        ET.fromstring("<doc>" + "\n".join(line[3:] for line in inside if line.startswith("///")) + "</doc>")


def tokens(code):
    pending, found = [parse("csharp", code.encode()).root_node], []
    while pending:
        node = pending.pop()
        assert not node.is_error, code
        found += [] if node.children else [text_of(node)]
        pending += node.children
    return [token for token in found if token != ","]


def test_breaking_a_line_keeps_its_tokens_and_makes_it_fit():
    chance = random.Random(2)
    atoms = ["name", '"a, (b"', "'('", '$"{F("(, ", x)} {{, }}"', '@"a"", b"', "new List<Map<A, B>>()", "a[i]"]
    forms = ["F({}, {})", "{} + {}", "({} && {})", "({} ? {} : z)", "G({}).H(x => {}).I()", "new[] {{ {}, {} }}"]

    def expression(depth):
        return (
            chance.choice(forms).format(expression(depth - 1), expression(depth - 1)) if depth else chance.choice(atoms)
        )

    for _ in range(200):
        line = f"var v = {expression(4)};"
        broken = ["    " * depth + text for depth, text in wrapped(line, 1)]
        assert tokens("\n".join(broken)) == tokens(line)
        assert max(map(len, broken)) <= WIDEST + 12, "\n".join(broken)


def test_a_block_follows_the_broken_line_that_it_hangs_from(translate):
    name = "n" * 50
    code = translate(
        f"List<String> l = null; l.stream().filter({name} -> {name} != null).map(x -> {{ return x; }}).count();"
    )
    assert_has(code.code, "    .Select(x =>\n    {\n        return x;\n    }).LongCount();")


PROJECT = {
    "app/Version.java": """package app;
        /** See {@link app.coder.Coder#run(Version, java.util.List)} and {@link Box#get()}. */
        public class Version { public static final String ONE = ""; }""",
    "app/Box.java": """package app;
        /** Holds a {@code T}, as {@link java.util.Map} or {@link java.util.function.Predicate} do not.
          * @param <T> it */
        public class Box<T> { T t; /** @return it @see #Box(Object) */ public T get() { return t; } Box(T t) {} }""",
    "app/User.java": """package app;
        import app.coder.Coder;
        public class User extends RuntimeException {
            Coder coder;
            int math() { return Math.max(1, app.coder.Data.size()); }
        }""",
    "app/coder/Data.java": "package app.coder; public class Data { public static int size() { return 1; } }",
    "app/coder/Coder.java": """package app.coder;
        public class Coder {
            /** @throws java.io.IOException never */
            public void run(app.Version version, java.util.List<String> all) {}
            public void run() {}
        }""",
    "Top.java": """class Top { static char size() { return 1; } }
        class Use { String top() { return "a" + Top.size(); } }""",
    "other/Tool.java": """package other;
        import app.Version;
        public class Tool {
            private final Version version = null;
            public Version getVersion() { return version; }
            void show() { System.out.println(Version.ONE); }
        }""",
}


@pytest.fixture(scope="module")
def project(bundle, tmp_path_factory):
    folder, book = tmp_path_factory.mktemp("project"), RecipeBook(bundle.java, bundle.dotnet)
    for name, text in PROJECT.items():
        (folder / name).parent.mkdir(exist_ok=True, parents=True)
        (folder / name).write_text(text)
    return {path.name: text for path, text in with_helpers(book, translate_path(book, Model(bundle), folder)).items()}


def test_names_are_qualified_only_where_they_are_hidden(project):
    assert "Coder.Coder coder;" in project["User.cs"]
    assert "System.Math.Max(1, Coder.Data.Size())" in project["User.cs"]
    assert re.findall("using .*", project["Coder.cs"]) == ["using System.Collections.Generic;"]
    assert re.findall("using .*", project["Tool.cs"]) == ["using System;", "using Version = App.Version;"]
    assert "(Version.One" in project["Tool.cs"]
    assert "{(global::Top.Size())}" in project["Top.cs"]


def test_the_compiler_finds_every_name_and_every_link(project, dotnet_root, tmp_path):
    for name, text in project.items():
        (tmp_path / name).write_text(text, "utf-8")
    (tmp_path / "Start.cs").write_text("class Start { static void Main() { } }")
    assert Dotnet().compile(tmp_path) == []
    options = (tmp_path / "options.rsp").read_text().replace("-warn:0", "-doc:docs.xml -nowarn:1591,1573,169,649")
    (tmp_path / "options.rsp").write_text(options)
    compiler = max(Path(os.environ["DOTNET_ROOT"]).glob("sdk/10.*/Roslyn/bincore/csc.dll"))
    assert run([Dotnet().command()[0], compiler, "-shared", "@options.rsp"], tmp_path).stdout == ""
    assert "M:App.Coder.Coder.Run(App.Version," in ET.parse(tmp_path / "docs.xml").find(
        ".//*[@name='T:App.Version']//see"
    ).get("cref")


def test_a_long_dictionary_entry_gets_no_trailing_comma(translate):
    items = ", ".join(f'"item number {number}"' for number in range(20))
    code = translate(f'var map = Map.of("key", List.of({items}));').code
    assert ".AsReadOnly(),\n    }" not in code
    assert ".AsReadOnly()\n    }" in code
