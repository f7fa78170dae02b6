import numpy as np
import pytest

from j2cs.errors import UserError
from j2cs.locations import shipped
from j2cs_training import counts as counts_module
from j2cs_training.corpus.manifest import read_manifest
from j2cs_training.corpus.sources import outermost
from j2cs_training.counts import MEMBER, TYPE, Cooccurrences, LanguageCounts, MinedCounts, Statistics


def random_counts(seed, size=700):
    random = np.random.default_rng(seed)

    def pairs():
        rows, columns = np.nonzero(np.triu(random.random((size, size)) < 0.01))
        return Cooccurrences.quantised(rows, columns, random.lognormal(0, 2, len(rows)))

    return LanguageCounts(
        tokens=[f"größe.Type#m{number}()" for number in range(size)],
        kinds=random.integers(0, 4, size, np.uint8),
        uses=random.integers(1, 2**40, size),
        balanced_uses=random.random(size, np.float32),
        repositories=random.integers(1, 99, size, np.int32),
        pairs=pairs(),
        statistics=Statistics(sources=seed, files=7, bytes=2**33),
    )


@pytest.fixture
def saved(tmp_path):
    MinedCounts(random_counts(1), random_counts(2)).save(tmp_path / "counts.npz")
    return tmp_path / "counts.npz"


def test_loading_gives_back_exactly_what_was_saved(saved):
    loaded = MinedCounts.load(saved)
    for found, expected in ((loaded.java, random_counts(1)), (loaded.csharp, random_counts(2))):
        assert (found.tokens, found.statistics) == (expected.tokens, expected.statistics)
        for name in ("kinds", "uses", "balanced_uses", "repositories"):
            np.testing.assert_array_equal(getattr(found, name), getattr(expected, name), strict=True)
        np.testing.assert_equal(found.pairs.symmetric(), expected.pairs.symmetric())


def test_equal_counts_give_an_equal_file(saved, tmp_path):
    MinedCounts.load(saved).save(tmp_path / "again")
    assert (tmp_path / "again").read_bytes() == saved.read_bytes()


def test_quantised_weights_stay_within_a_tenth():
    weights = np.geomspace(1e-4, 1e9, 500)
    pairs = Cooccurrences.quantised(np.zeros(500, int), np.arange(500), weights)
    np.testing.assert_allclose(pairs.weights, weights, rtol=0.1)


def test_the_symmetric_matrix_has_its_diagonal_once():
    pairs = Cooccurrences.quantised(np.array([1, 0]), np.array([1, 2]), np.array([4.0, 0.5]))
    assert sorted(zip(*pairs.symmetric(), strict=True)) == [(0, 2, 0.5), (1, 1, 4), (2, 0, 0.5)]


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda _: b"text", lambda good: good[:-99], lambda good: good[:900] + good[999:]]
)
def test_a_damaged_file_says_what_to_do(saved, damage):
    saved.write_bytes(damage(saved.read_bytes()))
    with pytest.raises(UserError, match=r"damaged.*--save-counts"):
        MinedCounts.load(saved)


def test_pickled_arrays_are_refused(tmp_path):
    np.savez(tmp_path / "counts.npz", format=np.array(counts_module.FORMAT, object))
    with pytest.raises(UserError, match="damaged"):
        MinedCounts.load(tmp_path / "counts.npz")


def test_another_format_is_named(saved, monkeypatch):
    monkeypatch.setattr(counts_module, "FORMAT", 99)
    with pytest.raises(UserError, match="reads format 99"):
        MinedCounts.load(saved)


def test_the_committed_counts_are_of_the_manifest_and_the_shipped_catalogs(bundle, tmp_path):
    assert shipped("counts.npz").stat().st_size < 15e6
    mined = MinedCounts.load(shipped("counts.npz"))
    sources = outermost([row.source for row in read_manifest(shipped("corpus.tsv"), tmp_path)])
    for language, counts, catalog in (("java", mined.java, bundle.java), ("csharp", mined.csharp, bundle.dotnet)):
        assert counts.statistics.sources == sum(source.language == language for source in sources)
        ids = {api.id for declaration in catalog for api in (declaration, *declaration.members)}
        ids |= {api.partition("(")[0] for api in ids if language == "java"}
        apis = {token for token, kind in zip(counts.tokens, counts.kinds, strict=True) if kind in (TYPE, MEMBER)}
        assert apis - ids == set()
