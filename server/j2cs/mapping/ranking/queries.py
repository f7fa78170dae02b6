"""A Java API as the ranker sees it, whether the catalog declares it or only a call site tells of it."""

import re
from dataclasses import dataclass
from typing import Final

from j2cs.catalog import java
from j2cs.catalog.declarations import (
    ABSTRACT,
    ARRAY,
    PUBLIC,
    Member,
    MemberKind,
    Parameter,
    TypeDeclaration,
    TypeRef,
)
from j2cs.catalog.store import Catalog

UNKNOWN_TYPE: Final = "?"

_NAME = r"(?:[^\W\d]|\$)[\w$]*"
_PARAMETER = rf"(?:\?|{_NAME}(?:\.{_NAME})*)(?:\[\])*"
LIBRARY_ID: Final = re.compile(
    rf"(?!java\.)(?P<owner>(?:[a-z_][\w$]*\.)+[A-Z][\w$]*(?:\.[A-Z][\w$]*)*)"
    rf"(?:#(?P<name>{_NAME}|<init>)(?:\((?P<parameters>(?:{_PARAMETER}(?:,{_PARAMETER})*)?)\))?)?"
)


@dataclass(frozen=True, eq=False)
class Query:
    owner: TypeDeclaration
    member: Member | None  # None asks about the type
    declared: bool = True  # by the JDK, whose APIs are all that the ranker was trained and calibrated on

    @property
    def id(self) -> str:
        return (self.member or self.owner).id

    @property
    def type_name(self) -> str:
        return self.owner.id.rpartition(".")[2]

    @property
    def name(self) -> str:
        return self.member.name if self.member else self.type_name

    @property
    def signature(self) -> Member | None:
        """The member, or the one method of a functional interface."""
        if self.member or self.owner.kind != "interface":
            return self.member
        abstract = [member for member in self.owner.members if member.flags & ABSTRACT and member.name != "equals"]
        return abstract[0] if len(abstract) == 1 else None


def queries(catalog: Catalog, java_id: str) -> list[Query]:
    """One, or one for each overload if the id does not say which, or none if the id means nothing."""
    owner = catalog.get(java_id.partition("#")[0])
    if owner is None:
        return _library_queries(java_id)
    in_jdk = catalog.library_of(owner.id) is None
    if owner.id == java_id:
        return [Query(owner, None, in_jdk)]
    exact = [member for member in owner.members if member.id == java_id]
    meant = exact or [member for member in owner.members if java.without_overload(member.id) == java_id]
    if not (meant or in_jdk):  # of another version of the library
        return _library_queries(java_id)
    return [Query(owner, member, in_jdk) for member in meant]


def _library_queries(java_id: str) -> list[Query]:
    """Nothing is known but what the id spells."""
    if not (parts := LIBRARY_ID.fullmatch(java_id)):
        return []
    owner_id, name, listed = parts.group("owner", "name", "parameters")
    owner = TypeDeclaration(owner_id, owner_id.removesuffix(f".{java.short_name(owner_id)}"), "class", PUBLIC)
    if name is None:
        return [Query(owner, None, declared=False)]
    is_constant = listed is None and name.isupper()
    if listed is None and not is_constant:
        listed = UNKNOWN_TYPE  # a reading that suits a receiver as well as an argument
    kind: MemberKind = "constructor" if name == java.CONSTRUCTOR else "field" if is_constant else "method"
    parameters = tuple(Parameter("", _type(written)) for written in listed.split(",")) if listed else ()
    member = Member(java_id, owner_id, name, kind, PUBLIC, TypeRef(UNKNOWN_TYPE), parameters)
    return [Query(owner, member, declared=False)]


def _type(written: str) -> TypeRef:
    element = written.partition("[")[0]
    return TypeRef(element) if element == written else TypeRef("[]", (TypeRef(element),), ARRAY)
