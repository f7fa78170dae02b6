import random
from pathlib import Path

import pytest

from j2cs.catalog import dotnet, java
from j2cs.errors import UserError
from j2cs.mapping.bundle import Bundle, write_bundle
from j2cs.mapping.model import Model
from j2cs.recipes.loading import open_recipes
from j2cs.search.apis import ApiSearch
from j2cs.search.hits import CONFIDENT


@pytest.fixture(scope="module")
def searches(bundle):
    model, recipes = Model(bundle), open_recipes(bundle, Path())
    return {language: ApiSearch(model, recipes, language) for language in ("dotnet", "java")}


@pytest.mark.parametrize(
    ("language", "question", "api"),
    [
        ("dotnet", "How do I read a file line by line in C#?", "System.IO.File.ReadLines"),
        ("dotnet", "throw away the repeated values in my array", "System.Linq.Enumerable.Distinct"),
        ("dotnet", "convert text to an int", "System.Int32.Parse"),
        ("dotnet", "number of processors", "System.Environment.ProcessorCount"),
        ("dotnet", "readlines of a file", "System.IO.File.ReadLines"),
        ("dotnet", "create a tempora", "System.IO.Path.GetTempFileName"),
        ("dotnet", "is this year a leap year in the Hebrew calendar", "System.Globalization.HebrewCalendar.IsLeapYear"),
        ("java", "load all the lines of a text file", "java.nio.file.Files#readAllLines"),
        ("java", "make a universally unique id", "java.util.UUID#randomUUID"),
    ],
)
def test_an_answer_is_among_the_first_three(searches, language, question, api):
    assert api in [hit.api for hit in searches[language].search(question, 3)]


@pytest.mark.parametrize(
    ("language", "question", "api"),
    [
        ("dotnet", "hashmap putIfAbsent", "System.Collections.Generic.Dictionary.TryAdd"),
        ("dotnet", "hash map put if absent", "System.Collections.Generic.Dictionary.TryAdd"),
        ("dotnet", "What is the C# equivalent of Java's String.strip()?", "System.String.Trim"),
        ("dotnet", "java.lang.Integer#parseInt(String)", "System.Int32.Parse"),
        ("dotnet", "equalsIgnoreCase", "System.String.Equals"),
        ("dotnet", "java ArrayList", "System.Collections.Generic.List"),
        ("dotnet", "Path.ChangeExtension", "System.IO.Path.ChangeExtension"),
        ("dotnet", "System.Text.StringBuilder", "System.Text.StringBuilder"),
        ("dotnet", "Dictionary TryGetValue", "System.Collections.Generic.Dictionary.TryGetValue"),
        ("java", "hashmap putIfAbsent", "java.util.HashMap#putIfAbsent"),
    ],
)
def test_a_name_gives_what_it_names_or_its_equivalent(searches, language, question, api):
    first = searches[language].search(question)[0]
    assert (first.api, first.confidence >= CONFIDENT) == (api, True)


@pytest.mark.parametrize("language", ["dotnet", "java"])
@pytest.mark.parametrize("question", ["", " \t", "?!", "how do I", "xqzzy wvvk", "読む", "\ud800", "frying pancakes"])
def test_nothing_fits_an_empty_or_senseless_question(searches, language, question):
    assert searches[language].search(question) == []


@pytest.mark.parametrize(
    "question", ["train a neural network", "render a PDF invoice", "play an mp3 song", "book a table for two"]
)
def test_what_the_base_library_lacks_gets_no_confident_answer(searches, question):
    assert all(hit.confidence < CONFIDENT for hit in searches["dotnet"].search(question))


@pytest.mark.parametrize("question", ["file to string", "input stream to string"])
def test_english_is_not_taken_for_a_java_name(searches, question):
    assert not searches["dotnet"].search(question)[0].api.endswith(".ToString")


def test_beside_a_sure_equivalent_the_others_are_guesses(searches):
    assert all(hit.confidence < CONFIDENT for hit in searches["dotnet"].search("hashmap putIfAbsent")[1:])


def test_a_hit_names_its_counterpart(searches):
    assert searches["dotnet"].search("Guid.NewGuid")[0].counterpart == "java.util.UUID#randomUUID"
    assert searches["java"].search("UUID.randomUUID")[0].counterpart == "System.Guid.NewGuid"


@pytest.mark.parametrize(("language", "ids"), [("dotnet", dotnet), ("java", java)])
def test_any_text_gives_distinct_apis_that_exist_in_order(bundle, searches, language, ids):
    chance = random.Random(0)
    words = "to of list Map.get a() file 0 x é <T> # :: sort toString is new the string" + " " + "z" * 3000
    for _ in range(60):
        hits = searches[language].search(" ".join(chance.choices(words.split(), k=chance.randint(1, 6))), 7)
        confidences = [hit.confidence for hit in hits]
        assert confidences == sorted(confidences, reverse=True)
        assert all(0 <= confidence < 1 for confidence in confidences)
        assert len({hit.api for hit in hits}) == len(hits) <= 7
        assert all(ids.find(getattr(bundle, language), hit.id) for hit in hits)


def test_a_damaged_part_is_reported(bundle, tmp_path):
    parts = {name: bundle.read(name) for name in ("java.catalog", "dotnet.catalog", "java.usage")}
    write_bundle(tmp_path / "model.j2cs", {}, parts | {"search.dotnet": b"\x80"})
    damaged = Bundle(tmp_path / "model.j2cs")
    with pytest.raises(UserError, match=r"search\.dotnet cannot be read"):
        ApiSearch(Model(damaged), open_recipes(damaged, Path())).search("read a file")
