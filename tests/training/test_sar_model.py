"""Training on made-up counts in which the right answers are known, then serving and evaluating the result."""

import json
import zipfile

import numpy as np
import pytest
from click.testing import CliRunner

from j2cs.cli import main
from j2cs.errors import UserError
from j2cs.mapping.bundle import FORMAT, Bundle
from j2cs.mapping.families import family
from j2cs.mapping.model import Model
from j2cs_training.counts import KEYWORD, MEMBER, TYPE, Cooccurrences, LanguageCounts, MinedCounts, Statistics
from j2cs_training.evaluation.ablation import untested_seeds
from j2cs_training.evaluation.gold import Labelled, read_gold
from j2cs_training.evaluation.ranking import Figures, figures
from j2cs_training.model import build_model
from j2cs_training.sar.embedding import EmbeddingSettings, family_pairs, vocabulary

NAMESAKES = ["sin", "cos", "tan", "asin", "acos", "atan", "sinh", "cosh", "tanh", "exp", "log", "log10", "sqrt", "cbrt"]
PAIRS = [
    *((f"java.lang.Math#{name}(double)", f"System.Math.{name.title()}(System.Double)") for name in NAMESAKES),
    ("java.lang.Math#ceil(double)", "System.Math.Ceiling(System.Double)"),
    ("java.util.Map#put(java.lang.Object,java.lang.Object)", "System.Collections.Generic.Dictionary`2.Add(`0,`1)"),
    ("java.lang.String#toUpperCase()", "System.String.ToUpper"),
]
KEYWORDS = 40


def language(tokens, kinds, matrix, uses=50):
    rows, columns = np.triu(matrix).nonzero()
    pairs = Cooccurrences.quantised(rows, columns, matrix[rows, columns])
    uses = np.full(len(tokens), uses)
    return LanguageCounts(tokens, np.array(kinds), uses, uses.astype(np.float32), uses, pairs, pairs, Statistics())


def mined(pairs):
    """Counterparts have the same hidden meaning, and each language's counts are drawn afresh from the meanings."""
    meanings = np.random.default_rng(0).normal(size=(KEYWORDS + len(pairs), 5))
    sides = []
    for side, apis in enumerate(zip(*pairs, strict=True)):
        matrix = np.random.default_rng(side).poisson(2000 * np.exp(0.3 * meanings @ meanings.T))
        tokens = [f"keyword{n}" for n in range(KEYWORDS)] + list(apis)
        sides.append(language(tokens, [KEYWORD] * KEYWORDS + [MEMBER] * len(apis), matrix))
    return MinedCounts(*sides)


def train(bundle, counts):
    return build_model(bundle.java, bundle.dotnet, counts, seed=0, device="cpu", progress=lambda _: None)


@pytest.fixture(scope="module")
def built(bundle):
    return train(bundle, mined(PAIRS))


@pytest.fixture(scope="module")
def trained(built, tmp_path_factory):
    path = tmp_path_factory.mktemp("model") / "small.j2cs"
    description, parts = built
    with zipfile.ZipFile(path, "w") as archive:  # not compressed, to save time
        for name, content in {"model.json": json.dumps({"format": FORMAT, **description}), **parts}.items():
            archive.writestr(name, content)
    return path


@pytest.mark.parametrize(("java", "dotnet"), PAIRS[-3:])
def test_a_trained_model_finds_counterparts_that_have_other_names(trained, java, dotnet):
    assert Model(Bundle(trained)).answer(java).suggestions[0].id == dotnet


def test_an_unseen_member_borrows_from_what_it_overrides(trained):
    model = Model(Bundle(trained))
    best = model.answer("java.util.TreeMap#put(java.lang.Object,java.lang.Object)").suggestions[0]
    assert (best.api, best.evidence) == ("System.Collections.Generic.Dictionary.Add", "used like Map.put")
    assert model.answer("java.util.TreeMap#put").suggestions[0].api == best.api
    assert model.answer("java.util.TreeMap#firstKey()").suggestions == ()


def test_training_repeats_exactly(bundle, built):
    assert train(bundle, mined(PAIRS)) == built


def test_a_corpus_without_namesakes_is_refused(bundle):
    with pytest.raises(UserError, match="same name in both"):
        train(bundle, mined(PAIRS[-3:]))


def test_a_corpus_without_neighbouring_tokens_is_refused(bundle):
    sides = [language(list(apis), [MEMBER] * len(apis), np.zeros((1, 1))) for apis in zip(*PAIRS, strict=True)]
    with pytest.raises(UserError, match="no Java function"):
        train(bundle, MinedCounts(*sides))


def test_overloads_share_a_row_and_a_type_pools_its_members():
    tokens = ["if", "a.B#c(int)", "a.B#c()", "a.B", "a.B#d()"]
    matrix = np.zeros((5, 5))
    matrix[0, 1:] = 1, 2, 4, 8
    counts = language(tokens, [KEYWORD, MEMBER, MEMBER, TYPE, MEMBER], matrix)
    words = vocabulary(counts, "#", least_uses=51)
    assert (words.families, words.is_type) == (["a.B", "a.B#c"], [True, False])
    assert family_pairs(counts, words, EmbeddingSettings(keywords=True)).weights.tolist() == [15, 3]


def test_a_tested_api_is_no_seed(trained):
    model = Model(Bundle(trained))
    java, dotnet = model.vectors.spaces()
    seeds = untested_seeds(model, java, dotnet, [Labelled(api, ("any",)) for api, _ in PAIRS[1:]])
    assert {java.families[row] for row in seeds[:, 0]} == {family(PAIRS[0][0]), "java.lang.Math", "java.lang.String"}


def test_a_row_without_suggestions_is_a_miss():
    outcomes = [(["a"], {"a"}), (["b", "a"], {"a"}), ([*"bcdefgh", "a"], {"a"}), ([*"bcdefghijk", "a"], {"a"})]
    assert figures([*outcomes, ([], {"a"})]) == Figures(rows=5, coverage=80, top1=20, top5=40, top10=60, mrr=32.5)


def test_evaluate_prints_the_ablation(trained, tmp_path):
    gold = tmp_path / "gold.jsonl"
    rows = [(PAIRS[0][0], ["System.Math.Sin"]), ("java.io.File#exists()", ["System.IO.File.Exists"]), ("a.B", [])]
    gold.write_text("".join(json.dumps({"java": java, "accept": accept}) + "\n" for java, accept in rows))
    result = CliRunner().invoke(main, ["evaluate", str(gold), "--model", str(trained), "--json"])
    lines = {line["stages"]: line for line in map(json.loads, result.stdout.splitlines())}
    assert list(lines) == ["S", "A", "S+A", "S+R", "A+R", "S+A+R", "served"]
    assert [lines["S+A+R"][name] for name in ("rows", "coverage", "top1")] == [2, 50, 50]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_gold_is_read_as_people_save_it(tmp_path, encoding):
    path = tmp_path / "gold.jsonl"
    path.write_bytes('{"java": "a.B", "accept": ["C`1.D(E)"], "also": ["F"], "note": "é"}\r\n\r\n'.encode(encoding))
    assert [(row.java, row.right) for row in read_gold(path)] == [("a.B", {"C.D", "F"})]


@pytest.mark.parametrize(
    ("text", "message"), [('\n{"java": "a.B"}', "line 2.*accept"), ("java,accept", "line 1"), ("", "no row")]
)
def test_bad_gold_is_explained(tmp_path, text, message):
    (tmp_path / "gold.jsonl").write_text(text)
    with pytest.raises(UserError, match=message):
        read_gold(tmp_path / "gold.jsonl")
