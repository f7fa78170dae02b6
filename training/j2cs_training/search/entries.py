"""Turns a catalog into documents: one for each type, and one for each member with all its overloads."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Final, NamedTuple

from j2cs.catalog.declarations import EXTENSION, OBSOLETE, OVERRIDE, PROTECTED, STATIC, Member, TypeDeclaration, TypeRef
from j2cs.catalog.dotnet import TYPE_KEYWORDS
from j2cs.catalog.store import Catalog
from j2cs.mapping.families import family
from j2cs.mapping.usage import Usage
from j2cs.search.hits import Language
from j2cs.search.platforms import api_of
from j2cs.search.ranking.collection import Document
from j2cs_training.ports.links import name_overlap
from j2cs_training.ranking.labels import Label
from j2cs_training.search.notes import Note
from j2cs_training.text.texts import INSTRUCTION_SETS

_MOST_OVERLOADS: Final = 2  # whose documentation is read
_MOST_COUNTERPARTS: Final = 4
_NAME_WORTH: Final = 6  # against the logarithm of the uses
_COMMON: Final = 45  # uses
_MOST_DETAILS: Final = 200  # characters
_SEQUENCE_TYPES: Final = ("System.Collections.Generic.IEnumerable`1", "java.lang.Iterable", "java.util.Collection")
_SEQUENCE: Final = "sequence collection list array"  # whatever a question calls it
_KINDS: Final = ("method", "constructor", "field", "property", "operator", "event")


class Entry(NamedTuple):
    api: str
    family: str
    ending: str  # what the id of the overload to show adds to it
    counterpart: str
    document: Document
    traits: list[float]  # from 0 to 1


def counterparts(labels: Iterable[Label], java_usage: Usage, java: Catalog) -> dict[Language, dict[str, list[str]]]:
    """For the APIs of each platform, those of the other that correspond: the most used and the most alike first."""
    uses: Counter[tuple[str, str]] = Counter()
    for label in labels:
        if label.verdict == "equivalent" and label.dotnet and label.java.partition("#")[0] in java:
            uses[api_of(label.java, "java"), label.dotnet[0]] += java_usage.get(label.java, 0)
    likeness = {(api, other): name_overlap(api, other) for api, other in uses}
    found: dict[Language, dict[str, list[str]]] = {"dotnet": defaultdict(list), "java": defaultdict(list)}
    for api, other in sorted(uses, key=lambda pair: -math.log1p(uses[pair]) - _NAME_WORTH * likeness[pair]):
        found["java"][api].append(other)
        # What a rare Java API of another name becomes is a detour, and says little of the .NET API.
        if likeness[api, other] or uses[api, other] >= _COMMON:
            found["dotnet"][other].append(api)
    return found


def platform_entries(
    catalog: Catalog, language: Language, notes: Mapping[str, Note], usage: Usage, others: Mapping[str, list[str]]
) -> list[Entry]:
    """`others` has the counterparts."""
    overloads: dict[str, list[TypeDeclaration | Member]] = defaultdict(list)
    uses: Counter[str] = Counter()
    for declaration in catalog:
        own: list[TypeDeclaration | Member] = [declaration, *declaration.members]
        for declared in own:
            overloads[api_of(declared.id, language)].append(declared)
            uses[declaration.id] += usage.get(declared.id, 0)
            uses[f"{declaration.namespace}."] += usage.get(declared.id, 0)
    entries = []
    for api, listed in overloads.items():
        listed.sort(key=lambda declared: _awkwardness(declared, usage))
        first = listed[0]
        owner = catalog[first.owner] if isinstance(first, Member) else first
        own_uses = sum(usage.get(declared.id, 0) for declared in listed)
        said = [notes[each.id] for each in listed if each.id in notes and INSTRUCTION_SETS not in api]
        related = others.get(api, [])[:_MOST_COUNTERPARTS]
        document = _document(first, owner, language, said[:_MOST_OVERLOADS], related, detailed=own_uses > 0)
        popularity = [_scaled(count) for count in (own_uses, uses[owner.id], uses[f"{owner.namespace}."])]
        traits = [
            0.6 * popularity[0] + 0.25 * popularity[1] + 0.15 * popularity[2],
            *popularity,
            len(related) / _MOST_COUNTERPARTS,
            min(len(listed), 8) / 8,
            min(owner.namespace.count("."), 4) / 4,
            language == "java",
            not said,
            first is owner,
            owner.kind == "interface",
            owner.kind == "enum",
            bool(owner.type_parameters),
            document.owner.endswith("Exception"),
            document.name.endswith("Async"),
            document.parameters.startswith(_SEQUENCE),
            bool((first.flags | owner.flags) & OBSOLETE),
            *(bool(first.flags & flag) for flag in (STATIC, PROTECTED, OVERRIDE, EXTENSION)),
            *(first.kind == kind for kind in _KINDS),
        ]
        name = family(first.id)
        entries.append(Entry(api, name, first.id.removeprefix(name), next(iter(related), ""), document, traits))
    return entries


def _document(
    declared: TypeDeclaration | Member,
    owner: TypeDeclaration,
    language: Language,
    notes: Sequence[Note],
    related: Sequence[str],
    *,
    detailed: bool,
) -> Document:
    """Only an API that is used has its details, which would otherwise be half of the index."""
    document = Document(
        "",
        api_of(owner.id, language).removeprefix(f"{owner.namespace}."),
        " ".join(note.summary for note in notes),
        details=notes[0].details[:_MOST_DETAILS] if notes and detailed else "",
        see_also=(*(notes[0].see_also if notes and detailed else ()), *map(_last_names, related)),
        namespace=owner.namespace.partition(".")[2],
    )
    if isinstance(declared, TypeDeclaration):
        return document
    return document._replace(
        name="new" if declared.kind == "constructor" else declared.name.removeprefix("op_"),
        parameters=" ".join(f"{_type_words(each.type)} {each.name}" for each in declared.parameters),
        result="" if declared.kind == "constructor" else _type_words(declared.type),
    )


def _awkwardness(declared: TypeDeclaration | Member, usage: Usage) -> tuple[bool, int, bool, int, int]:
    """The overload to show is the most used one, and then the plainest."""
    count = len(declared.parameters) if isinstance(declared, Member) else 0
    return bool(declared.flags & OBSOLETE), -usage.get(declared.id, 0), "Span{" in declared.id, count, len(declared.id)


def _type_words(ref: TypeRef) -> str:
    if ref.name.startswith("["):
        return f"{_type_words(ref.args[0])} array"
    if ref.name in _SEQUENCE_TYPES:
        return _SEQUENCE
    name = TYPE_KEYWORDS.get(ref.name) or ref.name.rpartition(".")[2].partition("`")[0]
    return "" if name == "void" or len(name) == 1 else name


def _last_names(api: str) -> str:
    owner, _, member = api.replace(".#ctor", "").partition("#")
    return f"{owner.rpartition('.')[2]} {member.replace('<init>', '')}" if member else " ".join(owner.split(".")[-2:])


def _scaled(uses: int) -> float:
    return min(round(2 * math.log1p(uses)) / 26, 1)  # in coarse steps, which deflate well
