import pytest
import torch

from j2cs_training.sar.geometry import normalised, procrustes
from j2cs_training.sar.skipgram import Pairs, SkipGramSettings, skip_gram, subsampled

CPU = torch.device("cpu")
WORDS = 300
SETTINGS = SkipGramSettings(dimensions=16)


def corpus(seed):
    """Counts drawn afresh from the same hidden meanings, as two languages would give them."""
    meanings = torch.randn(WORDS, 12, generator=torch.Generator().manual_seed(0))
    counts = torch.poisson(20 * (0.25 * meanings @ meanings.T).exp(), torch.Generator().manual_seed(seed))
    return sparse(counts)


def sparse(counts):
    words, contexts = counts.nonzero().T
    return Pairs(words, contexts, counts[words, contexts], tuple(counts.shape))


@pytest.mark.parametrize(
    "device",
    ["cpu", pytest.param("cuda", marks=pytest.mark.skipif(not torch.cuda.is_available(), reason="needs CUDA"))],
)
def test_two_corpora_with_the_same_meanings_differ_by_a_rotation(device):
    source, target = (normalised(skip_gram(corpus(n), SETTINGS, seed=n, device=torch.device(device))) for n in (1, 2))
    nearest = (source @ procrustes(source[:50], target[:50]) @ target.T).argmax(1).cpu()
    assert (nearest == torch.arange(WORDS))[50:].float().mean() > 0.95


def test_the_seed_decides_the_vectors():
    first, again, other = (skip_gram(corpus(1), SETTINGS, seed=seed, device=CPU) for seed in (1, 1, 2))
    assert first.equal(again)
    assert not first.equal(other)


def test_a_word_without_contexts_does_no_harm():
    counts = torch.tensor([[0.0, 3, 0], [3, 1, 0], [0, 0, 0]])
    assert skip_gram(sparse(counts), SETTINGS, seed=0, device=CPU).isfinite().all()


def test_subsampling_thins_only_the_frequent():
    thinned = subsampled(sparse(torch.tensor([[96.0, 0], [0, 4]])), threshold=0.24)
    assert thinned.weights.tolist() == pytest.approx([24, 4])
