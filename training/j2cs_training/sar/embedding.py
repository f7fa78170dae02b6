"""From one language's counts to a vector for each of its API families.

Types and members share one space, so that a single mapping, fitted to the seeds of both, serves both.
"""

from collections import Counter
from dataclasses import dataclass, field

import torch
from torch import Tensor
from torch.nn.functional import normalize

from j2cs.mapping.families import family
from j2cs_training.counts import MEMBER, TYPE, LanguageCounts
from j2cs_training.sar.geometry import normalised
from j2cs_training.sar.skipgram import Pairs, SkipGramSettings, skip_gram


@dataclass(frozen=True)
class EmbeddingSettings:
    skip_gram: SkipGramSettings = field(default_factory=SkipGramSettings)
    # The most used tokens serve as contexts. Between the two limits, those that have enough balanced uses do.
    least_contexts: int = 500
    most_contexts: int = 2000
    context_uses: float = 4
    least_uses: int = 2
    type_share: float = 0.35  # how much of its type's vector a member takes on


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """API families, most used first. A type counts as used wherever one of its members is."""

    families: list[str]
    is_type: list[bool]
    owners: Tensor  # the row of each family's type; a type's is its own
    token_rows: Tensor  # for each token, the row of its family, or -1
    token_owners: Tensor  # for each token of a member, the row of its type, or -1


def vocabulary(counts: LanguageCounts, separator: str, least_uses: int) -> Vocabulary:
    """`separator` stands between a type's id and its member's name."""
    kinds = counts.kinds.tolist()
    own = [family(token) if kind in (TYPE, MEMBER) else "" for token, kind in zip(counts.tokens, kinds, strict=True)]
    owners = [name.rpartition(separator)[0] if kind == MEMBER else "" for name, kind in zip(own, kinds, strict=True)]
    uses: Counter[str] = Counter()
    weights: dict[str, float] = {}
    for names in (own, owners):
        for name, count, weight in zip(names, counts.uses.tolist(), counts.balanced_uses.tolist(), strict=True):
            uses[name] += count
            weights[name] = weights.get(name, 0) + weight
    families = sorted((name for name in uses if name and uses[name] >= least_uses), key=lambda name: -weights[name])
    rows = {name: row for row, name in enumerate(families)}
    owner_of = {name: owner for name, owner in zip(own, owners, strict=True) if owner}
    return Vocabulary(
        families=families,
        is_type=[name not in owner_of for name in families],
        owners=torch.tensor([rows[owner_of.get(name, name)] for name in families], dtype=torch.long),
        token_rows=torch.tensor([rows.get(name, -1) for name in own], dtype=torch.long),
        token_owners=torch.tensor([rows.get(name, -1) for name in owners], dtype=torch.long),
    )


def family_pairs(counts: LanguageCounts, words: Vocabulary, settings: EmbeddingSettings) -> Pairs:
    """How often each family stands near each context. Contexts are single overloads, which say more than families."""
    width = max(settings.least_contexts, int((counts.balanced_uses >= settings.context_uses).sum()))
    width = min(width, settings.most_contexts, len(counts.tokens))
    centres, contexts, weights = (torch.from_numpy(array) for array in counts.pairs.symmetric())
    frequent = contexts < width
    centres, contexts, weights = centres[frequent], contexts[frequent].long(), weights[frequent]
    rows = torch.cat([words.token_rows[centres], words.token_owners[centres]])
    kept = rows >= 0
    cells, positions = torch.unique((rows * width + contexts.repeat(2))[kept], return_inverse=True)
    sums = torch.bincount(positions, weights.repeat(2)[kept])
    return Pairs(cells // width, cells % width, sums, (len(words.families), width))


def embed(pairs: Pairs, words: Vocabulary, settings: EmbeddingSettings, *, seed: int, device: torch.device) -> Tensor:
    return finished(skip_gram(pairs, settings.skip_gram, seed=seed, device=device), words, settings)


def finished(learned: Tensor, words: Vocabulary, settings: EmbeddingSettings) -> Tensor:
    vectors = normalised(learned)
    return normalize(vectors + settings.type_share * vectors[words.owners.to(vectors.device)])
