"""How well the overloads of each candidate fit the query's signature, and which one fits best."""

from typing import Final, NamedTuple

import numpy as np

from j2cs.catalog.declarations import ARRAY, STATIC, VARARGS, VARIABLE, WILDCARD, TypeRef
from j2cs.mapping.ranking.arrays import Array, Features, ranges
from j2cs.mapping.ranking.lexicon import Lexicon
from j2cs.mapping.ranking.profiles import Profiles
from j2cs.mapping.ranking.queries import UNKNOWN_TYPE, Query
from j2cs.mapping.ranking.targets import MOST_PARAMETERS, Targets
from j2cs.mapping.words import core

_OBJECT: Final = "java.lang.Object"
_ANY_TYPE: Final = 0.4  # how well an argument of unknown type fits


class Fit(NamedTuple):
    overloads: Array  # the best of each candidate
    features: Features


def fit(query: Query, candidates: Array, targets: Targets, profiles: Profiles, lexicon: Lexicon) -> Fit:
    """A receiver may become an argument, and the reverse: `file.exists()` is `File.Exists(path)`."""
    member = query.signature
    parameters = member.parameters if member else ()
    given = [parameter.type for parameter in parameters[:MOST_PARAMETERS]]
    constructs = member is not None and member.kind == "constructor"
    has_receiver = query.member is not None and not query.member.flags & STATIC and not constructs
    owner = TypeRef(query.owner.id)
    result = owner if constructs or member is None else member.type
    refs = [result, owner, *given]
    if query.member is None:  # what stands for the type in signatures comes from its own label
        refs = [TypeRef(UNKNOWN_TYPE) if _element(ref).name == owner.name else ref for ref in refs]
    likeness = _likeness(refs, targets, profiles)

    overloads, starts = ranges(targets.overloads, candidates)
    slots, results = targets.slots.take(overloads, axis=1).astype(np.intp), targets.result[overloads]
    count, required = targets.parameters[overloads], targets.required[overloads]
    matched = likeness[1:].take(slots, axis=1)  # the receiver and arguments, against the receiver and parameters
    matched[0] *= has_receiver
    takes_receiver, places = matched[0, 1], np.arange(1, len(given) + 1)
    their_receiver = slots[0] != targets.no_type
    # With one receiver between them, the arguments may move along by one place.
    shift = np.where(their_receiver, -(not has_receiver and not constructs and bool(given)), takes_receiver > 0)
    shifted = np.minimum(places[:, None] + shift, MOST_PARAMETERS)
    in_order = matched[places[:, None], shifted, np.arange(len(overloads))].sum(axis=0) / max(1, len(given))
    passed = len(parameters) + shift
    varargs = member is not None and bool(member.flags & VARARGS)
    surplus, lacking = np.minimum(np.maximum([passed - count, (required - passed) * (not varargs)], 0), 3)
    names = [lexicon.names.get(core(parameter.name), -1) or -1 for parameter in parameters[:MOST_PARAMETERS]]
    same_names = (targets.parameter_names.take(overloads, axis=1) == np.array(names, int)[:, None, None]).sum((0, 1))
    filled = matched[:, 1:].max(axis=0).sum(axis=0)
    features = {
        "arguments in order": in_order,
        "arguments taken": matched[1:].max(axis=1).sum(axis=0) / max(1, len(given)),
        "parameters filled": (filled + 0.1) / (np.minimum(count, MOST_PARAMETERS) + 0.1),
        "same count": count == len(parameters),
        "surplus arguments": surplus,
        "lacking arguments": lacking,
        "receiver as argument": takes_receiver,
        "argument as receiver": matched[1:, 0].max(axis=0, initial=0),
        "same parameter names": same_names / max(1, len(given)),
        "result": likeness[0][results],
        "result as parameter": likeness[0][slots[1:]].max(axis=0),
        "result as receiver": likeness[0][slots[0]],
        "argument as value": likeness[-1][results] * bool(given),
        "same arity": targets.arity[overloads] == len(query.owner.type_parameters),
    }
    merit = (
        in_order
        + 0.3 * (features["parameters filled"] + features["result"])
        + 0.25 * features["same arity"]
        - 0.6 * (surplus + lacking)
        + targets.preference[overloads]
    )
    # Complex numbers are ordered by their real part first, so each candidate's highest carries its position along.
    best = -np.maximum.reduceat(merit - 1j * np.arange(len(overloads)), starts).imag.astype(np.intp)
    chosen = np.array(list(features.values()), np.float32).take(best, axis=1)
    return Fit(overloads[best], dict(zip(features, chosen, strict=True)))


def _likeness(refs: list[TypeRef], targets: Targets, profiles: Profiles) -> Array:
    """Of each Java type to each type code."""
    likeness = np.zeros((len(refs), targets.no_type + 1), np.float32)
    for row, ref in zip(likeness, refs, strict=True):
        offset = targets.types if ref.kind == ARRAY else 0
        ref = _element(ref)
        if ref.name == UNKNOWN_TYPE:
            row[:-1] = _ANY_TYPE
        for code, weight in profiles[_OBJECT if ref.kind in (VARIABLE, WILDCARD) else ref.name].in_signatures.items():
            row[code + offset] = weight
    return likeness


def _element(ref: TypeRef) -> TypeRef:
    return _element(ref.args[0]) if ref.kind == ARRAY else ref
