"""The pairs of APIs that fine-tuning learns from: namesakes, and what real ports put for each other."""

import math
from collections.abc import Iterable, Sequence

import torch

from j2cs.mapping.families import family
from j2cs_training.sar.seeds import name_matches
from j2cs_training.text.projection import Pairs

PortPair = tuple[str, str, float]  # a Java id, a .NET id, and how many ports agree

_NAMESAKE_WEIGHT = 0.5


def mined_pairs(java: Sequence[str], dotnet: Sequence[str], type_count: int, ports: Iterable[PortPair]) -> Pairs:
    """`java` lists types and overloads, and `dotnet` types and then families. Pairs with other ids are left out."""
    java_rows = {api: row for row, api in enumerate(java)}
    dotnet_rows = {name: row for row, name in enumerate(dotnet)}
    plainest = {family(api): java_rows[api] for api in sorted(java, key=len, reverse=True)}
    # Of several namesakes the first takes part, and the shortest name is usually the central one.
    java_families, dotnet_families = sorted(plainest, key=len), sorted(dotnet, key=len)
    matches = name_matches(java_families, dotnet_families, [dotnet_rows[name] < type_count for name in dotnet_families])
    weights = {
        (plainest[java_families[source]], dotnet_rows[dotnet_families[target]]): _NAMESAKE_WEIGHT
        for source, target in matches.tolist()
    }
    for java_id, dotnet_id, count in ports:
        source, target = java_rows.get(java_id, plainest.get(java_id)), dotnet_rows.get(family(dotnet_id))
        if source is not None and target is not None and count > 0:
            weights[source, target] = max(weights.get((source, target), 0), math.log2(1 + count))
    sources, targets = torch.tensor(list(weights), dtype=torch.long).reshape(-1, 2).T
    return Pairs(sources, targets, torch.tensor(list(weights.values())))
