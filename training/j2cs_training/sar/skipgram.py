"""Skip-gram with negative sampling, trained on co-occurrence counts.

Summed over a corpus, word2vec's objective depends on the counts n alone:

    sum over w, c of   n(w, c) log sigmoid(w.c)  +  negatives * n(w) * noise(c) * log sigmoid(-w.c)

So no negative needs sampling: one matrix product scores a block of words against every context, and the time depends
on the vocabulary rather than on the corpus.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import torch
from torch import Tensor

_BLOCK = 256
_NOISE_POWER = 0.75


@dataclass(frozen=True)
class SkipGramSettings:
    dimensions: int = 128
    negatives: float = 1
    subsampling: float = 1e-2
    epochs: int = 30
    learning_rate: float = 0.15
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
    words: Tensor
    cells: Tensor  # into the block's flattened scores
    weights: Tensor
    totals: Tensor


def skip_gram(pairs: Pairs, settings: SkipGramSettings, *, seed: int, device: torch.device) -> Tensor:
    """A vector for each word. Random numbers come from the CPU, so every device starts from the same point."""
    random = torch.Generator().manual_seed(seed)
    pairs = subsampled(pairs, settings.subsampling)
    noise = _totals(pairs.contexts, pairs.weights, pairs.shape[1]) ** _NOISE_POWER
    noise = (noise * settings.negatives / noise.sum()).to(device)
    blocks = list(_blocks(pairs, random, device))
    decay = settings.decay * pairs.weights.double().sum().item()
    words, contexts = ((0.1 * torch.randn(n, settings.dimensions, generator=random)).to(device) for n in pairs.shape)
    # Most pairs never occur. One dimension starts out saying so, which would otherwise take many epochs to learn.
    words[:, 0], contexts[:, 0] = 1, -1 - math.log(settings.negatives)
    word_blocks = [words[block.words] for block in blocks]
    # Adam passes over a tensor without a gradient, so each step moves one block of words and all contexts.
    groups = [{"params": word_blocks, "betas": (0.5, 0.9)}, {"params": [contexts], "betas": (0.9, 0.99)}]
    optimiser = torch.optim.Adam(groups, fused=True)
    for epoch in range(settings.epochs):
        # Rare words have short vectors, so the last steps must be very small.
        rate = settings.learning_rate * (1 - epoch / settings.epochs) ** 2
        optimiser.param_groups[0]["lr"], optimiser.param_groups[1]["lr"] = rate, rate / len(blocks) ** 0.5
        for block, vectors in zip(blocks, word_blocks, strict=True):
            slopes = _slopes(vectors @ contexts.T, block, noise)
            vectors.grad = torch.addmm(vectors, slopes, contexts, beta=decay)
            contexts.grad = torch.addmm(contexts, slopes.T, vectors, beta=decay / len(blocks))
            optimiser.step()
            optimiser.zero_grad()
    words[torch.cat([block.words for block in blocks])] = torch.cat(word_blocks)
    return words


def subsampled(pairs: Pairs, threshold: float) -> Pairs:
    """The counts to expect after word2vec drops tokens whose share of the corpus is above the threshold."""

    def kept(tokens: Tensor, size: int) -> Tensor:
        totals = _totals(tokens, pairs.weights, size)
        return (threshold * totals.sum() / totals).sqrt().clamp(max=1)[tokens]

    weights = pairs.weights * kept(pairs.words, pairs.shape[0]) * kept(pairs.contexts, pairs.shape[1])
    return Pairs(pairs.words, pairs.contexts, weights, pairs.shape)


def _totals(tokens: Tensor, weights: Tensor, size: int) -> Tensor:
    return torch.bincount(tokens, weights.double(), size).float()


def _blocks(pairs: Pairs, random: torch.Generator, device: torch.device) -> Iterator[_Block]:
    totals = _totals(pairs.words, pairs.weights, pairs.shape[0])
    order = torch.randperm(pairs.shape[0], generator=random)
    cells, moved = (order.argsort()[pairs.words] * pairs.shape[1] + pairs.contexts).sort()
    block_cells = _BLOCK * pairs.shape[1]
    groups = torch.split(order, _BLOCK)
    sizes = torch.bincount(cells // block_cells, minlength=len(groups)).tolist()
    parts = zip(groups, torch.split(cells, sizes), torch.split(pairs.weights[moved], sizes), strict=True)
    for words, filled, weights in parts:
        yield _Block(*(tensor.to(device) for tensor in (words, filled % block_cells, weights, totals[words])))


def _slopes(scores: Tensor, block: _Block, noise: Tensor) -> Tensor:
    """The derivative of the loss by each score. It overwrites the scores."""
    chances = scores.sigmoid_()
    attraction = block.weights * (chances.view(-1)[block.cells] - 1)
    slopes = chances.mul_(noise).mul_(block.totals[:, None])
    slopes.view(-1).index_add_(0, block.cells, attraction)
    return slopes
