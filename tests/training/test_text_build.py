"""Trains on a JDK and an SDK of a few lines, with a stand-in for the pretrained encoder."""

import zipfile
import zlib

import numpy as np
import pytest

from j2cs.catalog.declarations import PUBLIC, Member, TypeDeclaration, TypeRef
from j2cs.catalog.store import Catalog, encode_catalog
from j2cs.errors import UserError
from j2cs.mapping.bundle import Bundle, write_bundle
from j2cs.mapping.descriptions import PARTS, Descriptions
from j2cs.mapping.encoder import words_of
from j2cs_training.catalogs.java import build_java_catalog, exported_classes
from j2cs_training.ranking.labels import Label
from j2cs_training.text import build
from j2cs_training.text.build import TextSettings, build_text_parts
from j2cs_training.text.distillation import DistillationSettings
from j2cs_training.text.javadoc import java_sentences
from j2cs_training.text.projection import ProjectionSettings
from j2cs_training.text.retrieval import hit_rates
from j2cs_training.text.teacher import encode_cached

SOURCES = {
    "module-info": "module java.base {\n exports java.lang; }",
    "java/lang/Object": "package java.lang; public class Object {}",
    "java/lang/Shelter": """package java.lang;
        public interface Shelter { /** Sweeps straw off floors. */ void tidy(); }""",
    "java/lang/Hidden": "package java.lang; class Hidden { /** Counts tiles on roofs. */ public int tiles; }",
    "java/lang/Barn": """package java.lang;
        /** Houses cattle in winter. */
        public class Barn extends Hidden implements Shelter {
            /** {@inheritDoc} */ public void tidy() {}
            /** Unlocks one heavy door. */
            // not documentation
            @Deprecated public void open(int door) {}
            /// Lifts every
            /// glass window.
            public void open() {}
            /* not documentation */ public void moo() {}
        }""",
}
SUMMARIES = {
    "Farm.Stable": "Houses cattle in winter.",
    "Farm.Mill": "Grinds grain into flour.",
    "Farm.Stable.Clean": "Sweeps straw off floors.",
    "Farm.Stable.Enter(System.Int32)": "Unlocks one heavy door.",
    "Farm.Stable.Air": "Lifts every glass window.",
    "Farm.Mill.Turn": "Spins sails when wind blows.",
}
SETTINGS = TextSettings(
    ProjectionSettings(dimensions=64, steps=40, batch=4, learning_rate=0.01),
    DistillationSettings(least_uses=1, epochs=30),
)


class BagOfWords:
    name = "bag"
    vocabulary = ("[CLS]", "tractor", "##s")

    def __init__(self):
        self.seen = []

    def encode(self, texts):
        self.seen += texts
        sums = np.array([sum(map(self.word, words_of(text))) for text in texts])
        return sums / np.linalg.norm(sums, axis=1, keepdims=True)

    def word(self, word):
        return np.random.default_rng(zlib.crc32(word.encode())).standard_normal(128)


@pytest.fixture(scope="module")
def platforms(tmp_path_factory):
    jdk, sdk = tmp_path_factory.mktemp("jdk"), tmp_path_factory.mktemp("sdk")
    (jdk / "lib").mkdir()
    with zipfile.ZipFile(jdk / "lib/src.zip", "w") as archive:
        for name, source in SOURCES.items():
            archive.writestr(f"java.base/{name}.java", source)
    folder = sdk / "packs/Microsoft.NETCore.App.Ref/10.0.0/ref/net10.0"
    folder.mkdir(parents=True)
    (folder / "System.Runtime.dll").touch()
    members = "".join(f'<member name="M:{api}"><summary>{text}</summary></member>' for api, text in SUMMARIES.items())
    (folder / "Farm.xml").write_text(f"<doc><members>{members}</members></doc>")
    dotnet = Catalog(encode_catalog(map(dotnet_type, ("Farm.Stable", "Farm.Mill"))))
    return jdk, sdk, Catalog(encode_catalog(build_java_catalog(jdk))), dotnet


def dotnet_type(owner):
    names = {api: api.partition("(")[0].rpartition(".")[2] for api in SUMMARIES if api.startswith(f"{owner}.")}
    members = tuple(Member(api, owner, name, "method", PUBLIC, TypeRef("System.Void")) for api, name in names.items())
    return TypeDeclaration(owner, "Farm", "class", PUBLIC, members=members)


def train(platforms, pairs=()):
    return build_text_parts(*platforms, pairs, teacher=BagOfWords(), settings=SETTINGS)


def load(parts, folder):
    write_bundle(folder / "model.j2cs", {}, parts)
    return Descriptions(Bundle(folder / "model.j2cs"))


def best(descriptions, java_id):
    return descriptions.nearest(descriptions.java_vector(java_id), 1, types="#" not in java_id)[0].family


def test_sentences_are_found_and_inherited(platforms):
    jdk, _, java, _ = platforms
    assert java_sentences((symbol for _, symbol in exported_classes(jdk)), java) == {
        "java.lang.Barn": "Houses cattle in winter.",
        "java.lang.Barn#open(int)": "Unlocks one heavy door.",
        "java.lang.Barn#open()": "Lifts every glass window.",
        "java.lang.Barn#tidy()": "Sweeps straw off floors.",
        "java.lang.Barn#tiles": "Counts tiles on roofs.",
        "java.lang.Shelter#tidy()": "Sweeps straw off floors.",
    }


def test_apis_that_are_described_alike_meet(platforms, tmp_path):
    descriptions = load(train(platforms), tmp_path)
    assert best(descriptions, "java.lang.Barn") == "Farm.Stable"
    assert best(descriptions, "java.lang.Barn#tidy()") == "Farm.Stable.Clean"
    assert best(descriptions, "java.lang.Barn#open(int)") == "Farm.Stable.Enter"
    assert best(descriptions, "java.lang.Barn#open()") == "Farm.Stable.Air"
    assert descriptions.java_vector("java.lang.Barn#moo()") is not None
    assert descriptions.nearest(descriptions.encode("wind and sails?"), 1, types=False)[0].family == "Farm.Mill.Turn"
    assert descriptions.encode("tractors") @ descriptions.encode("tractor") > 0.5


def test_a_port_pair_draws_its_apis_together(platforms, tmp_path):
    pairs = [("java.lang.Barn#moo()", "Farm.Mill.Turn", 3), ("acme.Gone#x()", "Farm.Gone.X", 9)]
    assert best(load(train(platforms), tmp_path), "java.lang.Barn#moo()") != "Farm.Mill.Turn"
    assert best(load(train(platforms, pairs), tmp_path), "java.lang.Barn#moo()") == "Farm.Mill.Turn"


def test_retrieval_counts_an_api_without_a_vector_as_a_miss(platforms, tmp_path):
    descriptions = load(train(platforms), tmp_path)
    labels = [
        Label("java.lang.Barn", "equivalent", ("Farm.Stable",)),
        Label("java.lang.Barn#tidy()", "equivalent", ("Farm.Mill.Turn",)),
        Label("java.lang.Barn#open()", "equivalent", ("Farm.Stable.Air",)),
        Label("acme.Gone#x()", "equivalent", ("Farm.Mill.Turn",)),
        Label("java.lang.Barn#moo()", "none"),
    ]
    assert hit_rates(descriptions, labels, descriptions.java_vector) == [0.5, 0.75, 0.75]


def test_training_repeats_and_ships_no_sentence(platforms):
    parts = train(platforms)
    assert parts == train(platforms)
    assert not any(b"heavy door" in part for part in parts.values())


@pytest.mark.parametrize("missing", ["jdk", "sdk", "extra"])
def test_the_default_parts_serve_when_something_is_missing(platforms, tmp_path, monkeypatch, missing):
    default = {part: part.encode() for part in PARTS}
    write_bundle(tmp_path / "default.j2cs", {}, default)
    monkeypatch.setattr(build, "Bundle", lambda: Bundle(tmp_path / "default.j2cs"))
    monkeypatch.setattr(build, "is_installed", lambda: missing != "extra")
    jdk, sdk, java, dotnet = platforms
    said = []
    arguments = None if missing == "jdk" else jdk, None if missing == "sdk" else sdk, java, dotnet
    assert build_text_parts(*arguments, progress=said.append) == default
    assert "default model" in said[0]


def test_a_text_is_encoded_once_and_a_damaged_cache_is_named(tmp_path):
    teacher = BagOfWords()
    first = encode_cached(teacher, ["hay", "oats", "hay"], tmp_path, print)
    second = encode_cached(teacher, ["rye", "oats"], tmp_path, print)
    assert teacher.seen == ["hay", "oats", "rye"]
    assert (first[0] == first[2]).all() and (first[1] == second[1]).all()
    (tmp_path / "bag.sqlite").write_bytes(b"junk" * 100)
    with pytest.raises(UserError, match=r"bag\.sqlite"):
        encode_cached(teacher, ["hay"], tmp_path, print)
