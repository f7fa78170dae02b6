import random
import re

import pytest

from j2cs.translate.converters.regex_syntax import CASE_INSENSITIVE, UNICODE_CASE, replacement_for, rewritten

PARAMETERS = "String s, int n, double x, char c, java.util.regex.Pattern p, java.util.Iterator<String> i"


@pytest.fixture(scope="module")
def csharp(translate):
    def translated(expression):
        java = f"class A {{ static Object f({PARAMETERS}) {{ return {expression}; }} }}"
        return re.search(r"return (.*);", translate(java).code, re.DOTALL)[1]

    return translated


@pytest.mark.parametrize(
    ("java", "expected"),
    [
        ('String.format("%5d|%-3c|{%%}", s.length(), c)', '$"{s.Length,5}|{c,-3}|{{%}}"'),
        ('String.format("%d!", n)', 'Invariant($"{n}!")'),
        ('String.format("%04d %02X", n, n)', '$"{n:0000;-000} {n:X2}"'),
        ('"%8.2f".formatted(x)', '$"{Java.Fixed(x, 2),8}"'),
        ('String.format("%-4s|%3d", "ab", 7)', '"ab  |  7"'),
        ('String.format("%2$s %1$s", i.next(), i.next())', 'Java.Format("%2$s %1$s", i.Next(), i.Next())'),
        ('String.format("%d", x)', 'Java.Format("%d", x)'),
        ('String.format("%s %s", n)', 'Java.Format("%s %s", n)'),
        ("s.indexOf(c)", "s.IndexOf(c)"),
        ("s.indexOf(c + 1)", "s.IndexOfCodePoint(c + 1)"),
        ('"=".repeat(n)', "new string('=', n)"),
        ('s.compareTo("m") < 0', 'string.CompareOrdinal(s, "m") < 0'),
        ('s.compareTo("m")', 's.AsSpan().SequenceCompareTo("m")'),
        (r's.split("\\|", -1)', "s.Split('|')"),
        ('s.split(", *", -1)', 'Regex.Split(s, ", *")'),
        ('s.split("(,)", -1)', 'new Regex("(,)").Pieces(s, -1)'),
        (r's.matches("^\\d+$")', r'Regex.IsMatch(s, @"^[0-9]+\z")'),
        ('s.replaceAll("[^a-z]", "")', 'Regex.Replace(s, "[^a-z]", "")'),
        ("p.matcher(s).find()", "p.IsMatch(s)"),
    ],
)
def test_calls(csharp, java, expected):
    assert csharp(java) == expected


@pytest.mark.parametrize(
    ("java", "dotnet"),
    [
        (r"\d+\s\W*", r"[0-9]+[ \t-\r][^A-Za-z0-9_]*"),
        (r"[\w-]\p{Upper}", "[A-Za-z0-9_-][A-Z]"),
        (r"(ab)++c?+", "(?>(ab)+)(?>c?)"),
        (r"\Q1+1\E*", r"1\+1*"),
        ("(a)(?<name>b)(c)", "(a)(?<name>b)(?<3>c)"),
        (r"\bcat\b", "(?<![A-Za-z0-9_])cat(?![A-Za-z0-9_])"),
        ("a.*$", r"a[^\r\n]*(?=\r?\n?\z)"),
        (r"\R{2}", r"(?>\r\n|[\n-\r\x85\u2028\u2029]){2}"),
    ],
)
def test_patterns(java, dotnet):
    assert rewritten(java).pattern == dotnet


@pytest.mark.parametrize("java", ["a{", "(a", "a)", "*", "[b-a]", "a{3,1}", r"\y", r"\2", "[a&&b]", "(?x)a", "a(?i)b"])
def test_what_is_invalid_or_rare_is_left_to_the_helper(java):
    assert rewritten(java) is None


def test_case_is_ignored_beyond_ascii_only_on_request():
    assert rewritten("é", CASE_INSENSITIVE) is None
    assert rewritten("é", CASE_INSENSITIVE | UNICODE_CASE).pattern == "é"


@pytest.mark.parametrize(
    ("java", "dotnet"),
    [("$10", "${1}0"), (r"\$1\\", "$$1\\"), ("${year}-$0", "${year}-$0"), ("$2", None), ("$", None), ("${day}", None)],
)
def test_replacements(java, dotnet):
    assert replacement_for(java, ["year"]) == dotnet


def test_any_text_is_rewritten_or_declined_and_quoting_makes_it_literal():
    chance = random.Random(5)
    for _ in range(2000):
        text = "".join(chance.choices(r"ab1\()[]{}|^$.*+?-,<>:dp", k=chance.randint(1, 7)))
        found = rewritten(text)
        assert found is None or len(found.groups) <= text.count("(")
        assert rewritten(rf"\Q{text}\E").literal == text
