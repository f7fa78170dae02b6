import subprocess
import sys
import zipfile

import msgspec
import pytest

from j2cs.catalog import dotnet, java
from j2cs.catalog.declarations import Member, TypeDeclaration
from j2cs.errors import UserError
from j2cs.mapping.bundle import Bundle
from j2cs.mapping.families import family
from j2cs.mapping.inheritance import overridden
from j2cs.mapping.model import Model
from j2cs.mapping.overloads import fitting_overload
from j2cs.mapping.usage import DOTNET_USAGE, read_usage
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


def test_an_id_without_parameters_is_answered_like_its_overloads(model):
    vague, exact = (model.answer(f"java.lang.String#substring{parameters}") for parameters in ("", "(int)"))
    assert [s.api for s in vague.suggestions] == [s.api for s in exact.suggestions] != []


@pytest.mark.parametrize(("api", "kind"), [("java.util.List", TypeDeclaration), ("java.util.List#size()", Member)])
def test_suggestions_are_real_distinct_ranked_and_of_the_same_kind(model, bundle, api, kind):
    answer = model.answer(api, top=100)
    assert (answer.verdict, answer.recipe) == ("unsure", False)
    assert len({s.api for s in answer.suggestions}) == 100
    assert all(isinstance(dotnet.find(bundle.dotnet, s.id), kind) for s in answer.suggestions)
    confidences = [s.confidence for s in answer.suggestions]
    assert confidences == sorted(confidences, reverse=True)


@pytest.mark.parametrize("api", ["org.acme.Widget#spin()", "java.lang.String#spin()", "org.acme.Widget", ""])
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
def test_the_overload_shown_fits_the_java_one(bundle, api, expected):
    usage = read_usage(bundle, DOTNET_USAGE)
    assert fitting_overload(bundle.dotnet, family(expected), java.find(bundle.java, api), usage).id == expected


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
        (VECTORS, lambda content: content[:1000]),
        *((VECTORS, shortened(field)) for field in ("java", "dotnet", "mapping", "hubness", "dotnet_is_type")),
    ],
)
def test_a_damaged_part_is_reported_with_a_remedy(bundle, tmp_path, part, damage):
    with zipfile.ZipFile(tmp_path / "damaged.j2cs", "w") as archive:
        for name in ("model.json", INDEX, VECTORS):
            archive.writestr(name, damage(bundle.read(name)) if name == part else bundle.read(name))
    with pytest.raises(UserError, match=r"is damaged: usage\..*j2cs train"):
        Model(Bundle(tmp_path / "damaged.j2cs")).answer("java.util.List")


def test_faiss_and_numpy_wait_for_the_first_answer():
    program = "import sys, j2cs.cli.lookup as l; l.Model(l.Bundle()); print({'faiss', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"
