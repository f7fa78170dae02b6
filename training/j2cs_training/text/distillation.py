"""Learns one vector for each word, so that a text's words add up to the vector that the teacher gave it."""

import re
import string
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy, embedding_bag, normalize

from j2cs.mapping.encoder import CONTINUATION, pieces_of, words_of
from j2cs_training.text.texts import Description

_READABLE = re.compile(rf"({CONTINUATION})?[a-z]+")


@dataclass(frozen=True)
class DistillationSettings:
    least_uses: int = 3  # of a word in the documentation
    general_pieces: int = 10_000  # the teacher's commonest, for the words that questions use and documentation lacks
    epochs: int = 8
    batch: int = 1024
    learning_rate: float = 0.01
    contrast: float = 1.0  # the weight of the loss that tells the texts of a batch apart
    temperature: float = 0.07


def choose_pieces(
    descriptions: Iterable[Description], general: Iterable[str], settings: DistillationSettings
) -> list[str]:
    uses = Counter(word for description in descriptions for word in words_of(description.text))
    frequent = [word for word, count in uses.items() if count >= settings.least_uses]
    common = [piece for piece in general if _READABLE.fullmatch(piece)][: settings.general_pieces]
    characters = [
        mark + character for mark in ("", CONTINUATION) for character in string.ascii_lowercase + string.digits
    ]
    return sorted({*frequent, *common, *characters})


def distil(
    pieces: Sequence[str],
    start: Tensor,
    descriptions: Sequence[Description],
    targets: Tensor,
    settings: DistillationSettings,
    *,
    seed: int,
) -> Tensor:
    """`start` has the teacher's unit vector for each piece alone, which a piece keeps if no description uses it."""
    generator = torch.Generator().manual_seed(seed)
    rows = {piece: row for row, piece in enumerate(pieces)}
    forms = [_forms(description, rows) for description in descriptions]
    vectors = (start * _rarity([whole for whole, *_ in forms], len(pieces))[:, None]).requires_grad_()
    batches = [
        batch
        for _ in range(settings.epochs)
        for batch in torch.split(torch.randperm(len(forms), generator=generator), settings.batch)
    ]
    optimiser = torch.optim.Adam([vectors], settings.learning_rate, eps=1e-5, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, len(batches))
    for batch in batches:
        chosen = torch.randint(len(forms[0]), batch.shape, generator=generator)
        texts = [forms[row][form] for row, form in zip(batch.tolist(), chosen.tolist(), strict=True)]
        cosines = _encoded(texts, vectors) @ targets[batch].T
        contrast = cross_entropy(cosines / settings.temperature, torch.arange(len(batch)))
        optimiser.zero_grad()
        (settings.contrast * contrast - cosines.diagonal().mean()).backward()  # type: ignore[no-untyped-call]
        optimiser.step()
        schedule.step()
    return vectors.detach()


def _forms(description: Description, rows: dict[str, int]) -> tuple[list[int], ...]:
    """Later texts are a name with its documentation, a name alone, or a sentence alone as in a question."""
    name, sentence = ([rows[piece] for piece in pieces_of(text, rows)] for text in description)
    return name + sentence, name, sentence or name


def _rarity(texts: Sequence[list[int]], piece_count: int) -> Tensor:
    """From 1 for a rare piece down to nearly 0 for `the`."""
    uses = torch.bincount(torch.tensor([row for text in texts for row in set(text)]), minlength=piece_count)
    return 0.05 / (0.05 + uses / len(texts))


def _encoded(texts: Sequence[list[int]], vectors: Tensor) -> Tensor:
    offsets = torch.tensor([0, *map(len, texts[:-1])]).cumsum(0)
    rows = torch.tensor(list(chain.from_iterable(texts)), dtype=torch.long)
    return normalize(embedding_bag(rows, vectors, offsets, mode="sum"))
