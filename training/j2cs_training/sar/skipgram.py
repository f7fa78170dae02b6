"""Skip-gram with negative sampling, trained on co-occurrence counts.

Summed over a corpus, word2vec's objective depends on the counts n alone:

    sum over w, c of   n(w, c) log sigmoid(w.c)  +  negatives * n(w) * noise(c) * log sigmoid(-w.c)

So no negative needs sampling: one matrix product scores a block of words against every context, and the time depends
on the vocabulary rather than on the corpus. A step follows the whole gradient, so the size of a block is only a matter
of speed and memory, and every device computes the same thing.
"""

import math
from dataclasses import dataclass

import torch
from torch import Tensor

from j2cs_training.sar.device import rows_at_once

_NOISE_POWER = 0.75
_POWER_ITERATIONS = 2
_MOMENTUM, _SQUARES_MOMENTUM = 0.5, 0.9
_CONTEXT_DOUBT = 3


@dataclass(frozen=True)
class SkipGramSettings:
    dimensions: int = 128
    negatives: float = 1
    subsampling: float = 1e-2
    epochs: int = 10
    learning_rate: float = 0.05
    decay: float = 1e-5  # an L2 penalty, as a share of all counts: rare words must not memorise their few contexts


@dataclass(frozen=True)
class Pairs:
    """The filled cells of a words-by-contexts matrix, each once, in row-major order."""

    words: Tensor
    contexts: Tensor
    weights: Tensor
    shape: tuple[int, int]


@dataclass(frozen=True)
class _Block:
    rows: slice
    cells: Tensor  # the filled ones, in the block's flattened matrix
    odds: Tensor  # for each, its count over the number of negatives to expect there


@dataclass(frozen=True)
class _Objective:
    blocks: list[_Block]
    word_totals: Tensor  # these three are columns
    context_totals: Tensor
    noise: Tensor
    decay: float


def skip_gram(pairs: Pairs, settings: SkipGramSettings, *, seed: int, device: torch.device) -> Tensor:
    """A vector for each word."""
    objective = _objective(subsampled(pairs, settings.subsampling), settings, device)
    vectors = _start(objective, settings, torch.Generator().manual_seed(seed))
    # Adam, written out: the first use of torch.optim takes longer than all of this on a small corpus.
    mean, square = torch.zeros_like(vectors), torch.zeros_like(vectors)
    for step in range(1, settings.epochs + 1):
        gradient = _gradient(objective, vectors)
        mean.lerp_(gradient, (1 - _MOMENTUM) / (1 - _MOMENTUM**step))
        square.lerp_(gradient.square_(), (1 - _SQUARES_MOMENTUM) / (1 - _SQUARES_MOMENTUM**step))
        # Rare words have short vectors, so the last steps must be very small.
        rate = settings.learning_rate * (1 - (step - 1) / settings.epochs) ** 2
        vectors.addcdiv_(mean, square.sqrt().add_(1e-8), value=-rate)
    return vectors[: pairs.shape[0]]


def subsampled(pairs: Pairs, threshold: float) -> Pairs:
    """The counts to expect after word2vec drops tokens whose share of the corpus is above the threshold."""

    def kept(tokens: Tensor, size: int) -> Tensor:
        totals = _totals(tokens, pairs.weights, size)
        return (threshold * totals.sum() / totals).sqrt().clamp(max=1)[tokens]

    weights = pairs.weights * kept(pairs.words, pairs.shape[0]) * kept(pairs.contexts, pairs.shape[1])
    return Pairs(pairs.words, pairs.contexts, weights, pairs.shape)


def _totals(tokens: Tensor, weights: Tensor, size: int) -> Tensor:
    return torch.bincount(tokens, weights.double(), size).float()


def _objective(pairs: Pairs, settings: SkipGramSettings, device: torch.device) -> _Objective:
    height, width = pairs.shape
    words, contexts = _totals(pairs.words, pairs.weights, height), _totals(pairs.contexts, pairs.weights, width)
    noise = contexts**_NOISE_POWER
    noise *= settings.negatives / noise.sum()
    odds = (pairs.weights / (words[pairs.words] * noise[pairs.contexts])).to(device)
    size = rows_at_once(width, device)
    cells = (pairs.words % size * width + pairs.contexts).to(device)
    starts = range(0, height, size)
    filled = torch.bincount(pairs.words // size, minlength=len(starts)).tolist()
    parts = zip(starts, torch.split(cells, filled), torch.split(odds, filled), strict=True)
    return _Objective(
        blocks=[_Block(slice(start, min(start + size, height)), *part) for start, *part in parts],
        word_totals=words[:, None].to(device),
        context_totals=contexts[:, None].to(device),
        noise=noise[:, None].to(device),
        decay=settings.decay * words.sum().item(),
    )


def _start(objective: _Objective, settings: SkipGramSettings, random: torch.Generator) -> Tensor:
    """The words' vectors above the contexts', from a randomised SVD that takes them most of the way.

    The best scores are the logarithms of the odds (Levy and Goldberg, 2014). Random numbers and the small
    factorisations come from the CPU, so that every device starts from the same point.
    """
    device, height, width = objective.noise.device, len(objective.word_totals), len(objective.noise)
    # The penalty keeps the vectors of rare tokens short, so they start short.
    word_trust = (objective.word_totals / (objective.word_totals + objective.decay)).sqrt()
    context_trust = (objective.context_totals / (objective.context_totals + _CONTEXT_DOUBT * objective.decay)).sqrt()

    def scores(block: _Block) -> Tensor:
        matrix = torch.zeros(block.rows.stop - block.rows.start, width, device=device)
        matrix.view(-1)[block.cells] = block.odds.log1p()
        return matrix

    basis = torch.randn(width, min(settings.dimensions - 1, height, width), generator=random)
    for _ in range(_POWER_ITERATIONS):
        weighted, product = basis.to(device) * context_trust, torch.zeros(basis.shape, device=device)
        for block in objective.blocks:
            matrix = scores(block)
            product.addmm_(matrix.T, (matrix @ weighted).mul_(word_trust[block.rows].square()))
        basis = torch.linalg.qr((product * context_trust).cpu()).Q
    contexts = basis.to(device) * context_trust
    words = torch.cat([scores(block) @ contexts for block in objective.blocks]) * word_trust
    squares, rotation = torch.linalg.eigh((words.T @ words).cpu())
    roots = squares.clamp(min=1e-6) ** 0.25
    factors = [words @ (rotation / roots).to(device) * word_trust, contexts @ (rotation * roots).to(device)]
    vectors = torch.zeros(height + width, settings.dimensions, device=device)
    vectors[:, 1 : 1 + len(roots)] = torch.cat(factors)
    # Most pairs never occur. One dimension starts out saying so, which would otherwise take many epochs to learn.
    vectors[:height, 0], vectors[height:, 0] = 1, -1 - math.log(settings.negatives)
    return vectors


def _gradient(objective: _Objective, vectors: Tensor) -> Tensor:
    """The number of negatives in a cell is a product, whose factors scale the vectors instead of the large matrix."""
    sizes = [len(objective.word_totals), len(objective.noise)]
    scales = torch.cat([objective.word_totals, objective.noise])
    words, contexts = torch.split(vectors, sizes)
    scaled_words, scaled_contexts = torch.split(vectors * scales, sizes)
    gradient = torch.zeros_like(vectors)
    of_words, of_contexts = torch.split(gradient, sizes)
    for block in objective.blocks:
        slopes = (words[block.rows] @ contexts.T).sigmoid_()
        chances = slopes.take(block.cells)
        slopes.view(-1)[block.cells] = chances + block.odds * (chances - 1)
        of_words[block.rows].addmm_(slopes, scaled_contexts)
        of_contexts.addmm_(slopes.T, scaled_words[block.rows])
    return gradient.mul_(scales).add_(vectors, alpha=objective.decay)
