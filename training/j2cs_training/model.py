"""From catalogs and mined counts to the parts of a model bundle."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from typing import Any

import numpy as np
import torch
from torch import Tensor

from j2cs.catalog.store import Catalog
from j2cs.errors import UserError
from j2cs.mapping.bundle import DOTNET_CATALOG, JAVA_CATALOG
from j2cs.mapping.families import family
from j2cs.mapping.usage import DOTNET_USAGE, JAVA_USAGE, encode_usage
from j2cs.mapping.vectors import AlignedVectors, Space
from j2cs_training.counts import MEMBER, TYPE, LanguageCounts, MinedCounts
from j2cs_training.sar.alignment import AlignmentSettings, align
from j2cs_training.sar.device import choose_device
from j2cs_training.sar.embedding import EmbeddingSettings, Vocabulary, embed, family_pairs, vocabulary
from j2cs_training.sar.geometry import hubness
from j2cs_training.sar.seeds import name_matches

_LEAST_SEEDS = 3
_LEAST_PORTS = 2  # that agree on a pair, for it to be a seed


def build_model(
    java: Catalog,
    dotnet: Catalog,
    counts: MinedCounts,
    port_pairs: Sequence[tuple[str, str, int]] = (),
    *,
    seed: int,
    device: str,
    progress: Callable[[str], None],
) -> tuple[dict[str, Any], dict[str, bytes]]:
    """The description, and the parts that hold the catalogs and usage. A pair has the number of its ports."""
    processor = choose_device(device)
    embedding, alignment = EmbeddingSettings(), AlignmentSettings()
    java_words = vocabulary(counts.java, "#", embedding.least_uses)
    dotnet_words = vocabulary(counts.csharp, ".", embedding.least_uses)
    seeds = name_matches(java_words.families, dotnet_words.families, dotnet_words.is_type)
    if len(seeds) < _LEAST_SEEDS:
        raise UserError(
            f"The corpus is too small. Training needs at least {_LEAST_SEEDS} APIs that have the same name in both "
            f"languages, such as Math.max, each used {embedding.least_uses} times or more on both sides. It has "
            f"{len(seeds)}, among {len(java_words.families)} Java and {len(dotnet_words.families)} .NET APIs. "
            "Add more sources."
        )

    def learn(language: str, mined: LanguageCounts, words: Vocabulary) -> Tensor:
        pairs = family_pairs(mined, words, embedding)
        if not len(pairs.weights):
            raise UserError(f"The corpus is too small: no {language} function uses two APIs. Add more sources.")
        progress(f"Learning vectors for {len(words.families):,} {language} APIs on {processor.type}")
        return embed(pairs, words, embedding, seed=seed, device=processor)

    source, target = learn("Java", counts.java, java_words), learn("C#", counts.csharp, dotnet_words)
    seeds = _with_port_pairs(seeds, java_words, dotnet_words, port_pairs)
    progress(f"Aligning them from {len(seeds):,} seeds")
    mapping = align(source, target, seeds, "S+A+R", alignment, seed=seed)
    description = {
        "seed": seed,
        "device": processor.type,
        "embedding": asdict(embedding),
        "alignment": asdict(alignment),
        "seeds": len(seeds),
        "vectors": {"java": len(source), "dotnet": len(target)},
        "corpus": {"java": asdict(counts.java.statistics), "csharp": asdict(counts.csharp.statistics)},
    }
    return description, {
        JAVA_CATALOG: java.encoded,
        DOTNET_CATALOG: dotnet.encoded,
        JAVA_USAGE: _usage(counts.java),
        DOTNET_USAGE: _usage(counts.csharp),
        **indexed(_space(java_words, source), _space(dotnet_words, target), mapping).parts(),
    }


def indexed(java: Space, dotnet: Space, mapping: Tensor) -> AlignedVectors:
    """The vectors as the server searches them."""
    mapping = mapping.cpu()
    crowding = hubness(torch.from_numpy(dotnet.vectors), torch.from_numpy(java.vectors) @ mapping)
    return AlignedVectors.build(java, dotnet, mapping.numpy(), crowding.numpy())


def _with_port_pairs(
    seeds: Tensor, java: Vocabulary, dotnet: Vocabulary, pairs: Sequence[tuple[str, str, int]]
) -> Tensor:
    """What several ports agree on overrules a namesake: ArrayList becomes List<T>."""
    java_rows, dotnet_rows = ({name: row for row, name in enumerate(words.families)} for words in (java, dotnet))
    partners = dict(seeds.tolist())
    for java_id, dotnet_id, ports in sorted(pairs, key=lambda pair: pair[2]):
        if ports >= _LEAST_PORTS and family(java_id) in java_rows and family(dotnet_id) in dotnet_rows:
            partners[java_rows[family(java_id)]] = dotnet_rows[family(dotnet_id)]
    return torch.tensor(list(partners.items()))


def _space(words: Vocabulary, vectors: Tensor) -> Space:
    return Space(words.families, np.array(words.is_type), vectors.cpu().numpy())


def _usage(counts: LanguageCounts) -> bytes:
    rows = zip(counts.tokens, counts.kinds.tolist(), counts.balanced_uses.tolist(), strict=True)
    return encode_usage({token: max(1, round(uses)) for token, kind, uses in rows if kind in (TYPE, MEMBER)})
