import io
import random
import re
import subprocess
import sys
import zipfile

import msgspec
import numpy as np
import pytest

from j2cs.catalog import dotnet, java
from j2cs.catalog.declarations import Member, TypeDeclaration
from j2cs.errors import UserError
from j2cs.mapping.bundle import Bundle
from j2cs.mapping.inheritance import overridden
from j2cs.mapping.model import Model
from j2cs.mapping.ranking.networks import RANKER
from j2cs.mapping.ranking.targets import TARGETS
from j2cs.mapping.vectors import INDEX, VECTORS


@pytest.fixture(scope="module")
def model(bundle):
    return Model(bundle)


@pytest.mark.parametrize(
    ("api", "expected"),
    [
        ("java.lang.StringBuilder", "System.Text.StringBuilder"),
        ("java.lang.String#substring(int,int)", "System.String.Substring(System.Int32,System.Int32)"),
        ("java.lang.String#substring(int)", "System.String.Substring(System.Int32)"),
    ],
)
def test_the_shipped_model_answers(model, api, expected):
    assert model.answer(api).suggestions[0].id == expected


@pytest.mark.parametrize(
    ("api", "verdict"),
    [
        ("java.lang.String#trim()", "equivalent"),
        ("java.lang.StrictMath#cbrt(double)", "equivalent"),
        ("java.lang.Integer#intValue()", "language"),
        ("javax.swing.JTable#getRowSorter()", "none"),
        ("java.io.File#setReadable(boolean)", "unsure"),
    ],
)
def test_verdicts(model, api, verdict):
    answer = model.answer(api)
    assert (answer.verdict, len(answer.suggestions)) == (verdict, 5)


@pytest.mark.parametrize(
    ("api", "expected"),
    [
        ("java.util.ArrayList", "List`1"),
        ("java.util.concurrent.Future", "Task`1"),
        ("java.net.HttpURLConnection", "HttpClient"),
    ],
)
def test_a_type_becomes_what_is_written_today(model, api, expected):
    assert model.answer(api).suggestions[0].id.endswith(f".{expected}")


def test_the_evidence_is_told_in_a_few_words(model):
    def evidence(api):
        return model.answer(api).suggestions[0].evidence

    assert re.fullmatch(r"seen in \d\d ports, same name and parameters", evidence("java.lang.String#substring(int)"))
    assert evidence("java.lang.StrictMath#cbrt(double)") == "same name and parameters, described alike"


def test_an_id_without_parameters_is_only_as_sure_as_its_overloads_agree(model):
    agreed = model.answer("java.lang.String#substring")
    assert (agreed.verdict, agreed.suggestions[0].api) == ("equivalent", "System.String.Substring")
    by_index, in_doubt = (model.answer(f"java.util.List#remove{parameters}", 10) for parameters in ("(int)", ""))
    [remove_at] = [s for s in in_doubt.suggestions if s.api == by_index.suggestions[0].api]
    assert remove_at.confidence < 0.75 < by_index.suggestions[0].confidence


@pytest.mark.parametrize("parameters", ["(java.lang.String)", "(?)", ""])
def test_a_librarys_member_gets_a_guess_and_never_a_statement(model, parameters):
    answer = model.answer(f"org.acme.text.TextUtils#isNullOrEmpty{parameters}")
    assert (answer.verdict, answer.suggestions[0].api) == ("unsure", "System.String.IsNullOrEmpty")


def test_every_kind_of_declaration_gets_an_answer_whose_start_does_not_depend_on_its_length(model, bundle):
    chance = random.Random(0)
    for type_id in chance.sample(sorted(bundle.java.platform.type_ids), 200):
        api = chance.choice([type_id, *(member.id for member in bundle.java.platform[type_id].members)])
        short, long = model.answer(api, 1), model.answer(api, 10)
        assert (short.verdict, short.suggestions, len(long.suggestions)) == (long.verdict, long.suggestions[:1], 10)


@pytest.mark.parametrize(("api", "kind"), [("java.util.List", TypeDeclaration), ("java.util.List#size()", Member)])
def test_suggestions_are_real_distinct_ranked_and_of_the_same_kind(model, bundle, api, kind):
    answer = model.answer(api, top=100)
    assert len({s.api for s in answer.suggestions}) == 100
    assert all(isinstance(dotnet.find(bundle.dotnet, s.id), kind) for s in answer.suggestions)
    confidences = [s.confidence for s in answer.suggestions]
    assert confidences == sorted(confidences, reverse=True)


@pytest.mark.parametrize(
    "api",
    [
        "org.acme.Widget#spin()",
        "java.lang.String#spin()",
        "org.acme.Widget",
        "",
        "a.B#_(",
        "a.B#日本()",
        "java.util.Lost",
    ],
)
def test_an_unknown_api_gets_no_suggestions(model, api):
    assert model.answer(api).suggestions == ()


@pytest.mark.parametrize(
    ("api", "expected"),
    [
        ("java.lang.Math#max(long,long)", "System.Math.Max(System.Int64,System.Int64)"),
        ("java.lang.StringBuilder#append(char[])", "System.Text.StringBuilder.Append(System.Char[])"),
        ("java.lang.StringBuilder#append(boolean)", "System.Text.StringBuilder.Append(System.Boolean)"),
        ("java.util.ArrayList#<init>(int)", "System.Collections.Generic.List`1.#ctor(System.Int32)"),
        ("java.io.File#renameTo(java.io.File)", "System.IO.File.Move(System.String,System.String)"),
        ("java.io.PrintStream#println(java.lang.String)", "System.Console.WriteLine(System.String)"),
        ("java.io.PrintStream#println()", "System.Console.WriteLine"),
        (
            "java.util.stream.Stream#anyMatch(java.util.function.Predicate)",
            "System.Linq.Enumerable.Any``1(System.Collections.Generic.IEnumerable{``0},System.Func{``0,System.Boolean})",
        ),
        ("java.lang.Integer#toString(int)", "System.Int32.ToString"),
    ],
)
def test_the_overload_shown_fits_the_java_one(model, api, expected):
    assert expected in [suggestion.id for suggestion in model.answer(api, top=10).suggestions]


@pytest.mark.parametrize(
    ("api", "expected"),
    [
        ("java.lang.String#compareTo(java.lang.String)", ["java.lang.Comparable#compareTo(java.lang.Object)"]),
        ("java.util.List#remove(int)", []),
        ("java.util.List#remove(java.lang.Object)", ["java.util.Collection#remove(java.lang.Object)"]),
        ("java.util.ArrayList#<init>()", []),
    ],
)
def test_what_a_member_overrides(bundle, api, expected):
    assert [member.id for member in overridden(bundle.java, java.find(bundle.java, api))] == expected


@pytest.fixture(scope="module")
def parts(bundle):
    return bundle.parts()


def with_other_inputs(content):
    arrays, encoded = dict(np.load(io.BytesIO(content))), io.BytesIO()
    np.savez(encoded, **arrays | {"query_weights": arrays["query_weights"][:, 1:]})
    return encoded.getvalue()


def shortened(field):
    def damage(content):
        stored = msgspec.msgpack.decode(content)
        return msgspec.msgpack.encode({**stored, field: stored[field][:-1]})

    return damage


@pytest.mark.parametrize(
    ("part", "damage"),
    [
        (INDEX, lambda content: content[:1000]),
        (INDEX, lambda content: b""),
        (TARGETS, lambda content: content[:1000]),
        (RANKER, with_other_inputs),
        (VECTORS, lambda content: content[:1000]),
        *((VECTORS, shortened(field)) for field in ("java", "dotnet", "mapping", "hubness", "dotnet_is_type")),
    ],
)
def test_a_damaged_part_is_reported_with_a_remedy(bundle, parts, tmp_path, part, damage):
    with zipfile.ZipFile(tmp_path / "damaged.j2cs", "w") as archive:
        for name, content in {"model.json": bundle.read("model.json"), **parts, part: damage(parts[part])}.items():
            archive.writestr(name, content)
    with pytest.raises(UserError, match=r"is damaged: (usage|ranker)\..*j2cs train"):
        Model(Bundle(tmp_path / "damaged.j2cs")).answer("java.util.List")


def test_faiss_and_numpy_wait_for_the_first_answer():
    program = "import sys, j2cs.cli.lookup as l; l.Model(l.Bundle()); print({'faiss', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"
