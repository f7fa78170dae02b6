"""Makes the members of source classes."""

from collections.abc import Sequence

from j2cs.catalog.declarations import Member, MemberKind, Parameter, TypeRef
from j2cs.catalog.java import CONSTRUCTOR, member_id


def new_field(owner: str, name: str, flags: int, field_type: TypeRef) -> Member:
    return Member(f"{owner}#{name}", owner, name, "field", flags, field_type)


def new_method(
    owner: str,
    name: str,
    flags: int,
    result: TypeRef,
    parameters: Sequence[Parameter] = (),
    type_parameters: tuple[TypeRef, ...] = (),
) -> Member:
    kind: MemberKind = "constructor" if name == CONSTRUCTOR else "method"
    api = member_id(owner, name, [parameter.type for parameter in parameters])
    return Member(api, owner, name, kind, flags, result, tuple(parameters), type_parameters)
