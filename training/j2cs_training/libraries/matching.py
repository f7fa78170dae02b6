"""Which .NET member each Java member became, and how sure that is."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Final, NamedTuple

from msgspec.structs import replace

from j2cs.catalog.declarations import EXTENSION, OBSOLETE, STATIC, Member, TypeDeclaration
from j2cs.catalog.dotnet import short_id
from j2cs.catalog.libraries import Counterpart, Mappings
from j2cs.mapping.words import core
from j2cs.recipes.book import RecipeBook
from j2cs.recipes.dotnet_names import lineage
from j2cs_training.libraries.conventions import Naming, can_use, expected_name
from j2cs_training.libraries.fitting import Fit, Fitter, stores
from j2cs_training.libraries.likeness import shares, stems, word_overlap
from j2cs_training.libraries.sides import Side
from j2cs_training.libraries.texts import Texts
from j2cs_training.libraries.type_pairs import TypePair, bare_name, pair_types, simple_name

_KEPT: Final = 3
_LEAST_CONFIDENCE: Final = 0.03
_LIKELY: Final = 0.5
_OVERLOAD_DROPPED: Final = 0.6  # the most that is claimed when the port's overloads all stand for others
_SIGNATURE_CHANGED: Final = 0.93
_RENAMED: Final = 0.9
_SIBLING_CONSTANT: Final = 0.7
_NO_PORT: Final = 0.75  # in a type that only took another's place, a namesake may well do something else
_MOST_NAMESAKES: Final = 12  # in the whole library, for a name to be followed out of its type
_SIMILAR: Final = "similar name"
_ACCESSORS: Final = frozenset(("get", "set", "is"))
_ENUM_METHODS: Final = {"values": "System.Enum.GetValues``1", "valueOf": "System.Enum.Parse``1(System.String)"}


class _Option(NamedTuple):
    log_odds: float
    other: Member
    fit: Fit
    evidence: str
    is_expected: bool  # by its name


class Matcher:
    def __init__(self, java: Side, dotnet: Side, book: RecipeBook, replaced: Mapping[str, Counterpart]) -> None:
        """The book's catalogs have the library. `replaced` has the types that ported code put in place of Java's."""
        self._java, self._book = java.types, book
        self._texts = Texts(java, dotnet)
        self._types = pair_types(java.types, dotnet.types, self._texts)
        self._replaced = set()
        for java_id, pairs in self._types.items():
            if (used := replaced.get(java_id)) and all(pair.confidence < used.confidence for pair in pairs):
                others = [pair for pair in pairs if pair.dotnet.id != used.id]
                pairs[:] = [TypePair(book.dotnet[used.id], used.confidence, used.evidence, False), *others]
                self._replaced.add(java_id)
        self._ported = {
            name: pairs[0].dotnet.id for name, pairs in self._types.items() if pairs and pairs[0].confidence > _LIKELY
        }
        self.fitter = Fitter(book, self._ported)
        self._extensions: dict[str, list[Member]] = defaultdict(list)
        self._namesakes: dict[str, list[Member]] = defaultdict(list)
        self._companions: dict[tuple[str, str], list[TypeDeclaration]] = defaultdict(list)
        claimed = set(self._ported.values())
        for type_ in dotnet.types:
            if type_.id not in claimed:
                self._companions[type_.namespace, bare_name(type_)].append(type_)
            for member in type_.members:
                self._namesakes[core(member.name)].append(member)
                if member.flags & EXTENSION:
                    self._extensions[member.parameters[0].type.name].append(member)

    def mappings(self) -> Mappings:
        options: dict[str, list[_Option]] = {}
        for type_ in self._java:
            for pair in self._types[type_.id][:1]:
                options |= self._options(type_, pair.dotnet)
        taken = {
            own[0].other.id
            for api, own in options.items()
            if own and own[0].log_odds > 1 and api.partition("#")[0] in self._ported
        }
        found: Mappings = {}
        for type_ in self._java:
            pairs = self._types[type_.id]
            _add(found, type_.id, [Counterpart(pair.dotnet.id, pair.confidence, pair.evidence) for pair in pairs])
            ranked = {member.id: options.get(member.id, []) for member in type_.members}
            for member in type_.members:
                counterparts = _counterparts(member, ranked, pairs[0]) if pairs else []
                if type_.id in self._replaced and member.kind != "constructor":
                    counterparts = [replace(each, confidence=_NO_PORT * each.confidence) for each in counterparts]
                counterparts += _enum_method(member, type_, pairs)
                if all(each.confidence < _LIKELY for each in counterparts):
                    counterparts += self._moved(type_, member, taken)
                _add(found, member.id, counterparts, keeps_empty=type_.id in self._ported)
        return found

    def _options(self, type_: TypeDeclaration, ported: TypeDeclaration) -> dict[str, list[_Option]]:
        """Best first. Members are followed by name, and those left over on both sides are then compared in full."""
        offered = list(self._offered(ported))
        options = {
            member.id: sorted(
                (
                    self._option(member, other, naming, penalty)
                    for other, penalty in offered
                    if (naming := expected_name(type_, member, other)) and (other.kind != "constructor" or not penalty)
                ),
                key=lambda option: -option.log_odds,
            )
            for member in type_.members
        }
        taken = {own[0].other.id for own in options.values() if own}
        spare = [(other, penalty) for other, penalty in offered if other.id not in taken and other.owner == ported.id]
        for member in type_.members:
            own = options[member.id]
            if member.kind != "constructor" and not (own and own[0].fit.likeness > 0.8):
                named = {option.other.id for option in own}
                for other, penalty in spare:
                    if other.id not in named and (naming := _renaming(member, other)):
                        own.append(self._option(member, other, naming, penalty))
                own.sort(key=lambda option: -option.log_odds)
        return options

    def _offered(self, ported: TypeDeclaration) -> Iterator[tuple[Member, float]]:
        """What can be reached from the type, each with a penalty for how far away it is."""
        for depth, ancestor in enumerate(lineage(self._book.dotnet, ported.id)):
            is_callable = ported.kind == "interface" or ancestor.kind != "interface"
            penalty = min(0.2 * depth, 0.6) if is_callable else 2
            yield from ((member, penalty) for member in ancestor.members)
            yield from ((member, 0.7) for member in self._extensions.get(ancestor.id, ()))
        for companion in self._companions.get((ported.namespace, bare_name(ported)), ()):
            yield from ((member, 1) for member in companion.members if member.flags & STATIC)

    def _option(self, member: Member, other: Member, naming: Naming, penalty: float) -> _Option:
        fit = self.fitter.fit(member, other)
        comments, code = self._texts.comments(member.id, other.id), self._texts.code(member.id, other.id)
        is_expected = naming.log_odds > 1 and naming.evidence != _SIMILAR
        texts = 5 * max(0, comments - 0.3) + (2 if member.kind == "field" else 4) * max(0, code - 0.3)
        log_odds = naming.log_odds - penalty + 5 * (fit.likeness - 0.9) + 0.6 * fit.names + 0.3 * fit.is_exact
        log_odds += (0.1 if is_expected else 1) * texts - 0.3 * bool(other.flags & ~member.flags & OBSOLETE)
        reasons = [naming.evidence] * bool(naming.evidence)
        if not is_expected:
            log_odds -= 0.6 * self._texts.disagreements(member.id, other.id)
            reasons += ["documented alike"] * (comments > 0.5) + ["much the same code"] * (code > 0.5)
        if member.parameters or not fit.is_exact:
            reasons.append("the same parameters" if fit.is_exact else "the signature differs")
        return _Option(log_odds, other, fit, ", ".join(reasons) or "weak evidence", is_expected)

    def _moved(self, type_: TypeDeclaration, member: Member, taken: set[str]) -> list[Counterpart]:
        """Its namesakes in other types. Only a static member can move without its receiver's changing."""
        namesakes = self._namesakes.get(core(member.name), [])
        if member.kind == "constructor" or len({other.owner for other in namesakes}) > _MOST_NAMESAKES:
            return []
        options = []
        for other in namesakes:
            if other.id not in taken and expected_name(type_, member, other):
                owners = word_overlap(stems(simple_name(type_)), stems(short_id(other.owner).rpartition(".")[2]))
                naming = Naming(-2.5 + 2 * owners + 0.4 * min(4, len(stems(member.name))), "same name in another type")
                options.append(self._option(member, other, naming, 0))
        options = _best_overloads(sorted(options, key=lambda option: -option.log_odds))
        trust = 0.85 if member.flags & STATIC else 0.45
        chances = shares([option.log_odds for option in options])
        return [Counterpart(o.other.id, trust * chance, o.evidence) for o, chance in zip(options, chances, strict=True)]


def _renaming(member: Member, other: Member) -> Naming | None:
    if other.kind in ("constructor", "event") or (member.kind == "field" and other.parameters):
        return None
    if member.kind == "method" and other.kind != "method" and not can_use(member, other):
        return None
    likeness = word_overlap(_name_words(member), _name_words(other))
    # Constants all have one type, and names that differ in a word, so there such a name says less.
    return Naming((-4.5 if member.kind == "field" else -3.5) + 5.5 * likeness, _SIMILAR if likeness > 0.45 else "")


def _counterparts(member: Member, ranked: dict[str, list[_Option]], pair: TypePair) -> list[Counterpart]:
    """An option loses by as much as another member of the type suits it better."""
    options = _best_overloads(ranked[member.id])
    behind = [_behind(member, option, ranked) for option in options]
    odds = [
        option.log_odds - (0 if option.is_expected else 2 * gap) for option, gap in zip(options, behind, strict=True)
    ]
    odds = [each - (max(odds) - each) for each in odds]
    where = "" if pair.is_namesake else f"; its type: {pair.evidence}"
    return [
        Counterpart(option.other.id, pair.confidence * min(chance, _most(member, option, gap)), option.evidence + where)
        for option, gap, chance in zip(options, behind, shares(odds), strict=True)
    ]


def _most(member: Member, option: _Option, gap: float) -> float:
    """The highest confidence that such a match can earn, however much else the two have in common."""
    fit = option.fit
    is_unlike = fit.likeness < 0.45 or (option.other.kind == "constructor" and not fit.takes_as_many)
    if not fit.is_exact and (gap > 0.2 or is_unlike):
        return _OVERLOAD_DROPPED
    if option.is_expected:
        return 1 if fit.is_exact else _SIGNATURE_CHANGED
    mine, theirs = _name_words(member), _name_words(option.other)
    # TWO_PI is written and documented much like PiHalf.
    return _SIBLING_CONSTANT if member.kind == "field" and mine - theirs and theirs - mine else _RENAMED


def _name_words(member: Member) -> set[str]:
    return set(stems(member.name)) - _ACCESSORS


def _behind(member: Member, option: _Option, ranked: dict[str, list[_Option]]) -> float:
    """A getter and a setter do not compete for a property."""
    is_write = stores(member, option.other)
    rivals = [
        own[0].log_odds
        for api, own in ranked.items()
        if own and own[0].other is option.other and is_write == _is_write(api, option.other)
    ]
    return max([0, *(rival - option.log_odds for rival in rivals)])


def _is_write(java_id: str, other: Member) -> bool:
    listed = java_id.partition("(")[2].removesuffix(")")
    count = listed.count(",") + 1 if listed else 0
    return other.kind in ("property", "field", "indexer") and count == len(other.parameters) + 1


def _best_overloads(options: Sequence[_Option]) -> list[_Option]:
    """The first of each name."""
    return list({option.other.name: option for option in reversed(options)}.values())[::-1]


def _enum_method(member: Member, type_: TypeDeclaration, pairs: Sequence[TypePair]) -> list[Counterpart]:
    is_implied = member.id.endswith(("#values()", "#valueOf(java.lang.String)"))
    if is_implied and pairs and type_.kind == pairs[0].dotnet.kind == "enum":
        return [Counterpart(_ENUM_METHODS[member.name], 0.97 * pairs[0].confidence, "every C# enum has it")]
    return []


def _add(found: Mappings, java_id: str, counterparts: list[Counterpart], keeps_empty: bool = False) -> None:
    """With no entry, an API is answered from the base library, which is no use for a member of a ported type."""
    best = {each.id: each for each in sorted(counterparts, key=lambda each: each.confidence)}
    ranked = sorted(best.values(), key=lambda each: -each.confidence)[:_KEPT]
    kept = [Counterpart(e.id, round(e.confidence, 3), e.evidence) for e in ranked if e.confidence >= _LEAST_CONFIDENCE]
    if keeps_empty or (kept and kept[0].confidence > 5 * _LEAST_CONFIDENCE):
        found[java_id] = kept
