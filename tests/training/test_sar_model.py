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
from j2cs.mapping.ranking.evidence import usage_family
from j2cs.mapping.ranking.queries import queries
from j2cs.mapping.vectors import AlignedVectors
from j2cs_training.counts import KEYWORD, MEMBER, TYPE, Cooccurrences, LanguageCounts, MinedCounts, Statistics
from j2cs_training.evaluation.alignment import untested_seeds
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
    return LanguageCounts(tokens, np.array(kinds), uses, uses.astype(np.float32), uses, pairs, Statistics())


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


def nearest(vectors, java_family):
    return vectors.spaces()[1].families[vectors.nearest_rows(java_family)[0][0]]


@pytest.mark.parametrize(("java", "dotnet"), PAIRS[-3:])
def test_the_vectors_find_counterparts_that_have_other_names(trained, java, dotnet):
    assert nearest(AlignedVectors.read(Bundle(trained)), family(java)) == family(dotnet)


def test_an_unseen_member_borrows_from_what_it_overrides(bundle, trained):
    def lender(api):
        return usage_family(AlignedVectors.read(Bundle(trained)), bundle.java, queries(bundle.java, api)[0])

    assert lender("java.util.TreeMap#put(java.lang.Object,java.lang.Object)") == "java.util.Map#put"
    assert lender("java.util.TreeMap#firstKey()") is None


def test_a_pair_is_a_seed_if_several_ports_agree(bundle, built):
    pairs = [(*PAIRS[-1], 2), (*PAIRS[-2], 1)]
    description, _ = build_model(bundle.java, bundle.dotnet, mined(PAIRS), pairs, seed=0, device="cpu", progress=print)
    assert description["seeds"] == built[0]["seeds"] + 1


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
    assert family_pairs(counts, words, EmbeddingSettings()).weights.tolist() == [15, 3]


def test_a_tested_api_is_no_seed(trained):
    java, dotnet = AlignedVectors.read(Bundle(trained)).spaces()
    seeds = untested_seeds(java, dotnet, {api: family(api) for api, _ in PAIRS[1:]})
    assert {java.families[row] for row in seeds[:, 0]} == {family(PAIRS[0][0]), "java.lang.Math", "java.lang.String"}


def test_evaluate_prints_the_ablation(trained, tmp_path):
    gold = tmp_path / "gold.jsonl"
    rows = [(PAIRS[0][0], ["System.Math.Sin"]), ("java.io.File#exists()", ["System.IO.File.Exists"]), ("a.B", [])]
    gold.write_text("".join(json.dumps({"java": java, "accept": accept}) + "\n" for java, accept in rows))
    arguments = ["evaluate", str(gold), "--model", str(trained), "--table", "alignment", "--json"]
    lines = {line["variant"]: line for line in map(json.loads, CliRunner().invoke(main, arguments).stdout.splitlines())}
    assert list(lines) == ["S", "A", "S+A", "S+R", "A+R", "S+A+R"]
    assert [lines["S+A+R"][name] for name in ("rows", "top1")] == [2, 50]
