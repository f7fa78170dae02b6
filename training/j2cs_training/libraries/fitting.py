"""Whether a .NET member takes and gives what a Java member does."""

from collections.abc import Mapping
from functools import lru_cache
from statistics import fmean
from typing import Final, NamedTuple

from j2cs.catalog.declarations import ARRAY, EXTENSION, STATIC, VARIABLE, WILDCARD, Member, Parameter, TypeRef
from j2cs.catalog.dotnet import KEYWORD_TYPES, NULLABLE, short_id
from j2cs.csharp.types import SPANS
from j2cs.java.types import OBJECT, PRIMITIVES, VOID, unboxed
from j2cs.recipes.book import RecipeBook
from j2cs.recipes.dotnet_names import lineage
from j2cs.recipes.principal import dotnet_type
from j2cs_training.libraries.likeness import spelled, stems, word_overlap

_OBJECT: Final = KEYWORD_TYPES["object"]
_PRIMITIVES: Final = {name: KEYWORD_TYPES["bool" if name == "boolean" else name] for name in PRIMITIVES}
_NUMBERS: Final = {
    name for keyword, name in KEYWORD_TYPES.items() if keyword not in ("bool", "object", "string", "void")
}
_RELATED: Final = 0.7  # the value needs a cast or a conversion
_AKIN: Final = 0.4


class Fit(NamedTuple):
    likeness: float  # from 0 to 1
    takes_as_many: bool
    is_exact: bool  # a call can pass the same arguments, and use the result alike
    names: float  # how alike the parameters are named


def stores(member: Member, other: Member) -> bool:
    """Whether the Java method stands for an assignment to the .NET member."""
    return other.kind in ("property", "field", "indexer") and len(member.parameters) == len(other.parameters) + 1


class Fitter:
    def __init__(self, book: RecipeBook, ported: Mapping[str, str]) -> None:
        """`ported` has the .NET type of each library type. The recipes know the JDK's."""
        self._book, self._ported = book, ported
        self._likeness = lru_cache(None)(self._types)

    def fit(self, member: Member, other: Member) -> Fit:
        is_extension = bool(other.flags & EXTENSION) and not member.flags & STATIC
        theirs = list(other.parameters[is_extension:])
        result = TypeRef(member.owner) if member.kind == "constructor" else member.type
        their_result = TypeRef(other.owner) if other.kind == "constructor" else other.type
        if stores(member, other):
            theirs.append(Parameter(member.parameters[-1].name, other.type))
            their_result = TypeRef(KEYWORD_TYPES["void"])
        mine = member.parameters
        while len(theirs) > len(mine) and theirs[-1].optional:
            theirs.pop()
        passed = [self._likeness(a.type, b.type, True) for a, b in zip(mine, theirs, strict=False)]
        anywhere = [max([self._likeness(a.type, b.type, True) for b in theirs], default=0) for a in mine]
        longest = max(len(mine), len(theirs))
        arguments = max(sum(passed), 0.9 * min(sum(anywhere), len(theirs))) / longest if longest else 1
        both_create = member.kind == other.kind == "constructor"
        returned = 1 if both_create else self._likeness(result, their_result, False)
        if result == VOID:
            returned = max(returned, _RELATED)
        is_static = [bool(each.flags & STATIC) or each.kind == "constructor" for each in (member, other)]
        same_receiver = is_static[0] == (is_static[1] and not is_extension)
        their_names = [spelled(parameter.name) for parameter in theirs]
        my_names = [spelled(parameter.name) for parameter in mine]
        is_reordered = any(name in their_names and name != b for name, b in zip(my_names, their_names, strict=False))
        is_exact = (
            len(mine) == len(theirs)
            and min([*passed, returned]) == 1
            and same_receiver
            and not is_reordered
            and not any(parameter.modifier in ("ref", "out") for parameter in theirs)
            and len(member.type_parameters) == len(other.type_parameters)
        )
        weight = 0.7 if longest else 0.3
        likeness = (weight * arguments + (1 - weight) * returned) * (1 if same_receiver else 0.7)
        names = word_overlap(*([w for p in side for w in stems(p.name)] for side in (mine, theirs)))
        return Fit(likeness, len(mine) == len(theirs), is_exact, names)

    def _types(self, mine: TypeRef, theirs: TypeRef, is_passed: bool) -> float:
        """1 if a value of the one serves as the other: an argument goes to .NET, and a result comes back."""
        if theirs.name == NULLABLE:
            is_primitive = mine.name in _PRIMITIVES
            return self._likeness(mine, theirs.args[0], is_passed) * (_RELATED if is_primitive and not is_passed else 1)
        if mine.name == "java.util.Optional" and mine.args:
            return _RELATED * self._likeness(mine.args[0], theirs, is_passed)
        if mine.kind == WILDCARD:
            return self._likeness(mine.args[0] if mine.args else OBJECT, theirs, is_passed)
        if VARIABLE in (mine.kind, theirs.kind):
            return 1 if mine.kind == theirs.kind else _RELATED if mine == OBJECT or theirs.name == _OBJECT else _AKIN
        if mine.kind == ARRAY and (theirs.name == "[]" or (is_passed and theirs.name in SPANS)):
            return self._likeness(mine.args[0], theirs.args[0], is_passed)
        if ARRAY in (mine.kind, theirs.kind):
            return (
                _RELATED * self._likeness(mine.args[0], theirs.args[0], is_passed) if mine.args and theirs.args else 0
            )
        outer = self._classes(unboxed(mine).name, theirs.name, is_passed)
        if not mine.args or len(mine.args) != len(theirs.args):
            return outer if not theirs.args else min(outer, _RELATED)
        inner = fmean(self._likeness(a, b, is_passed) for a, b in zip(mine.args, theirs.args, strict=True))
        return 1 if outer == inner == 1 else 0.6 * outer + 0.3 * inner

    def _classes(self, mine: str, theirs: str, is_passed: bool) -> float:
        expected = _PRIMITIVES.get(mine) or self._ported.get(mine) or dotnet_type(self._book, mine)
        if expected == theirs:
            return 1
        if expected:
            given, wanted = (expected, theirs) if is_passed else (theirs, expected)
            if wanted != _OBJECT and self._derives(given, wanted):
                return 1
            if expected in _NUMBERS and theirs in _NUMBERS:
                return _RELATED
            if _OBJECT in (given, wanted):
                return _AKIN
            if self._derives(wanted, given):
                return _RELATED
        names = (name.rpartition(".")[2] for name in (mine, short_id(theirs)))
        return _RELATED * word_overlap(*map(stems, names))

    def _derives(self, type_id: str, base: str) -> bool:
        return any(ancestor.id == base for ancestor in lineage(self._book.dotnet, type_id))
