import json
import random
from dataclasses import replace

import numpy as np
import pytest
from click.testing import CliRunner

from j2cs.catalog.store import Catalog, encode_catalog
from j2cs.cli.evaluate import evaluate
from j2cs.errors import UserError
from j2cs.mapping.descriptions import Descriptions
from j2cs.mapping.model import Model
from j2cs.mapping.usage import DOTNET_USAGE, JAVA_USAGE, read_usage
from j2cs.recipes.book import RecipeBook
from j2cs.search.apis import ApiSearch
from j2cs_training.draft import Draft
from j2cs_training.evaluation.assistant import CrossFitted
from j2cs_training.evaluation.assistant_data import read_data_set
from j2cs_training.search import build, tuning
from j2cs_training.search.build import PARTS, api_names, build_search_parts, learn_search_parts
from j2cs_training.search.entries import platform_entries
from j2cs_training.search.notes import Note, dotnet_notes
from j2cs_training.search.topics import Topic, read_topics, shipped_question_files

VERBS = {"open": "unlock", "close": "shut", "copy": "duplicate", "drop": "discard", "find": "locate", "mend": "repair"}
NOUNS = ["door", "window", "letter", "basket", "engine", "garden", "ticket", "ladder", "bottle", "pillow"]


@pytest.fixture(scope="module")
def names(bundle):
    return api_names(bundle)


@pytest.fixture
def data_set(tmp_path):
    """A verb of a name is never the verb of its description, so only translation finds it."""
    pairs = [(verb, noun) for verb in VERBS for noun in NOUNS]
    random.Random(0).shuffle(pairs)
    files = {
        "rank_list.txt": [f"{verb} {noun}" for verb, noun in pairs],
        "rank_list_orig.txt": [f"toy\thouse\tcore\tUNK\t{verb}_{noun}\tvoid" for verb, noun in pairs],
        "rank_list_class.txt": ["-1 -1"] * len(pairs),
    }
    for split, own in (("bow", pairs[:48]), ("pseudo", pairs[:48]), ("val", pairs[48:54]), ("test", pairs[54:])):
        files[f"toy_{split}.e"] = [f"{VERBS[verb]} the {noun}" for verb, noun in own]
        files[f"toy_{split}.f"] = [f"{verb} {noun}" for verb, noun in own]
    for name, lines in files.items():
        (tmp_path / name).write_text("\n".join(lines) + "\n")
    return tmp_path


def only(declaration):
    return Catalog(encode_catalog([declaration]))


def test_every_shipped_answer_exists(names):
    topics, unknown = read_topics(shipped_question_files(), names)
    assert (unknown, len(topics) > 1000) == ([], True)


def test_names_are_endings_of_ids(names, tmp_path):
    path = tmp_path / "own.questions"
    path.write_text("# note\nList.Add .new FileInfo.LastWriteTime | Map.Entry Nope.x | one; two\n\n | | huh\n")
    topics, unknown = read_topics([path], names)
    generic = "System.Collections.Generic"
    dotnet = [f"{generic}.List.Add", f"{generic}.List.#ctor", "System.IO.FileSystemInfo.LastWriteTime"]
    assert topics[0] == Topic({"dotnet": dotnet, "java": ["java.util.Map.Entry"]}, ["one", "two"])
    assert (topics[1].is_senseless, unknown) == (True, ["own.questions, line 2: Nope.x"])
    path.write_text("List.Add | add an item\n")
    with pytest.raises(UserError, match="line 1"):
        read_topics([path], names)


def test_dotnet_notes_have_parameters_and_links(tmp_path):
    (tmp_path / "a.xml").write_text(
        '<doc><members><member name="M:A.B(System.Int32)"><summary>Does it.</summary><param name="n">How often.</param>'
        '<seealso cref="M:A.C(System.Int32)"/></member></members></doc>'
    )
    assert dotnet_notes([tmp_path / "a.xml"]) == {"A.B(System.Int32)": Note("Does it.", "How often.", ("C",))}


def test_without_the_sdks_the_default_parts_are_kept(bundle):
    _, parts = build_search_parts(bundle, None, None, seed=0, progress=lambda _: None)
    assert parts == {part: bundle.read(part) for part in PARTS}


def test_training_teaches_a_word_that_no_documentation_has(bundle, names, monkeypatch):
    monkeypatch.setattr(tuning, "_STEPS", 3)
    monkeypatch.setattr(build, "_PROJECTS", [(4, 0, 0.1)])
    entries = {
        "dotnet": platform_entries(
            only(bundle.dotnet["System.Math"]), "dotnet", {}, read_usage(bundle, DOTNET_USAGE), {}
        ),
        "java": platform_entries(only(bundle.java["java.lang.Math"]), "java", {}, read_usage(bundle, JAVA_USAGE), {}),
    }
    words = dict(zip(["Abs", "Max", "Min", "Pow", "Sin", "Cos", "Tan", "Exp", "Log", "Sqrt"], NOUNS, strict=True))
    topics = [
        Topic(
            {"dotnet": [f"System.Math.{name}"], "java": [f"java.lang.Math#{name.lower()}"]},
            [f"{verb} {noun}" for verb in VERBS],
        )
        for name, noun in words.items()
    ]
    description, parts = learn_search_parts(Descriptions(bundle), entries, topics, seed=0, progress=lambda _: None)
    assert (sorted(parts), description["questions"]) == (sorted(PARTS), 60)
    trained = Draft(bundle.parts() | parts)
    search = ApiSearch(Model(trained), RecipeBook(trained.java, trained.dotnet))
    assert search.search("fetch the ladder")[0].api == "System.Math.Exp"


def test_evaluate_runs_the_function_assistant_experiment(data_set):
    result = CliRunner().invoke(evaluate, ["--function-assistant", str(data_set), "--json"])
    rows = [json.loads(line) for line in result.stdout.splitlines()]
    assert [(row["method"], row["rows"]) for row in rows] == [("IBM Model 1", 6), ("IBM Model 2", 6), ("reranker", 6)]
    assert all(row["top1"] > 80 for row in rows)


def test_no_candidate_is_scored_by_a_table_that_saw_its_description(data_set):
    data = read_data_set(data_set)
    first, *others = data.splits["train"]
    verb = first.text.split()[0]
    other_verb = next(word for word in VERBS.values() if word != verb)
    changed = replace(data, splits={"train": [first._replace(text=first.text.replace(verb, other_verb)), *others]})

    def translations(fitted):
        decoder = fitted.evidence(None).decoders[0]
        words = np.array(
            [fitted.collection.numbers[question] for question in fitted.collection.terms if question == verb]
        )
        own = decoder.signatures.at(first.row)
        return decoder.symbols(words, own)[1].tolist(), decoder.symbols(words, decoder.signatures.items)[1].tolist()

    (own, everyone), (own_after, everyone_after) = translations(CrossFitted(data)), translations(CrossFitted(changed))
    assert own == own_after
    assert any(own)
    assert everyone != everyone_after


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("toy_test.f", "open door\n", "same number of lines"),
        ("toy_val.f", "no such\n" * 6, "lacks 'no such'"),
        ("rank_list_orig.txt", "a\tb\n" * 60, "line 1: it must have 6 columns"),
    ],
)
def test_a_faulty_data_set_is_reported(data_set, name, text, message):
    (data_set / name).write_text(text)
    with pytest.raises(UserError, match=message):
        read_data_set(data_set)
