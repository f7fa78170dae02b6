import numpy as np
import pytest

from j2cs.errors import UserError
from j2cs.mapping.bundle import Bundle, write_bundle
from j2cs.mapping.descriptions import (
    DOTNET_TEXT,
    ENCODER,
    JAVA_TEXT,
    PARTS,
    Descriptions,
    dotnet_part,
    encoder_part,
    java_part,
)
from j2cs.mapping.encoder import name_text, pieces_of, words_of
from j2cs.mapping.quantisation import dequantised, quantised, unit

VECTORS = unit(np.random.default_rng(0).standard_normal((500, 64)))
JAVA = ["a.Barn", "a.Barn#open()", "a.Mill#turn()", "a.Barn#open(int)", "a.Barn#opened()", "a.Barn#DOORS"]
DOTNET = [f"Farm.Api{row}" for row in range(len(VECTORS))]
TYPES = 40
PIECES = ["barn", "open", "new", "##ing"]


def load(folder, **changed):
    parts = {
        JAVA_TEXT: java_part(JAVA, VECTORS[: len(JAVA)]),
        DOTNET_TEXT: dotnet_part(DOTNET, TYPES, VECTORS),
        ENCODER: encoder_part(PIECES, VECTORS[:4] * [[1], [3], [1], [1]]),
    }
    write_bundle(folder / "model.j2cs", {}, parts | changed)
    return Descriptions(Bundle(folder / "model.j2cs"))


@pytest.fixture(scope="module")
def descriptions(tmp_path_factory):
    return load(tmp_path_factory.mktemp("model"))


def test_quantising_keeps_directions():
    assert (dequantised(quantised(7 * VECTORS)) * VECTORS).sum(axis=1).mean() > 0.98


def test_each_java_id_has_its_vector_and_a_family_has_the_mean(descriptions):
    for api, vector in zip(JAVA, VECTORS, strict=False):
        assert descriptions.java_vector(api) @ vector > 0.95
    mean = descriptions.java_vector("a.Barn#open")
    assert mean.dtype == np.float32
    assert mean @ unit(VECTORS[1] + VECTORS[3]) == pytest.approx(1, abs=0.05)
    assert (descriptions.java_vector("a.Barn#open(long)") == mean).all()


def test_a_type_lists_its_members(descriptions):
    names, vectors = descriptions.java_members("a.Barn")
    assert names == ["open", "open", "opened", "DOORS"]
    assert ((vectors * VECTORS[[1, 3, 4, 5]]).sum(axis=1) > 0.95).all()
    assert descriptions.java_members("a.Shed")[1].shape == (0, 64)


@pytest.mark.parametrize("java_id", ["", "a.Shed", "a.Mill", "a.Barn#", "a.Barn#ope", "a.Barn#shut()"])
def test_an_unknown_id_has_none(descriptions, java_id):
    assert descriptions.java_vector(java_id) is None


@pytest.mark.parametrize("types", [True, False])
def test_the_index_agrees_with_a_full_scan(descriptions, types):
    rows = np.arange(TYPES) if types else np.arange(TYPES, len(DOTNET))
    for query in unit(np.random.default_rng(1).standard_normal((20, 64))):
        cosines = descriptions.dotnet_vectors(rows) @ query
        found = descriptions.nearest(query, 10, types)
        assert [neighbour.family for neighbour in found[:3]] == [DOTNET[row] for row in rows[np.argsort(-cosines)[:3]]]
        assert found[0].score == pytest.approx(cosines.max(), abs=1e-5)


def test_asking_for_too_many_or_none(descriptions):
    assert len(descriptions.nearest(VECTORS[0], 1000, types=True)) == TYPES
    assert descriptions.nearest(VECTORS[0], 0, types=True) == []
    assert descriptions.dotnet_vectors([]).shape == (0, 64)


def test_text_is_the_weighted_sum_of_its_pieces(descriptions):
    assert descriptions.encode("Opening BARN!") @ unit(VECTORS[0] + 3 * VECTORS[1] + VECTORS[3]) > 0.95
    assert (descriptions.encode_name("open.Barn#<init>(int)") == descriptions.encode("new barn")).all()


@pytest.mark.parametrize("text", ["", " ?! ", "牛小屋", "\ud800"])
def test_unreadable_text_is_near_nothing(descriptions, text):
    assert descriptions.nearest(descriptions.encode(text), 5, types=False) == []


def test_identifiers_are_taken_apart():
    assert words_of("IList.AddRange, getURLPath MAX_VALUE isNaN IOException utf8") == (
        ["list", "add", "range", "get", "url", "path", "max", "value", "is", "nan", "io", "exception", "utf", "8"]
    )
    assert name_text("Map.Entry", "getKey") == "map entry get key"
    assert name_text("IDictionary`2", "#ctor") == name_text("Dictionary", "<init>") == "new dictionary"
    assert list(pieces_of("opening ing", {"op", "open", "##ing"})) == ["open", "##ing"]


@pytest.mark.parametrize("part", PARTS)
def test_a_damaged_part_is_named(tmp_path, part):
    with pytest.raises(UserError, match=f"{part} cannot be read"):
        load(tmp_path, **{part: b"\x81junk"}).warm()
