import pytest

TEMPLATE = """import java.util.*;
class A {
    void first(List<String> list, String s) {
        s.trim();
        LINE
        NEXT
    }

    int second(Map<String, String> map) {
        return map.get("").length();
    }
}
"""
HALF_TYPED = [
    "list.",
    "list.ad",
    "list.add(",
    "list.add(s",
    "list.add(s)",
    "list.add(s,",
    'list.add("a',
    "list.add(s.",
    "int n =",
    "int n = 1 +",
    "String t",
    "if (s.isEmpty(",
    "if (s.isEmpty()) {",
    "for (String t : list",
    "list.forEach(t -> {",
    "list.stream().map(t -> t.",
    "new ArrayList<",
    "char c = '",
]


def source(line, following):
    return TEMPLATE.replace("LINE", line).replace("NEXT", following)


@pytest.mark.parametrize("line", HALF_TYPED)
def test_the_code_around_a_half_typed_line_resolves(api_at, line):
    assert api_at(source(line, "s.$0isBlank();")) == "String#isBlank()"
    assert api_at(source(line, "String u = s; u.$0isBlank();")) == "String#isBlank()"
    assert api_at(source(line, "").replace("s.trim", "s.$0trim")) == "String#trim()"
    assert api_at(source(line, "").replace(".length", ".$0length")) == "String#length()"


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("list.$0add(s", "List#add(Object)"),
        ("list.$0add(", "List#add"),
        ('list.$0add("a', "List#add(Object)"),
        ("list.$0add(0,", "List#add(int,Object)"),
        ("list.$0get(0).", "List#get(int)"),
        ("if (s.$0isEmpty(", "String#isEmpty()"),
        ("list.stream().map(t -> t.$0trim().", "String#trim()"),
        ("list.$0ad", None),
    ],
)
@pytest.mark.parametrize("following", ["", "s.strip();"])
def test_the_half_typed_line_resolves(api_at, line, expected, following):
    assert api_at(source(line, following)) == expected


@pytest.mark.parametrize(
    "statement",
    [
        "String t = " + "s + " * 5000 + "s.$0trim();",
        "s" + ".strip()" * 5000 + ".$0trim();",
        "if (s == null) {} else " * 3000 + "s.$0trim();",
        "list.forEach(a -> new Thread(() -> " * 25 + "s.$0trim()" + "))" * 25 + ";",
    ],
    ids=["concatenation", "chain", "else-if", "lambdas"],
)
def test_very_long_statements(api_at, statement):
    assert api_at(source(statement, "")) == "String#trim()"
