"""Which .NET type each Java type became."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import Final, NamedTuple

from j2cs.catalog.declarations import TypeDeclaration
from j2cs.catalog.dotnet import short_id
from j2cs.mapping.words import core
from j2cs_training.libraries.likeness import shares, spelled, stems, word_overlap
from j2cs_training.libraries.texts import Texts

_PADDING: Final = re.compile(r"^(?:abstract|default|base)|(?:impl|base|utils?|utility|helpers?|extensions|attribute)$")
_EVERYWHERE: Final = frozenset(("new", "tostring", "equals", "hashcode"))
_COMMON_NAME: Final = 25  # a member name that more types have tells nothing about which type it is
_MOST_BY_MEMBERS: Final = 6
_RENAMED: Final = 0.9  # a port may have dropped the type, and kept one that began as a copy of it
_KINDS: Final = {
    **dict.fromkeys([("record", "class"), ("record", "struct"), ("class", "struct"), ("annotation", "class")], 0.0),
    **dict.fromkeys([("interface", "delegate"), ("enum", "class"), ("class", "enum")], -0.5),
}


class TypePair(NamedTuple):
    dotnet: TypeDeclaration
    confidence: float
    evidence: str
    is_namesake: bool


class _Scored(NamedTuple):
    log_odds: float
    overlap: float  # of the members' names
    is_namesake: bool
    dotnet: TypeDeclaration


def pair_types(
    java: Sequence[TypeDeclaration], dotnet: Sequence[TypeDeclaration], texts: Texts
) -> dict[str, list[TypePair]]:
    """The likeliest first. A .NET type that clearly is one Java type's port is no other's."""
    scorer = _Scorer(java, dotnet, texts)
    scored = {type_.id: scorer.candidates(type_) for type_ in java}
    best = [found[0] for found in scored.values() if found and found[0].is_namesake]
    # Unrelated libraries have namesakes too, but the members of those differ.
    doubt = 8 * max(0, 0.4 - fmean([each.overlap for each in best] or [1]))
    claims: dict[str, float] = defaultdict(lambda: -math.inf)
    for each in (found[0] for found in scored.values() if found):
        claims[each.dotnet.id] = max(claims[each.dotnet.id], each.log_odds)
    pairs = {}
    for java_id, found in scored.items():
        odds = [each.log_odds - doubt - 3 * min(2, max(0, claims[each.dotnet.id] - each.log_odds)) for each in found]
        # Sharpened among the rivals, since a repository often holds wrappers and copies of a type.
        odds = [each - 2 * (max(odds) - each) for each in odds]
        ranked = [_pair(each, share) for each, share in zip(found, shares(odds), strict=True)]
        pairs[java_id] = sorted(ranked, key=lambda pair: -pair.confidence)
    return pairs


def simple_name(type_: TypeDeclaration) -> str:
    return short_id(type_.id).rpartition(".")[2]


def bare_name(type_: TypeDeclaration) -> str:
    """The same for `Reader`, `IReader`, `ReaderImpl` and `ReaderExtensions`."""
    return _unpadded(spelled(simple_name(type_)))


def _unpadded(name: str) -> str:
    return _PADDING.sub("", name).removesuffix("s") or name


def _spellings(dotnet: TypeDeclaration) -> set[str]:
    """The first letter of `IXMLReader` may or may not be a prefix."""
    name = simple_name(dotnet)
    return {spelled(name), spelled(name.removeprefix("I") if dotnet.kind == "interface" else name)}


class _Scorer:
    def __init__(self, java: Sequence[TypeDeclaration], dotnet: Sequence[TypeDeclaration], texts: Texts) -> None:
        self._texts = texts
        self._dotnet = dotnet
        self._names = [_member_names(type_) for type_ in dotnet]
        self._holders: dict[str, list[int]] = defaultdict(list)
        self._named: dict[str, list[int]] = defaultdict(list)
        for number, type_ in enumerate(dotnet):
            for name in {_unpadded(spelling) for spelling in _spellings(type_)}:
                self._named[name].append(number)
            for name in self._names[number]:
                self._holders[name].append(number)
        self._places = [_places(java), _places(dotnet)]
        self._java = {type_.id: type_ for type_ in java}
        self._dotnet_ids = {type_.id for type_ in dotnet}

    def candidates(self, type_: TypeDeclaration) -> list[_Scored]:
        names = _member_names(type_)
        holders = (self._holders.get(name, []) for name in sorted(names))
        votes = Counter(number for held in holders if len(held) <= _COMMON_NAME for number in held)
        numbers = {*self._named.get(bare_name(type_), ()), *dict(votes.most_common(_MOST_BY_MEMBERS))}
        scored = [self._scored(type_, names, number) for number in sorted(numbers)]
        # A namesake's base class may hold all the members, and is still not the port.
        bases = {ref.name for each in scored if each.is_namesake for ref in each.dotnet.supertypes}
        kept = (each for each in scored if each.is_namesake or each.dotnet.id not in bases)
        return sorted(kept, key=lambda each: -each.log_odds)

    def _scored(self, type_: TypeDeclaration, names: set[str], number: int) -> _Scored:
        other, theirs = self._dotnet[number], self._names[number]
        shared, mine = self._weight(names & theirs), self._weight(names)
        overlap = 2 * shared / max(1e-9, mine + self._weight(theirs))
        places, their_places = self._places[0][type_.id], self._places[1][other.id]
        place = word_overlap(places, their_places) if places or their_places else 1
        is_namesake = spelled(simple_name(type_)) in _spellings(other)
        if is_namesake:
            log_odds = 2 + 3 * overlap - 2.5 * (not shared and min(len(names), len(theirs)) > 1)
        elif bare_name(type_) in map(_unpadded, _spellings(other)):
            log_odds = -1 + 5 * overlap
        else:
            likeness = word_overlap(stems(simple_name(type_)), stems(simple_name(other)))
            # All the classes that implement one interface have its members, so only their code tells them apart.
            own = self._weight(names & theirs - self._inherited_names(type_))
            log_odds = -7 + 4 * likeness + overlap * (4 * shared / (shared + 8) + 4 * own / (own + 8))
            log_odds += 6 * overlap * max(0, self._texts.code(type_.id, other.id) - 0.4)
        outer, their_outer = type_.id.rpartition(".")[0], other.id.rpartition(".")[0]
        if outer in self._java and their_outer in self._dotnet_ids:  # many a class has its own Builder
            log_odds -= 5 * (1 - word_overlap(*(stems(name.rpartition(".")[2]) for name in (outer, their_outer))))
        log_odds += 2 * place + 5 * max(0, self._texts.comments(type_.id, other.id) - 0.3)
        log_odds += 0 if type_.kind == other.kind else _KINDS.get((type_.kind, other.kind), -1)
        log_odds -= 0.7 * (len(type_.type_parameters) != len(other.type_parameters))
        return _Scored(log_odds, overlap if names else 1, is_namesake, other)

    def _inherited_names(self, type_: TypeDeclaration) -> set[str]:
        ids = [type_.id]
        for name in ids:
            ids += [ref.name for ref in self._java[name].supertypes if ref.name in self._java and ref.name not in ids]
        return {name for ancestor in ids[1:] for name in _member_names(self._java[ancestor])}

    def _weight(self, names: Iterable[str]) -> float:
        return sum(math.log((len(self._dotnet) + 20) / max(1, len(self._holders.get(name, ())))) for name in names)


def _member_names(type_: TypeDeclaration) -> set[str]:
    implied = {"values", "valueof"} if type_.kind == "enum" else set()
    return {core(member.name.removesuffix("Async")) for member in type_.members} - _EVERYWHERE - implied


def _places(types: Sequence[TypeDeclaration]) -> dict[str, set[str]]:
    """The parts of each type's package and its outer types, less those that most of the side shares."""
    found = {type_.id: set(map(spelled, short_id(type_.id).split(".")[:-1])) for type_ in types}
    holders = Counter(part for parts in found.values() for part in parts)
    return {name: {part for part in parts if holders[part] < 0.7 * len(found)} for name, parts in found.items()}


def _pair(scored: _Scored, chance: float) -> TypePair:
    if scored.is_namesake:
        return TypePair(scored.dotnet, chance, "same name and members" if scored.overlap > 0.6 else "same name", True)
    evidence = "much the same members" if scored.overlap > 0.4 else "similar name"
    return TypePair(scored.dotnet, _RENAMED * chance, evidence, False)
