"""The names that a Java member can be expected to have in C#."""

from typing import Final, NamedTuple

from j2cs.catalog.declarations import ABSTRACT, FINAL, SETTABLE, STATIC, Member, TypeDeclaration
from j2cs.mapping.words import words
from j2cs_training.libraries.fitting import stores
from j2cs_training.libraries.likeness import spelled

_VALUES: Final = ("property", "field")
_READS: Final = ("get", "is", "has", "to", "as")
_CUSTOMARY: Final = {
    "hashcode": ("gethashcode",),
    "size": ("count", "length"),
    "getsize": ("count", "length"),
    "length": ("count",),
    "close": ("dispose",),
    "iterator": ("getenumerator",),
    "addall": ("addrange",),
    "put": ("add",),
    "compare": ("compareto",),
    "getcause": ("innerexception",),
    "name": ("tostring",),
}
_INDEXING: Final = frozenset(("get", "set", "put", "at", "charat", "getat", "setat", "elementat"))
_FACTORIES: Final = frozenset(("create", "of", "new", "from", "make", "instance"))


class Naming(NamedTuple):
    log_odds: float
    evidence: str


_SAME: Final = Naming(4.5, "same name")
_PROPERTY: Final = Naming(4.3, "same name, as a property")
_NEARLY: Final = Naming(3.2, "same name, but for a prefix or a suffix")
_IDIOM: Final = Naming(2.8, "C#'s name for it")
_FACTORY: Final = Naming(1.5, "it makes the same type")


def expected_name(owner: TypeDeclaration, member: Member, other: Member) -> Naming | None:
    """How custom leads from the one name to the other, if it does."""
    if "constructor" in (member.kind, other.kind):
        return _creation(member, other)
    if other.kind == "indexer":
        return _IDIOM if spelled(member.name) in _INDEXING and member.parameters and can_use(member, other) else None
    mine, theirs = spelled(member.name), spelled(other.name)
    first = (words(member.name) or [""])[0]
    rest = mine.removeprefix(first)
    if other.kind in _VALUES and member.kind == "method":
        if not can_use(member, other):
            return None
        if member.parameters:
            return _PROPERTY if first == "set" and theirs in (rest, f"is{rest}", f"has{rest}") else None
        if theirs == mine or (first in ("get", "is") and theirs in (rest, f"is{rest}")):
            return _PROPERTY
    if theirs == mine:
        return _SAME
    if theirs in _CUSTOMARY.get(mine, ()):
        return _IDIOM
    if theirs in (f"get{mine}", f"{mine}async", f"set{mine}") or (first in _READS and theirs == rest):
        return _NEARLY
    if first in ("get", "is") and theirs in (f"get{rest}", f"is{rest}", f"has{rest}"):
        return _NEARLY
    if other.name == "Invoke" and member.flags & ABSTRACT and owner.kind == "interface":
        return _IDIOM if sum(bool(each.flags & ABSTRACT) for each in owner.members) == 1 else None
    return None


def can_use(member: Member, other: Member) -> bool:
    """Whether a property, a field or an indexer can be read or written as the Java method would."""
    is_writable = other.flags & SETTABLE or (other.kind == "field" and not other.flags & FINAL)
    return bool(is_writable) if stores(member, other) else len(member.parameters) == len(other.parameters)


def _creation(member: Member, other: Member) -> Naming | None:
    if member.kind == other.kind:
        return _SAME
    factory = other if member.kind == "constructor" else member
    makes_its_type = factory.kind == "method" and factory.flags & STATIC and factory.type.name == factory.owner
    return _FACTORY if makes_its_type and not _FACTORIES.isdisjoint(words(factory.name)) else None
