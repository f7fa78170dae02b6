"""Mutated Java through the resolver, the translator and the converters. J2CS_FUZZ=N runs N times as many rounds."""

import os
import random
import re
import sys
from pathlib import Path

import pytest

from j2cs.cli import RECURSION_LIMIT
from j2cs.errors import UserError
from j2cs.mapping.model import Model
from j2cs.recipes.book import RecipeBook
from j2cs.recipes.loading import open_recipes
from j2cs.syntax.parsing import parse
from j2cs.translate.batch import translate_snippet
from j2cs.translate.files import source_text

ROOT = Path(__file__).parents[1]
PROGRAMS = sorted((ROOT / "tests/cases").glob("*/Main.java"))
SEEDS = range(4 * int(os.environ.get("J2CS_FUZZ", "1")))
TOKEN = re.compile(r'"(?:\\.|[^"\\\n])*"|\w+|\s+|.')
HOSTILE = ["*/", "\\n", "\\u2028", "\u2028", "\u0085", '\\"', "{", "}", "\\\\", "</summary>", "\\0", "\\ud800", "#if"]
PIECES = {
    "String.format(%s, s, i, 1.5, o)": [
        "%",
        "%s",
        "%d",
        "%2$",
        "%<",
        "%-5",
        "%08",
        ",",
        ".3",
        "f",
        "x",
        "e",
        "n",
        "tY",
    ],
    "java.text.MessageFormat.format(%s, s, i)": ["{", "}", "{0}", "{1,number", ",#.#", "'", "''", "{2,choice,0#a|1<b"],
    "s.replaceAll(%s, %s)": [
        *"()[]{}|*+?^$.-&",
        "\\\\Q",
        "\\\\E",
        "\\\\p{L",
        "(?<n>",
        "(?i",
        "\\\\1",
        "$1",
        "${n}",
        "{2,",
    ],
    "s.split(%s)": [*"()[]|*+?^$.,", "\\\\s", "\\\\x{", "&&", "[^", "\\\\b", "\\\\R", "\\\\c"],
    "java.time.LocalDate.now().format(java.time.format.DateTimeFormatter.ofPattern(%s))": [*"yMdEHmsSaZ'[]#p ", "MMM"],
    "new java.text.DecimalFormat(%s).format(i)": [*"0#.,;%E'-\u00a4"],
}


@pytest.fixture(scope="module")
def emitted(bundle):
    sys.setrecursionlimit(RECURSION_LIMIT)
    shipped, model = RecipeBook(bundle.java, bundle.dotnet), Model(bundle)

    def checked(java, book=shipped):
        code = source_text(translate_snippet(book, model, java).printed)
        node = parse("csharp", code.encode(errors="replace")).root_node
        is_sound = not node.has_error
        while broken := next((child for child in node.children if child.has_error), None):
            node = broken
        assert is_sound, code.split("\n")[node.start_point[0]]
        return code

    return checked


def mutated(chance, text, count):
    tokens = TOKEN.findall(text)
    for _ in range(count):
        at, other = chance.randrange(len(tokens)), chance.choice(tokens)
        alike = [token for token in tokens if token[:1].isalpha() == tokens[at][:1].isalpha() and token.strip()]
        tokens[at] = chance.choice([other, "", f"{tokens[at]} {other}", *chance.choices(alike or [other], k=3)])
    return "".join(tokens)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_mutated_program_gives_csharp_that_parses(emitted, seed):
    chance = random.Random(seed)
    for path in chance.sample(PROGRAMS, 20):
        assert emitted(mutated(chance, path.read_text("utf-8"), chance.choice([1, 3, 10]))), path


def test_names_that_only_java_allows(emitted):
    members = "String $ref; String $ref() { return $ref; } java.util.function.IntUnaryOperator f = async -> async;"
    assert "@async => @async" in emitted(f"class A {{ {members} int await; void _1_2() {{ }} }}")


@pytest.mark.parametrize("seed", SEEDS)
def test_any_pattern_or_format_gives_csharp_that_parses(emitted, seed):
    chance = random.Random(seed)
    for call, pieces in PIECES.items():
        for _ in range(25):
            texts = ["".join(chance.choices([*pieces * 4, *HOSTILE, "a"], k=chance.randint(0, 7))) for _ in range(2)]
            filled = call % tuple(f'"{text}"' for text in texts[: call.count("%s")])
            assert emitted(f"class A {{ Object f(String s, int i, Object o) {{ return {filled}; }} }}")


@pytest.mark.parametrize("seed", SEEDS)
def test_text_cannot_break_out_of_a_comment_or_a_string(emitted, seed):
    chance = random.Random(seed)
    for _ in range(25):
        text = "".join(piece + "Escaped();" for piece in chance.choices(HOSTILE, k=4))
        remark = text.replace("*/", "* /").replace("\\u", "\\\\u")
        code = emitted(f'/** {remark} */ class A {{ void f(int i) {{ /* {remark} */ Lib.run("{text}" + i); }} }}')
        # C# ends a line, and so a comment, at these too.
        tree = parse("csharp", re.sub("[\u0085\u2028\u2029]", "\n", code).encode(errors="replace"))
        for found in re.finditer(b"Escaped", tree.root_node.text):
            assert tree.root_node.descendant_for_byte_range(*found.span()).type != "identifier", code


@pytest.mark.parametrize("seed", SEEDS)
def test_a_mutated_recipe_file_works_or_is_refused_with_its_place(bundle, emitted, tmp_path, seed):
    chance = random.Random(seed)
    strings = (ROOT / "models/recipes/lang.string.recipes").read_text("utf-8").split("\n")
    java = 'class A { Object f(String s) { return s.substring(1, 2).trim().replace("a", s).indexOf(s) + s.length(); } }'
    for _ in range(8):
        start = chance.choice([at for at, line in enumerate(strings) if re.match("substring|trim|replace|index", line)])
        text = "type java.lang.String\n" + "\n".join(strings[start : start + 4])
        (tmp_path / "j2cs.recipes").write_text(mutated(chance, text, chance.choice([1, 2])), "utf-8")
        try:
            emitted(java, open_recipes(bundle, tmp_path))
        except UserError as error:
            assert "j2cs.recipes" in str(error)
