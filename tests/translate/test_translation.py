import random
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from j2cs.cli import main
from j2cs.syntax.parsing import parse
from j2cs.translate.files import source_text

CASES = Path(__file__).parents[1] / "cases"
PARAMETERS = "String s, int i, byte b, List<String> list, Map<String, Integer> map, Object o"


@pytest.mark.parametrize(
    ("java", "csharp"),
    [
        ("i = s.substring(i, i + 2).length();", "i = s.Substring(i, i + 2 - i).Length;"),
        ("s = s.substring(i - 1, 9);", "s = s.Substring(i - 1, 9 - (i - 1));"),
        ("s = s.substring(next(), 9);", "var begin = Next(); s = s.Substring(begin, 9 - begin);"),
        (
            "s = i > 0 ? s.substring(next(), 9) : s;",
            "s = i > 0 ? Next() switch { var begin => s.Substring(begin, 9 - begin) } : s;",
        ),
        ('i = ("a" + s).length();', 'i = $"a{s ?? "null"}".Length;'),
        ("if (!list.isEmpty()) i++;", "if (list.Count != 0) { i++; }"),
        ('map.put("k", map.get("k") + 1);', 'map["k"] = map["k"] + 1;'),
        ("list.forEach(word -> next());", "foreach (var word in list) { Next(); }"),
        ("i = b + (b & 0xFF);", "i = (sbyte)b + (b & 0xFF);"),
        ("b += 200;", "b = (byte)((sbyte)b + 200);"),
        ("i = 0xFFFFFFFF * 30 * 1000000000;", "i = unchecked(unchecked((int)0xFFFFFFFF) * 30 * 1000000000);"),
        ('boolean same = s == "a";', 'bool same = object.ReferenceEquals(s, "a");'),
        ("{ int n = 1; } int n = 2, lock = n;", "{ int n2 = 1; } int n = 2; int @lock = n;"),
        ("i = /* why */ 1; // so", "i = /* why */ 1; // so"),
        (r's = "{\u2028\"}" + list.size();', r's = $"{{\u2028\"}}{list.Count}";'),
    ],
)
def test_statements(translate, java, csharp):
    code = translate(f"class A {{ static int next() {{ return 0; }} static void f({PARAMETERS}) {{\n{java}\n}} }}").code
    assert " ".join(code.partition("object o)")[2].split()) == f"{{ {csharp} }} }}"


@pytest.mark.parametrize(
    ("java", "reason"),
    [
        ("Lib.run(s);", "`run` is not known. Java: Lib.run(s)"),
        ("new java.awt.Robot().delay(i);", "Robot.delay(int ms) has no recipe"),
        ("new ArrayList<Integer>().add(null);", "Java has a null here"),
        ("boolean same = map.get(s) == map.get(s);", "Java compares identities"),
        ("boolean is = o instanceof ArrayList<?> all;", "Java matches any type arguments"),
        ("try { return; } finally { if (i > 0) return; }", "cannot return from a finally block"),
        (r's = s.replaceAll("\\X", "");', "has no \\X"),
        ("i = = 1;", "could not be read"),
    ],
)
def test_what_is_not_faithful_is_flagged(translate, java, reason):
    assert any(reason in todo for todo in translate(f"class A {{ static void f({PARAMETERS}) {{\n{java}\n}} }}").todos)


def test_bridging_the_grammars_gaps_leaves_strings_alone(translate):
    code = translate('class A { String s = "a; this(x) case final y 0_7"; int n = 0_17; }').code
    assert '"a; this(x) case final y 0_7"' in code
    assert "n = 15;" in code


def test_a_class_of_the_users_does_not_capture_a_dotnet_name(translate):
    assert "System.Console.WriteLine" in translate("class Console { void f() { System.out.println(1); } }").code


@pytest.mark.parametrize("seed", range(8))
def test_mutated_programs_never_crash_it_or_lose_their_text(translate, seed):
    chance = random.Random(seed)
    for path in chance.sample(sorted(CASES.glob("*/Main.java")), 6):
        source = path.read_text("utf-8")
        assert not parse("csharp", source_text(translate(source)).encode(errors="replace")).root_node.has_error
        tokens = re.findall(r'"(?:\\.|[^"\\])*"|\w+|\s+|.', source)
        for _ in range(3):
            tokens[chance.randrange(len(tokens))] = chance.choice(tokens)
        assert translate("".join(tokens)).code


def run(*arguments, **options):
    return CliRunner().invoke(main, ["translate", *map(str, arguments)], catch_exceptions=False, **options)


def test_standard_input_takes_a_bare_snippet():
    assert "var names = new List<string>();" in run("-", input="var names = new ArrayList<String>()").stdout


def test_a_folder_gets_one_file_of_just_the_helpers_in_use(tmp_path):
    sources = {
        "A": 'static String f(Object o) { return "" + o; }',
        "B": 'static String[] f(String s) { return s.split("[,;]"); }',
    }
    for name, body in sources.items():
        (tmp_path / f"{name}.java").write_text(f"class {name} {{ {body} }}")
    run(tmp_path / "A.java", "--out", tmp_path / "out")
    first = (tmp_path / "out/J2cs.cs").read_text()
    run(tmp_path / "B.java", "--out", tmp_path / "out")
    second = (tmp_path / "out/J2cs.cs").read_text()
    assert "WithoutTrailingEmpties" not in first
    assert "WithoutTrailingEmpties" in second
    assert "string Text(object" in second
    assert "BigDecimal" not in second


def test_an_edited_file_is_not_written_over(tmp_path):
    (tmp_path / "A.java").write_text("class A { }")
    (tmp_path / "A.cs").write_text("// mine")
    assert "--overwrite" in run(tmp_path / "A.java", "--out", tmp_path).stderr
    assert (tmp_path / "A.cs").read_text() == "// mine"
    assert run(tmp_path / "A.java", "--out", tmp_path, "--overwrite").exit_code == 0
    assert "class A" in (tmp_path / "A.cs").read_text()


def test_a_snippet_uses_the_variables_that_it_declares(translate):
    assert translate('String a = "x"; int n = a.length();').code == 'string a = "x";\nint n = a.Length;'


def test_a_step_that_changes_nothing_is_left_out(translate):
    assert "Select" not in translate("int n = List.of(1).stream().mapToInt(i -> i).sum();").code
