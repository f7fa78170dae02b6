import pytest
import torch

from j2cs_training.sar import skipgram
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


def test_two_corpora_with_the_same_meanings_differ_by_a_rotation():
    source, target = (normalised(skip_gram(corpus(n), SETTINGS, seed=n, device=CPU)) for n in (1, 2))
    nearest = (source @ procrustes(source[:50], target[:50]) @ target.T).argmax(1)
    assert (nearest == torch.arange(WORDS))[50:].float().mean() > 0.95


def test_the_gradient_is_that_of_word2vecs_objective(monkeypatch):
    monkeypatch.setattr(skipgram, "rows_at_once", lambda *_: 7)
    random = torch.Generator().manual_seed(0)
    counts = torch.poisson(torch.full((20, 9), 0.7), random)
    vectors = torch.randn(29, 4, generator=random, requires_grad=True)
    scores, noise = vectors[:20] @ vectors[20:].T, counts.sum(0) ** 0.75
    negatives = 3 * counts.sum(1, keepdim=True) * noise / noise.sum()
    likelihood = counts * scores.sigmoid().log() + negatives * (-scores).sigmoid().log()
    (0.01 * counts.sum() * vectors.square().sum() / 2 - likelihood.sum()).backward()
    objective = skipgram._objective(sparse(counts), SkipGramSettings(negatives=3, decay=0.01), CPU)
    torch.testing.assert_close(skipgram._gradient(objective, vectors.detach()), vectors.grad, atol=1e-4, rtol=1e-4)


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
