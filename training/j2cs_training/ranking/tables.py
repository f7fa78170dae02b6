"""Builds the arrays of targets from the .NET catalog."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, Final, NamedTuple

import numpy as np

from j2cs.catalog import declarations
from j2cs.catalog.declarations import (
    ARRAY,
    OBSOLETE,
    PROTECTED,
    STATIC,
    VARARGS,
    VARIABLE,
    Member,
    TypeDeclaration,
    TypeRef,
)
from j2cs.catalog.dotnet import LOW_PRIORITY, NULLABLE, short_id
from j2cs.catalog.store import Catalog
from j2cs.csharp.types import RESULT_TASKS
from j2cs.mapping.families import family
from j2cs.mapping.ranking.arrays import Array, Weights, dense
from j2cs.mapping.ranking.lexicon import Lexicon
from j2cs.mapping.ranking.targets import MOST_PARAMETERS, TRAITS, Targets
from j2cs.mapping.usage import Usage
from j2cs.mapping.words import core, core_words, words
from j2cs_training.ranking.vocabulary import simple_name

_MOST_WORDS: Final = 5
_MOST_BASES: Final = 10
_OBJECT: Final = "System.Object"
_SPANS: Final = {f"System.{name}`1" for name in ("Span", "ReadOnlySpan", "Memory", "ReadOnlyMemory")}


class Overload(NamedTuple):
    owner: TypeDeclaration
    declared_in: int
    position: int

    @property
    def declared(self) -> TypeDeclaration | Member:
        return self.owner if self.position < 0 else self.owner.members[self.position]


class Numbering:
    """The targets in their order, each with its overloads."""

    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog = catalog.platform
        types: dict[str, list[Overload]] = {}
        members: dict[str, dict[str, list[Overload]]] = {}
        for number, type_ in enumerate(catalog):
            types.setdefault(short_id(type_.id), []).append(Overload(type_, number, -1))
            own = members.setdefault(short_id(type_.id), {})
            for position, member in enumerate(type_.members):
                own.setdefault(short_id(member.id), []).append(Overload(type_, number, position))
        self.types = len(types)
        sizes = [len(own) for own in members.values()]
        self.member_starts = self.types + np.cumsum([0, *sizes])
        self.owner = np.concatenate([np.arange(self.types), np.arange(self.types).repeat(sizes)])
        listed = [*types.items(), *(target for own in members.values() for target in own.items())]
        self.apis = [api for api, _ in listed]
        self.overloads = [overloads for _, overloads in listed]
        self.numbers = {api: number for number, api in reversed(list(enumerate(self.apis)))}

    def name(self, target: int) -> str:
        declared = self.overloads[target][0].declared
        return declared.name if isinstance(declared, Member) else simple_name(declared.id)

    def lineage(self, type_: TypeDeclaration) -> list[str]:
        ids = [type_.id]
        for type_id in ids:
            ids += [s.name for s in self.catalog[type_id].supertypes if s.name in self.catalog and s.name not in ids]
        return ids


def build_targets(
    numbering: Numbering,
    lexicon: Lexicon,
    usage: Usage,
    port_votes: Weights,
    text_rows: Sequence[str],
    usage_rows: Sequence[str],
) -> Targets:
    """The last two list the .NET families that have description vectors and usage vectors."""
    names = [numbering.name(target) for target in range(len(numbering.apis))]
    name = np.array([lexicon.names[core(name)] for name in names], np.int32)
    types = [overloads[0].owner for overloads in numbering.overloads[: numbering.types]]
    first_in_namespace = {type_.namespace: number for number, type_ in reversed(list(enumerate(types)))}
    namespace = np.array([first_in_namespace[type_.namespace] for type_ in types], np.int32)
    overloads = [overload for own in numbering.overloads for overload in own]
    signatures = [_signature(overload) for overload in overloads]
    return Targets(
        owner=numbering.owner.astype(np.int32),
        members=numbering.member_starts.astype(np.int32),
        bases=_bases(numbering),
        namespace=namespace,
        traits=_traits(numbering, names),
        popularity=_popularity(numbering, usage, namespace, name),
        in_ports=(np.log1p(dense(port_votes, len(names))) / 4).astype(np.float16),
        name=name,
        whole_name=np.array([lexicon.names["".join(words(name))] for name in names], np.int32),
        words=_padded(([lexicon.words[word] for word in core_words(name)] for name in names), _MOST_WORDS, 0),
        by_name=np.argsort(name, kind="stable").astype(np.int32),
        name_starts=np.searchsorted(np.sort(name), np.arange(len(lexicon.names) + 1)).astype(np.int32),
        text_row=_text_rows(numbering, usage, text_rows),
        of_text_row=_targets_of(numbering, text_rows),
        of_usage_row=_targets_of(numbering, usage_rows),
        overloads=np.cumsum([0, *map(len, numbering.overloads)]).astype(np.int32),
        declared_in=np.array([overload.declared_in for overload in overloads], np.uint16),
        position=np.array([overload.position for overload in overloads], np.int16),
        **_signature_arrays(numbering, lexicon, overloads, signatures),
        arity=np.array([len(overload.owner.type_parameters) for overload in overloads], np.int8),
        preference=np.concatenate([_preferences(own, usage) for own in numbering.overloads], dtype=np.float16),
    )


def _padded(rows: Iterable[list[int]], width: int, filler: int) -> Array:
    return np.array([(row + [filler] * width)[:width] for row in rows], np.uint16).T.copy()


def _targets_of(numbering: Numbering, families: Sequence[str]) -> Array:
    return np.array([numbering.numbers.get(short_id(name), -1) for name in families], np.int32)


def _text_rows(numbering: Numbering, usage: Usage, families: Sequence[str]) -> Array:
    rows = {name: row for row, name in enumerate(families)}
    most_used = (
        max((overload.declared.id for overload in own), key=lambda id_: usage.get(id_, 0))
        for own in numbering.overloads
    )
    return np.array([rows.get(family(api), -1) for api in most_used], np.int32)


def _bases(numbering: Numbering) -> Array:
    rows = []
    for number, arities in enumerate(numbering.overloads[: numbering.types]):
        ids = [base for overload in arities for base in numbering.lineage(overload.owner)[1:]]
        # Classes first. A number's many interfaces for generic arithmetic are the ones to cut off.
        ids.sort(key=lambda base: (numbering.catalog[base].kind == "interface", base.startswith("System.Numerics.I")))
        bases = dict.fromkeys(numbering.numbers[short_id(base)] for base in ids)
        rows.append([*bases, *[number] * _MOST_BASES])
    return _padded(rows, _MOST_BASES, 0)


def _traits(numbering: Numbering, names: list[str]) -> Array:
    of_types = [_type_traits(numbering, number) for number in range(numbering.types)]
    columns = []
    for name, owner, overloads in zip(names, numbering.owner.tolist(), numbering.overloads, strict=True):
        declared = [overload.declared for overload in overloads]
        traits: dict[str, float] = {
            declared[0].kind: 1,
            **{
                trait: sum(bool(one.flags & flag) for one in declared) / len(declared) for trait, flag in _FLAGS.items()
            },
            "asynchronous": name.endswith("Async") or name.startswith(("Begin", "End")),
            "tries": name.startswith("Try"),
            "overloads": min(len(declared) - 1, 8) / 8,
            **of_types[owner],
        }
        # A retired type's static members may be what replaces its instances.
        retired = overloads[0].owner.flags & OBSOLETE or (traits["in obsolete"] and not traits["static"])
        traits["obsolete"] = max(traits["obsolete"], bool(retired))
        columns.append([traits.get(trait, 0) for trait in TRAITS])
    return np.ascontiguousarray(np.rint(255 * np.array(columns).T), np.uint8)


_FLAGS: Final = {
    trait: getattr(declarations, trait.upper())
    for trait in ("static", "protected", "obsolete", "extension", "override", "settable")
}


def _type_traits(numbering: Numbering, number: int) -> dict[str, float]:
    type_ = numbering.overloads[number][-1].owner
    lineage = numbering.lineage(type_)
    return {
        f"in {type_.kind}": 1,
        "in obsolete": any(_is_superseded(numbering.catalog[base]) for base in lineage),
        "in exception": "System.Exception" in lineage,
        "in attribute": "System.Attribute" in lineage,
        "in generic": bool(type_.type_parameters),
        "in abstract": bool(type_.flags & declarations.ABSTRACT),
        "in static": bool(type_.flags & STATIC),
        "in nested": "." in type_.id.removeprefix(f"{type_.namespace}."),
        "owner size": min(np.log1p(len(type_.members)) / 6, 1),
        "namespace depth": min(type_.namespace.count(".") / 3, 1),
    }


def _is_superseded(type_: TypeDeclaration) -> bool:
    """.NET retires some types, such as WebRequest, by marking only their constructors."""
    constructors = [m for m in type_.members if m.kind == "constructor" and "SerializationInfo" not in m.id]
    retired = bool(constructors) and all(constructor.flags & OBSOLETE for constructor in constructors)
    return type_.kind != "interface" and (retired or bool(type_.flags & OBSOLETE))


def _popularity(numbering: Numbering, usage: Usage, namespace: Array, name: Array) -> Array:
    uses = np.array([sum(usage.get(overload.declared.id, 0) for overload in own) for own in numbering.overloads])
    of_owner = np.bincount(numbering.owner, uses)
    of_namespace = np.bincount(namespace, of_owner)[namespace]
    counts = np.log1p([uses, of_owner[numbering.owner], of_namespace[numbering.owner], np.bincount(name, uses)[name]])
    return np.asarray(counts / counts.max(axis=1, keepdims=True).clip(1), np.float16)


def _signature(overload: Overload) -> Member | None:
    """A delegate type is compared by what it is called with."""
    if isinstance(overload.declared, Member):
        return overload.declared
    members = overload.owner.members if overload.owner.kind == "delegate" else ()
    return next((member for member in members if member.name == "Invoke"), None)


def _signature_arrays(
    numbering: Numbering, lexicon: Lexicon, overloads: list[Overload], signatures: list[Member | None]
) -> dict[str, Any]:
    no_type = 2 * numbering.types

    def code(ref: TypeRef) -> int:
        if ref.name == NULLABLE or ref.name in RESULT_TASKS:
            return code(ref.args[0]) if ref.args else no_type
        if ref.args and (ref.kind == ARRAY or ref.name in _SPANS):
            return code(ref.args[0]) % numbering.types + numbering.types
        return numbering.numbers.get(_OBJECT if ref.kind == VARIABLE else short_id(ref.name), no_type)

    slots, results, names, counts = [], [], [], []
    for overload, member in zip(overloads, signatures, strict=True):
        owner = code(TypeRef(overload.owner.id))
        parameters = member.parameters if member else ()
        creates = member is None or member.kind == "constructor"
        has_receiver = member is overload.declared and not creates and not overload.declared.flags & STATIC
        slots.append([owner if has_receiver else no_type, *(code(parameter.type) for parameter in parameters)])
        results.append(code(member.type) if member and not creates else owner)
        names.append([lexicon.names[core(parameter.name)] for parameter in parameters])
        required = sum(not parameter.optional and parameter.modifier != "out" for parameter in parameters)
        counts.append((len(parameters), required - bool(member and member.flags & VARARGS)))
    return {
        "slots": _padded(slots, MOST_PARAMETERS + 1, no_type),
        "result": np.array(results, np.uint16),
        "parameter_names": _padded(names, MOST_PARAMETERS, 0),
        **dict(zip(("parameters", "required"), np.array(counts, np.int8).T.copy(), strict=True)),
    }


def _preferences(overloads: list[Overload], usage: Usage) -> list[float]:
    uses = Counter({overload.declared.id: usage.get(overload.declared.id, 0) for overload in overloads})
    return [
        0.2 * (uses[declared.id] / (uses.total() + 1)) ** 0.5
        - 0.15 * ("Span{" in declared.id or "*" in declared.id)
        - 2 * bool(declared.flags & (OBSOLETE | PROTECTED | LOW_PRIORITY))
        for declared in (overload.declared for overload in overloads)
    ]
