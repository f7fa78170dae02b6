import random

import pytest

from j2cs.catalog import java
from j2cs.mapping.names import NameSearch

PUT = "java.util.Map#put(java.lang.Object,java.lang.Object)"
ADD = "java.util.List#add(java.lang.Object)"
ADD_AT = "java.util.List#add(int,java.lang.Object)"
SUBSTRINGS = {"java.lang.String#substring(int)", "java.lang.String#substring(int,int)"}


@pytest.fixture(scope="module")
def names(bundle):
    return NameSearch(bundle)


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        (PUT, PUT),
        ("map.put", PUT),
        ("`Map<String, List<int[]>>.put(K key, V value)`", PUT),
        (f'"{PUT}"', PUT),
        ("list.add(x)", ADD),
        ('userList.add(f(a, "b,)"));', ADD),
        ("list.add(0, x)", ADD_AT),
        ("list.remove(0)", "java.util.List#remove(int)"),
        ("ArrayList", "java.util.ArrayList"),
        ("arraylist", "java.util.ArrayList"),
        ("List<String>", "java.util.List"),
        ("import java.util.Map.Entry;", "java.util.Map.Entry"),
        ("java.util.Map$Entry", "java.util.Map.Entry"),
        ("String[]", "java.lang.String"),
        ("List.class", "java.util.List"),
        ("@Override", "java.lang.Override"),
        ("Math.PI", "java.lang.Math#PI"),
        ("import static java.lang.Math.PI;", "java.lang.Math#PI"),
        ("ArrayList.stream", "java.util.Collection#stream()"),
        ("java.util.ArrayList#stream()", "java.util.Collection#stream()"),
        ("ArrayList.size", "java.util.ArrayList#size()"),
        ("String.compareTo", "java.lang.String#compareTo(java.lang.String)"),
        ("String.valueOf(char[])", "java.lang.String#valueOf(char[])"),
        ('new File("a.txt")', "java.io.File#<init>(java.lang.String)"),
        ("new HashMap<>()", "java.util.HashMap#<init>()"),
        ("new Random().nextInt(6)", "java.util.Random#nextInt(int)"),
        ('System.out.println("hi");', "java.io.PrintStream#println(java.lang.String)"),
        ("list.stream().filter(x -> x > 1)", "java.util.stream.Stream#filter(java.util.function.Predicate)"),
        ('"abc".length()', "java.lang.String#length()"),
        ("java.lang.String#substring(int, int)", "java.lang.String#substring(int,int)"),
    ],
)
def test_one_api(names, query, expected):
    assert names.find(query).ids == (expected,)


@pytest.mark.parametrize(
    "query", ["String.substring", "java.lang.String#substring", "string.Substring", "String::substring"]
)
def test_a_name_lists_its_overloads(names, query):
    assert set(names.find(query).ids) == SUBSTRINGS


def test_overloads_come_most_used_first(names):
    assert names.find("java.util.List::add").ids == (ADD, ADD_AT)
    assert names.find("StringBuilder.append").ids[0] == "java.lang.StringBuilder#append(java.lang.String)"


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("sb.append", "java.lang.StringBuilder#append(java.lang.String)"),
        ("name.trim()", "java.lang.String#trim()"),
        ("computeIfAbsent", "java.util.Map#computeIfAbsent(java.lang.Object,java.util.function.Function)"),
        ("ArrayList::new", "java.util.ArrayList#<init>()"),
        ('String.format("%d %d", a, b)', "java.lang.String#format(java.lang.String,java.lang.Object[])"),
    ],
)
def test_the_most_used_reading_comes_first(names, query, first):
    assert names.find(query).ids[0] == first


@pytest.mark.parametrize(
    ("query", "guess"),
    [
        ("String.subsrting", "java.lang.String#substring"),
        ("Strng.substring", "java.lang.String#substring"),
        ("java.util.Arraylst", "java.util.ArrayList"),
        ("java.lang.ArrayList", "java.util.ArrayList"),
        ("list.isEmtpy()", "java.util.List#isEmpty"),
        ("computeIfAbsnt", "java.util.Map#computeIfAbsent"),
        ("java.lang.StringBuilder#append(Thing)", "java.lang.StringBuilder#append(java.lang.String)"),
    ],
)
def test_a_typo_gets_a_guess_and_no_answer(names, query, guess):
    found = names.find(query)
    assert (found.ids, found.guesses[0]) == ((), guess)


@pytest.mark.parametrize(
    "query",
    [
        "org.acme.List#add(java.lang.Object)",
        "org.acme.util.Strings.trim",
        "Widget.add",
        "int",
        "java.util.stream",
        "ArrayList.of",
        "",
        "#",
        "()",
    ],
)
def test_what_is_not_in_the_jdk_is_not_taken_for_it(names, query):
    assert [api for api in names.find(query).ids if not api.startswith("org.acme.")] == []


def test_any_text_gives_only_real_ids(names, bundle):
    pieces = ["List", "map", "add", "out", "System", "new ", "java.util", *".#()<>,\"' $;[]", "::", "é", "1"]
    generator = random.Random(0)
    queries = ["".join(generator.choices(pieces, k=generator.randint(1, 6))) for _ in range(300)]
    found = [api for query in queries for api in names.find(query).ids]
    assert found
    assert all(java.find(bundle.java, api).id == api for api in found)


def test_a_librarys_plainest_overload_comes_first_and_the_jdk_keeps_its_names(bundle):
    search = NameSearch(bundle)
    assert search.find("org.junit.Assert.assertEquals").ids[0].count(",") == 1
    assert search.find("Logger.debug").ids[0].startswith("org.")
    assert all(api.startswith("java.") for api in search.find("Logger.info").ids)
