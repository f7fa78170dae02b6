"""What a port's own code put in place of each call to a library."""

import math
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import Executor
from itertools import chain
from typing import Final

from j2cs.catalog.declarations import STATIC
from j2cs.catalog.dotnet import owner_of, short_id
from j2cs.catalog.libraries import Counterpart, Mappings
from j2cs.catalog.store import Catalog
from j2cs.locations import cache_dir
from j2cs.syntax.parsing import LanguageName
from j2cs_training.corpus.mining import Corpus
from j2cs_training.corpus.tasks import Progress
from j2cs_training.ports.counts import PortCounts
from j2cs_training.ports.mining import SourcePair, mine_ports

_TRUST: Final = 0.95  # in a choice that a port made every time, many times over
_LEAST_SHARE: Final = 0.2
_KEPT: Final = 3
_EVIDENCE: Final = "your port uses it instead"


def mine_calls(
    ports: Sequence[SourcePair], java: Catalog, dotnet: Catalog, executor: Executor, workers: int, progress: Progress
) -> PortCounts:
    """The catalogs have the libraries that the ports call."""
    flat: dict[LanguageName, Catalog] = {"java": java.flattened(), "csharp": dotnet.flattened()}
    corpus = Corpus(list(chain.from_iterable(ports)), flat, cache_dir().absolute())
    corpus.mine(executor, workers, progress)
    return mine_ports(corpus, [], progress, ports)


def replacements(counts: PortCounts) -> Mappings:
    """One use is a hint, and three that agree are enough to go by."""
    users: dict[str, set[int]] = defaultdict(set)
    overloads = defaultdict(list)
    for pair in counts.pairs:
        users[pair.java] |= pair.shares.keys()
        if pair.dotnet:
            overloads[pair.java, short_id(pair.dotnet)].append((sum(pair.shares.values()), pair.dotnet))
    found: Mappings = defaultdict(list)
    for (java, _), votes in overloads.items():
        if (share := sum(vote for vote, _ in votes) / len(users[java])) >= _LEAST_SHARE:
            found[java].append(Counterpart(max(votes)[1], round(_TRUST * min(share, 1), 3), _EVIDENCE))
    return found


def replaced_types(called: Mappings, dotnet: Catalog) -> dict[str, Counterpart]:
    """The .NET type that has most of what replaced each Java type and its members."""
    votes: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for api, found in called.items():
        best = max(found, key=lambda each: each.confidence)
        votes[api.partition("#")[0]][owner_of(dotnet, best.id).id].append(best.confidence)
    types = {}
    for java_id, by_owner in votes.items():
        owner, chances = max(by_owner.items(), key=lambda item: sum(item[1]))
        share = sum(chances) / sum(map(sum, by_owner.values()))
        confidence = _TRUST * share * (1 - math.prod(1 - chance for chance in chances))
        if not dotnet[owner].flags & STATIC:
            types[java_id] = Counterpart(owner, round(confidence, 3), _EVIDENCE)
    return types


def joined(declared: Sequence[Counterpart], called: Sequence[Counterpart]) -> list[Counterpart]:
    """Two kinds of evidence that agree add up. Where they differ, each casts doubt on the other."""
    by_api = [{short_id(each.id): each for each in side} for side in (declared, called)]
    found = []
    for api, first in (by_api[1] | by_api[0]).items():
        chances = [side[api].confidence if api in side else 0 for side in by_api]
        rival = max([each.confidence for side in by_api if api not in side for each in side.values()], default=0)
        evidence = max((side[api] for side in by_api if api in side), key=lambda each: each.confidence).evidence
        confidence = (1 - (1 - chances[0]) * (1 - chances[1])) * (1 - rival / 3)
        found.append(Counterpart(first.id, round(confidence, 3), evidence))
    return sorted(found, key=lambda each: -each.confidence)[:_KEPT]
