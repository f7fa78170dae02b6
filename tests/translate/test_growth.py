"""The work of translating, counted in calls, grows no faster than the source."""

import sys
from itertools import count

import pytest

from j2cs.mapping.model import Model
from j2cs.recipes.book import RecipeBook
from j2cs.translate.batch import SourceSet
from j2cs.translate.options import DEFAULTS

STATEMENTS = "Map<String, Integer> m# = new HashMap<>(); m#.put(s, #); String[] a# = new String[2]; a#[0] = s = null;"
# Each has a frame, and a part to repeat in it with `#` counting up.
SHAPES = {
    "long method": ("class A { void f(String s) { @ } }", STATEMENTS),
    "many methods": ("class A { @ }", f"void f#(String s) {{ {STATEMENTS} }}"),
    "long enum": ("enum A { @ }", "K#,"),
    "open classes": ("class A { @ }", "static class N#<T> { private int x; } int f#(N#<?> n) { return n.x; }"),
    "wide hierarchy": (
        "abstract class A { abstract int getX(); void setX(int x) {} } @",
        "class B# extends A { private int x; int getX() { return x; } void setX(int x) { this.x = x; } }",
    ),
}


@pytest.fixture(scope="module")
def book(bundle):
    return RecipeBook(bundle.java, bundle.dotnet)


def calls_to_translate(book, model, shape, size):
    frame, part = SHAPES[shape]
    body = "\n".join(part.replace("#", str(number)) for number in range(size))
    source, calls = f"package p; import java.util.*; {frame.replace('@', body)}".encode(), count()
    sys.setprofile(lambda *_: next(calls))
    try:
        sources = SourceSet(book, {"A.java": source}, DEFAULTS)
        sources.printed(model, sources.attributed("A.java"))
    finally:
        sys.setprofile(None)
    return next(calls)


@pytest.mark.parametrize("shape", SHAPES)
def test_ten_times_the_source_is_about_ten_times_the_work(book, bundle, shape):
    model = Model(bundle)
    calls_to_translate(book, model, shape, 2)  # loads the recipes
    assert calls_to_translate(book, model, shape, 100) < 12 * calls_to_translate(book, model, shape, 10)
