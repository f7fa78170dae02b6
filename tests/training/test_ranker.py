"""Trains and evaluates a ranker for a few types of each platform, with the default model's vectors and ports."""

import json
from xml.etree import ElementTree

import numpy as np
import pytest
import torch
from click.testing import CliRunner

from j2cs.catalog.store import encode_catalog
from j2cs.cli import main
from j2cs.mapping.bundle import DOTNET_CATALOG, JAVA_CATALOG, Bundle, write_bundle
from j2cs.mapping.model import Model
from j2cs.mapping.ranking.evidence import Evidence
from j2cs.mapping.ranking.queries import queries
from j2cs_training.draft import Draft
from j2cs_training.evaluation import validation
from j2cs_training.evaluation.curves import calibration
from j2cs_training.evaluation.figures import Figures, Outcome, by_package, figures
from j2cs_training.ranking.build import build_tables
from j2cs_training.ranking.examples import FOLDS, fold_of
from j2cs_training.ranking.labels import Label, read_labels, shipped_label_files
from j2cs_training.ranking.learning import RankerSettings
from j2cs_training.ranking.perceptrons import Perceptrons, Schedule
from j2cs_training.ranking.tables import Numbering

JAVA = ("Object", "String", "StringBuilder", "Math", "Character", "Integer", "Long", "Double", "Comparable", "Thread")
DOTNET = (
    *("Object", "Void", "Boolean", "Byte", "Char", "Int16", "Int32", "Int64", "Single", "Double", "String", "Math"),
    *("Convert", "IComparable`1", "Text.StringBuilder", "Threading.Thread", "Threading.Monitor"),
)


@pytest.fixture(scope="module")
def parts(bundle):
    return bundle.parts() | {
        JAVA_CATALOG: encode_catalog(bundle.java[f"java.lang.{name}"] for name in JAVA),
        DOTNET_CATALOG: encode_catalog(bundle.dotnet[f"System.{name}"] for name in DOTNET),
    }


@pytest.fixture(scope="module")
def folder(parts, tmp_path_factory):
    """Holds model.j2cs, and the labels.tsv that it learned from, which has nothing of Long."""
    folder = tmp_path_factory.mktemp("ranker")
    owners = {f"java.lang.{name}" for name in JAVA if name != "Long"}
    labels = [label for path in shipped_label_files() for label in read_labels(path)]
    kept = [label for label in labels if label.java.partition("#")[0] in owners]
    rows = [f"{label.java}\t{label.verdict}\t{' '.join(label.dotnet)}\n" for label in kept]
    (folder / "labels.tsv").write_text("java\tverdict\tdotnet\n" + "".join(rows))
    write_bundle(model := folder / "model.j2cs", {}, parts)
    result = run("train", "--ranker-only", model, "--labels", folder / "labels.tsv", "--out", model)
    assert result.exit_code == 0, result.output
    assert "names that the .NET catalog lacks" in result.stderr
    return folder


def run(*arguments):
    return CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)


def test_a_retrained_ranker_answers_for_a_type_that_it_never_saw(folder):
    model = Model(Bundle(folder / "model.j2cs"))
    assert model.answer("java.lang.Long#parseLong(java.lang.String)").suggestions[0].api == "System.Int64.Parse"
    assert model.bundle.description["ranker"]["labels"] == len(read_labels(folder / "labels.tsv"))


@pytest.mark.parametrize(
    ("asked", "own", "sibling"),
    [
        ("java.lang.String#indexOf(int)", "java.lang.String#indexOf(int,int)", "java.lang.String#trim()"),
        ("java.lang.String", "java.lang.String", "java.lang.String#trim()"),
        ("java.lang.Comparable", "java.lang.Comparable", "java.lang.String"),
    ],
)
def test_no_feature_carries_the_querys_own_label(parts, asked, own, sibling):
    def features(*labelled):
        draft = Draft(parts)
        answers = {False: ("System.Math",), True: ("System.Math.Abs",)}
        labels = [Label(java, "equivalent", answers["#" in java]) for java in labelled]
        draft.contents |= build_tables(draft, Numbering(draft.dotnet), labels)
        candidates = Evidence(draft).candidates(queries(draft.java, asked)[0])
        return [array.tolist() for array in (candidates.targets, *candidates.arrays())]

    unlabelled = features()
    assert features(asked, own) == unlabelled
    assert features(sibling) != unlabelled


def test_a_type_its_members_and_its_nested_types_share_a_fold():
    assert len({fold_of(api) for api in ("java.util.Map", "java.util.Map#size()", "java.util.Map.Entry#getKey()")}) == 1
    assert {fold_of(f"java.lang.Type{number}") for number in range(50)} == set(range(FOLDS))


def test_the_served_network_is_the_trained_one_and_no_fold_learns_from_its_own_rows():
    candidates, query = torch.rand(20, 3, 4, generator=torch.Generator().manual_seed(0)), torch.ones(20, 2)
    folds = torch.arange(20) % FOLDS
    network = Perceptrons(candidates, query, 2, Schedule(8, 2, 4, 0.01, 0, 0.1, least_steps=4), seed=0)

    def loss(batch):
        assert (folds[batch] != torch.arange(FOLDS)[:, None]).all()
        return (network(candidates[batch], query[batch]) - 1).square().mean()

    network.fit(folds, loss, lambda _: None)
    each = network(candidates.expand(FOLDS, -1, -1, -1), query.expand(FOLDS, -1, -1)).detach()
    assert np.allclose(network.served()(candidates[7].numpy(), query[7].numpy()), each[:, 7].mean(0), atol=1e-5)
    assert torch.allclose(network.held_out(candidates, query, folds), each[folds, torch.arange(20)], atol=1e-5)


def test_evaluate_prints_its_tables_and_draws_the_curves(folder, monkeypatch):
    brief = Schedule(width=16, epochs=2, batch=16, learning_rate=0.03, weight_decay=0, dropout=0, least_steps=20)
    monkeypatch.setattr(validation, "RankerSettings", lambda: RankerSettings(brief, brief))
    gold = [("java.lang.Long#parseLong(java.lang.String)", ["System.Int64.Parse"]), ("no such id", ["System.Math"])]
    (folder / "gold.jsonl").write_text("\n".join(json.dumps({"java": java, "accept": apis}) for java, apis in gold))
    tables = [word for table in ("served", "validated", "packages", "evidence") for word in ("--table", table)]
    model = ["--model", folder / "model.j2cs", "--labels", folder / "labels.tsv"]
    result = run("evaluate", folder / "gold.jsonl", *model, *tables, "--json", "--curves", folder / "curves.svg")
    rows = {(row["table"], row["set"], row["variant"]): row for row in map(json.loads, result.stdout.splitlines())}
    assert rows["served", "gold", ""]["top1"] == rows["validated", "gold", ""]["top1"] == 50
    assert rows["packages", "java.lang", ""]["top1"] == rows["validated", "labels", ""]["top1"] > 50
    assert rows["evidence", "all JDK labels", "without ports"] != rows["evidence", "all JDK labels", "without names"]
    assert "Calibration" in "".join(ElementTree.parse(folder / "curves.svg").getroot().itertext())
    assert "gold" in run("evaluate", folder / "gold.jsonl", *model, "--table", "served").stdout


@pytest.mark.parametrize(
    ("arguments", "message"), [("--table served", "need a GOLD file"), ("--curves notes.txt", ".svg or .png")]
)
def test_a_mistake_in_evaluate_is_explained(arguments, message):
    assert message in run("evaluate", *arguments.split()).stderr


def test_figures_count_silence_as_a_miss_and_a_false_equivalent_against_precision():
    answerable, without = Label("a.b.C", "equivalent", ("a",)), Label("a.d.E.F#g()", "none")
    outcomes = [
        Outcome(answerable, "a", "equivalent"),
        Outcome(answerable, "ba", "none"),
        Outcome(answerable, "bcdefgha"),
        Outcome(answerable, "bcdefghijka"),
        Outcome(answerable, ""),
        Outcome(without, "a", "equivalent"),
        Outcome(without, "a", "language"),
    ]
    assert figures(outcomes) == Figures(5, 20, 40, 60, 32.5, 50, 20, 28.6, declined=2, rightly_declined=50)
    assert {name: len(own) for name, own in by_package(outcomes, least_rows=5).items()} == {"a.b": 5, "others": 2}
    assert calibration([Outcome(answerable, apis, confidence=0.5) for apis in "abbb" * 5]) == [(0.5, 0.25)]
