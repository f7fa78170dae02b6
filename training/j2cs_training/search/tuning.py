"""Word vectors for questions: the descriptions' own, drawn towards the APIs that answer the written questions."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Final, NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import embedding_bag, normalize

from j2cs.mapping.quantisation import Floats, quantised
from j2cs.mapping.ranking.arrays import Array
from j2cs.search.ranking.meanings import WordVectors
from j2cs.search.ranking.terms import is_minor, plain_words, stem

_LEAST_USES: Final = 3
_STEPS: Final = 130
_BATCH: Final = 256
_STRANGERS: Final = 1024  # APIs that answer no question, drawn afresh for each step
_LEARNING_RATE: Final = 0.005
_STIFFNESS: Final = 2.0  # how strongly the vectors are held to what they were
_TEMPERATURE: Final = 0.07
_PRIOR: Final = 5.0
_PARAPHRASES: Final = 0.5  # the weight of the loss that draws the questions of a topic together


class Asked(NamedTuple):
    stems: Sequence[str]
    answers: list[int]  # rows of the targets
    topic: int


def starting_words(
    documentation: Iterable[str], questions: Iterable[str], encode: Callable[[str], Floats]
) -> tuple[list[str], Floats]:
    """The stems, commonest first, and their vectors, which are the longer the rarer a stem is."""
    texts = Counter(documentation)
    uses = Counter(word for text in texts for word in set(plain_words(text)))
    asked = Counter(word for text in questions for word in plain_words(text))
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    for word in uses | asked:
        if stem(word):
            spellings[stem(word)][word] = uses[word] + asked[word]
    totals = {term: sum(uses[word] for word in words) for term, words in spellings.items()}
    kept = [term for term, words in spellings.items() if totals[term] >= _LEAST_USES or asked.keys() & words]
    kept.sort(key=lambda term: -sum(uses[word] + 20 * asked[word] for word in spellings[term]))
    vectors = [
        encode(" ".join(word for word, _ in spellings[term].most_common(2)))
        * (0.2 if is_minor(term) else 0.35 + 0.65 * 0.02 / (0.02 + totals[term] / len(texts)))
        for term in kept
    ]
    return ["", *kept], np.stack([np.zeros_like(vectors[0]), *vectors])


def tuned_words(
    vocabulary: list[str], start: Floats, asked: Sequence[Asked], targets: Floats, prior: Array, *, seed: int
) -> WordVectors:
    """`targets` has the vector of each API, and `prior` how widely it is used."""
    generator = torch.Generator().manual_seed(seed)
    numbers = {term: number for number, term in enumerate(vocabulary)}
    used, bags = torch.unique(_padded([[numbers[term] for term in each.stems] for each in asked]), return_inverse=True)
    answers = _padded([[row + 1 for row in each.answers] for each in asked]) - 1
    topics = torch.tensor([each.topic for each in asked])
    members = defaultdict(list)
    for row, each in enumerate(asked):
        members[each.topic].append(row)
    siblings = [[other for other in members[each.topic] if asked[other].stems != each.stems] for each in asked]
    counts, kin = torch.tensor(list(map(len, siblings))), _padded(siblings)
    base, vectors, bias = torch.from_numpy(start)[used], torch.from_numpy(targets), _PRIOR * torch.from_numpy(prior)
    change, gain = torch.zeros_like(base, requires_grad=True), torch.zeros(len(base), 1, requires_grad=True)
    groups = [{"params": [change], "weight_decay": _STIFFNESS}, {"params": [gain], "weight_decay": 0.1, "lr": 0.03}]
    optimiser = torch.optim.AdamW(groups, _LEARNING_RATE, eps=1e-3, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, _STEPS)
    for _ in range(_STEPS):
        batch = torch.randint(len(asked), (_BATCH,), generator=generator)
        others = kin[batch, (torch.rand(_BATCH, generator=generator) * counts[batch]).long()]
        words = (base + change) * gain.exp()
        own, paraphrases = (
            normalize(embedding_bag(bags[rows], words, mode="sum", padding_idx=0)) for rows in (batch, others)
        )
        drawn = answers[torch.randint(len(asked), (_STRANGERS,), generator=generator), 0]
        strangers = torch.randint(len(vectors), (_STRANGERS,), generator=generator)
        pool = torch.unique(torch.cat([answers[batch].flatten().clamp(min=0), drawn, strangers]))
        right = (answers[batch, :, None] == pool).any(dim=1)
        loss = _contrast(own @ vectors[pool].T / _TEMPERATURE + bias[pool], right)
        paired = counts[batch] > 0
        same = topics[batch][paired, None] == topics[others][paired]
        loss += _PARAPHRASES * _contrast(own[paired] @ paraphrases[paired].T / _TEMPERATURE, same)
        optimiser.zero_grad()
        (loss / _BATCH).backward()  # type: ignore[no-untyped-call]
        optimiser.step()
        schedule.step()
    tuned = start.copy()
    tuned[used[used > 0]] = ((base + change) * gain.exp()).detach()[used > 0].numpy()
    return WordVectors("\n".join(vocabulary), quantised(tuned), np.linalg.norm(tuned, axis=1).astype(np.float16))


def _contrast(scores: Tensor, right: Tensor) -> Tensor:
    return (scores.logsumexp(-1) - scores.masked_fill(~right, -1e4).logsumexp(-1)).sum()


def _padded(rows: Sequence[list[int]]) -> Tensor:
    width = max(1, *map(len, rows))
    return torch.tensor([row + [0] * (width - len(row)) for row in rows])
