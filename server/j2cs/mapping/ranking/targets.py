"""Everything that can be suggested, as arrays.

A target is a .NET API in its short form: all the overloads of a member, and all the arities of a type. Types come
first, so a type's number is also its target's. Arrays of several values for each row keep the row last.
"""

from dataclasses import dataclass
from typing import Final

from j2cs.mapping.ranking.arrays import Array

TARGETS: Final = "ranker.targets"

MOST_PARAMETERS: Final = 4  # that are compared

# The rows of Targets.traits
TRAITS: Final = (
    *("method", "constructor", "field", "property", "indexer", "operator"),
    *("static", "protected", "obsolete", "extension", "override", "settable", "asynchronous", "tries", "overloads"),
    *("in interface", "in enum", "in struct", "in delegate", "in exception", "in attribute"),
    *("in generic", "in abstract", "in static", "in nested", "owner size", "namespace depth"),
)
# The rows of Targets.popularity
POPULARITY: Final = ("uses", "owner uses", "namespace uses", "name uses")


@dataclass(frozen=True, eq=False)
class Targets:
    owner: Array
    members: Array  # type t has the targets from members[t] up to members[t + 1]
    bases: Array  # each type's supertypes, padded with the type itself
    namespace: Array  # of each type: the number of the first type in it
    traits: Array
    popularity: Array
    in_ports: Array  # how often ports chose it, for any Java API
    name: Array  # in the lexicon, of the name without an accessor's prefix
    whole_name: Array
    words: Array  # in the lexicon, padded with 0
    by_name: Array  # the targets in the order of their names, and where each name's begin
    name_starts: Array
    text_row: Array  # of the description vector or -1, and the reverse
    of_text_row: Array
    of_usage_row: Array  # the target of each usage vector

    overloads: Array  # target t has the overloads from overloads[t] up to overloads[t + 1]
    declared_in: Array  # the position of the overload's type in the catalog
    position: Array  # among that type's members; -1 for the type itself
    slots: Array  # type codes of the receiver and the parameters
    result: Array  # a type code
    parameter_names: Array  # in the lexicon, padded with 0
    parameters: Array  # how many there are
    required: Array
    arity: Array  # of the type
    preference: Array  # among overloads that fit alike

    @property
    def types(self) -> int:
        return len(self.members) - 1

    # A type code is a type's number, that plus `types` for an array or a span of it, or this.
    @property
    def no_type(self) -> int:
        return 2 * self.types
