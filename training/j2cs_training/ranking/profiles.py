"""Builds the profile of each Java type, from ports, labels and the names of members."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Final

import numpy as np
from scipy.sparse import csr_array

from j2cs.catalog.dotnet import KEYWORD_TYPES, short_id
from j2cs.catalog.store import Catalog
from j2cs.mapping.families import family
from j2cs.mapping.inheritance import lineage
from j2cs.mapping.ranking.arrays import Weights, highest
from j2cs.mapping.ranking.lexicon import Lexicon
from j2cs.mapping.ranking.profiles import LANGUAGE, NOTHING, Ported, Profile, encode_profiles
from j2cs.mapping.ranking.targets import Targets
from j2cs.mapping.words import core
from j2cs_training.ports.counts import PortCounts
from j2cs_training.ranking.labels import Label
from j2cs_training.ranking.tables import Numbering

_KEPT: Final = 16  # of each kind of weights
_LEAST_WEIGHT: Final = 0.02
_CONVINCING_SHARE: Final = 0.25  # of a port's uses, for the port to be named as a witness
_LATER_ANSWER: Final = 0.6  # what a label's other answers count, beside its first
_OBJECT: Final = "java.lang.Object"
_PRIMITIVES: Final = {
    **{name: KEYWORD_TYPES[name] for name in ("byte", "char", "double", "float", "int", "long", "short", "void")},
    "boolean": KEYWORD_TYPES["bool"],
    _OBJECT: KEYWORD_TYPES["object"],
}


def port_votes(counts: PortCounts, numbering: Numbering) -> dict[str, Ported]:
    """By id and by family. A port has one vote for a family, however many of its overloads it uses."""
    shares: dict[str, dict[int, Weights]] = defaultdict(lambda: defaultdict(lambda: defaultdict(float)))
    for pair in counts.pairs:
        target = numbering.numbers.get(short_id(pair.dotnet), NOTHING)
        for key in {pair.java, family(pair.java)}:
            for port, share in pair.shares.items():
                shares[key][port][target] += share
    ported = {}
    for key, by_port in shares.items():
        ballots = [_scaled(ballot, 1 / max(1, sum(ballot.values()))) for ballot in by_port.values()]
        votes = _trimmed(_summed(ballots))
        witnesses = {target: sum(b.get(target, 0) >= _CONVINCING_SHARE for b in ballots) for target in votes}
        ported[key] = Ported(votes, {target: n for target, n in witnesses.items() if n and target != NOTHING})
    return ported


def votes_by_target(ported: Mapping[str, Ported]) -> Weights:
    votes = _summed(own.votes for key, own in ported.items() if key == family(key))
    return {target: vote for target, vote in votes.items() if target != NOTHING}


def renamings(ported: Mapping[str, Ported], numbering: Numbering) -> dict[tuple[str, str], float]:
    """The votes for each pair of member names, whatever their types. The .NET name is empty for NOTHING."""
    votes: dict[tuple[str, str], float] = defaultdict(float)
    for key, own in ported.items():
        if "#" in key and key == family(key):
            damping = max(1, sum(own.votes.values())) ** -0.5  # or a name's most used member would speak for all
            for target, vote in own.votes.items():
                votes[key.partition("#")[2], "" if target == NOTHING else numbering.name(target)] += vote * damping
    return votes


def build_profiles(
    java: Catalog,
    numbering: Numbering,
    targets: Targets,
    lexicon: Lexicon,
    ported: Mapping[str, Ported],
    labels: Sequence[Label],
) -> bytes:
    type_labels, member_labels = _labelled_types(java, numbering, labels)
    taught = {
        type_id: _summed([type_labels.get(type_id, {}), _mean(member_labels.get(type_id, {}).values(), 1)])
        for type_id in java.type_ids
        if type_id in type_labels or type_id in member_labels
    }
    ancestors = {type_.id: [base.id for base in lineage(java, type_)[1:] if base.id != _OBJECT] for type_ in java}
    descendants, packages = defaultdict(list), defaultdict(list)
    for type_ in java:
        for ancestor in ancestors[type_.id]:
            descendants[ancestor].append(type_.id)
        if type_.id in taught:
            packages[type_.namespace].append(type_.id)
    ported_by_type: dict[str, dict[str, Ported]] = defaultdict(dict)
    for key, own in ported.items():
        ported_by_type[key.partition("#")[0]][key] = own
    same_members = _same_members(java, targets, lexicon)

    profiles = {name: Profile(in_signatures={numbering.numbers[api]: 1}) for name, api in _PRIMITIVES.items()}
    for type_ in java:
        above, below = ancestors[type_.id], descendants[type_.id]
        package = _mean((taught[other] for other in packages[type_.namespace] if other != type_.id), 1)
        namespaces = _summed({int(targets.namespace[n]): weight} for n, weight in package.items() if n >= 0)
        ported_to = _ported_types(ported_by_type.get(type_.id, {}), targets)
        kin = [other for other in (*above, *below, _OBJECT) if other in ported_by_type and other != type_.id]
        relatives = {}
        for name in dict.fromkeys(member.name for member in type_.members if member.kind == "method"):
            if namesakes := [ported[key].votes for other in kin if (key := f"{other}#{name}") in ported]:
                relatives[f"{type_.id}#{name}"] = Ported(_trimmed(_summed(namesakes)))
        profiles[type_.id] = Profile(
            label=_trimmed(type_labels.get(type_.id, {})),
            member_labels={name: _trimmed(label) for name, label in member_labels.get(type_.id, {}).items()},
            supertypes=_trimmed(_mean((taught[other] for other in above if other in taught), 0.5, decay=0.6)),
            subtypes=_trimmed(_mean((taught[other] for other in below if other in taught), 0.5)),
            package=_trimmed({n: weight**0.5 for n, weight in package.items()}, 2 * _KEPT),
            namespaces=_trimmed({n: min(weight, 1) ** 0.5 for n, weight in namespaces.items()}),
            ported_to=ported_to,
            member_names=sorted({lexicon.names.get(core(member.name), 0) for member in type_.members}),
            same_members=same_members[type_.id],
            in_signatures=profiles[_OBJECT].in_signatures
            if type_.id == _OBJECT
            else _in_signatures(type_labels.get(type_.id, {}), ported.get(type_.id), targets, numbering),
            ported=ported_by_type.get(type_.id, {}),
            relatives=relatives,
        )
    return encode_profiles(profiles, _ported_names(renamings(ported, numbering), lexicon))


def _labelled_types(
    java: Catalog, numbering: Numbering, labels: Sequence[Label]
) -> tuple[dict[str, Weights], dict[str, dict[str, Weights]]]:
    """All that a label teaches is the types of its answers."""
    types: dict[str, Weights] = {}
    members: dict[str, dict[str, Weights]] = defaultdict(dict)
    for label in labels:
        owner, _, name = family(label.java).partition("#")
        if owner not in java:
            continue
        weights = members[owner].setdefault(name, {}) if name else types.setdefault(owner, {})
        if label.verdict != "equivalent":
            weights[NOTHING if label.verdict == "none" else LANGUAGE] = 1
        for place, api in enumerate(api for api in label.dotnet if api in numbering.numbers):
            number = int(numbering.owner[numbering.numbers[api]])
            weights[number] = max(weights.get(number, 0), _LATER_ANSWER if place else 1)
    return types, members


def _ported_types(ported: Mapping[str, Ported], targets: Targets) -> Weights:
    ballots = [
        {int(targets.owner[target]): vote / max(1, sum(own.votes.values())) ** 0.5}
        for key, own in ported.items()
        for target, vote in own.votes.items()
        if key == family(key) and target != NOTHING
    ]
    votes = _summed(ballots)
    return _trimmed({number: (vote / (sum(votes.values()) + 1)) ** 0.5 for number, vote in votes.items()})


def _in_signatures(label: Weights, ported: Ported | None, targets: Targets, numbering: Numbering) -> Weights:
    votes = {n: vote for n, vote in ported.votes.items() if 0 <= n < targets.types} if ported else {}
    direct = _scaled(votes, 1 / (sum(votes.values()) + 1)) | {n: weight for n, weight in label.items() if n >= 0}
    weights = {numbering.numbers[KEYWORD_TYPES["object"]]: 0.3}
    for number, weight in direct.items():
        for base in targets.bases[:, number].tolist():
            weights[base] = max(weights.get(base, 0), 0.5 * weight)
    return _trimmed(weights | {number: max(weight, weights.get(number, 0)) for number, weight in direct.items()})


def _same_members(java: Catalog, targets: Targets, lexicon: Lexicon) -> dict[str, Weights]:
    """The cosine of two types' sets of member names, where a rare name counts for more."""
    size = len(lexicon.names)
    theirs = np.unique(np.array([targets.owner, targets.name])[:, targets.types :], axis=1)
    named = {(row, lexicon.names.get(core(m.name), 0)) for row, type_ in enumerate(java) for m in type_.members}
    mine = np.array(sorted(named)).T
    rarity = np.log(targets.types / (1 + np.bincount(theirs[1], minlength=size))).clip(0) * (np.arange(size) > 0)

    def vectors(cells: np.ndarray, rows: int) -> csr_array:
        weights = rarity[cells[1]]
        lengths = np.sqrt(np.bincount(cells[0], weights**2) + rarity.max() ** 2)
        return csr_array((weights / lengths[cells[0]], tuple(cells)), shape=(rows, size), dtype=np.float32)

    cosines = (vectors(mine, len(java.type_ids)) @ vectors(theirs, targets.types).T).toarray()
    return {
        type_id: _trimmed({int(n): float(row[n]) for n in highest(row, _KEPT // 2) if row[n] > 0.1})
        for type_id, row in zip(java.type_ids, cosines, strict=True)
    }


def _ported_names(votes: Mapping[tuple[str, str], float], lexicon: Lexicon) -> dict[str, Weights]:
    by_name: dict[str, list[Weights]] = defaultdict(list)
    for (java_name, dotnet_name), vote in votes.items():
        by_name[java_name].append({lexicon.names[core(dotnet_name)] if dotnet_name else NOTHING: vote})
    summed = {name: _summed(ballots) for name, ballots in by_name.items()}
    return {name: _trimmed(_scaled(own, 1 / (sum(own.values()) + 0.5))) for name, own in summed.items()}


def _summed(many: Iterable[Weights]) -> Weights:
    total: Weights = defaultdict(float)
    for weights in many:
        for number, weight in weights.items():
            total[number] += weight
    return total


def _mean(many: Iterable[Weights], doubt: float, decay: float = 1) -> Weights:
    listed = list(many)
    factors = [decay**place for place in range(len(listed))]
    return _scaled(_summed(map(_scaled, listed, factors)), 1 / (sum(factors) + doubt))


def _scaled(weights: Weights, factor: float) -> Weights:
    return {number: weight * factor for number, weight in weights.items()}


def _trimmed(weights: Weights, count: int = _KEPT) -> Weights:
    best = sorted(weights, key=lambda number: (number >= 0, -weights[number], number))[:count]
    return {number: round(weights[number], 2) for number in best if weights[number] >= _LEAST_WEIGHT}
