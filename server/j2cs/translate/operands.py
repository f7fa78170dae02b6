"""A translated expression, with what the code around it needs to know."""

from typing import Final

from msgspec import Struct

from j2cs.catalog.declarations import TypeRef
from j2cs.translate.tree import Node

# Operand.effect
STABLE: Final = 0  # the same whenever it is evaluated
READS: Final = 1  # changes nothing, but other code may change it, or it may throw
ACTS: Final = 2

CAUGHT: Final = "catch"  # Operand.api of a caught exception that C# declares as a plain Exception

DYNAMIC: Final = "dynamic"  # Operand.api of code whose C# type is `dynamic`

Constant = int | float | str | bool  # a char is an int


class Operand(Struct, frozen=True):
    code: Node
    type: TypeRef  # Java's
    effect: int = STABLE
    nullable: bool = False  # it may be null; if its C# type is a struct, that type is `T?`
    constant: Constant | None = None  # set only where C# takes it for a constant too
    natural: bool = False  # never negative
    exact: bool = True  # False if its C# type may be narrower than the one that `type` maps to
    api: str = ""  # the Java member that gave it
    function: Node | None = None  # the lambda that `code` is, or wraps
    place: TypeRef | None = None  # for the literal `null`, the type that it is given as
    elements: "tuple[Operand, ...] | None" = None  # varargs given one by one


class Target(Struct, frozen=True, gc=False):
    """Where a value goes."""

    type: TypeRef
    admits_null: bool = False  # for a struct: the place is `T?`. For a function: its result is
    is_precise: bool = False  # the C# type must be exactly this one, not just convert to it


UNUSED = Target(TypeRef("unused"))
ASSIGNED = Target(TypeRef("assigned"))  # it is a place to write to


def unquoted(argument: Operand) -> str:
    """The text of a string literal that a template gives to a converter."""
    return str(argument.code.parts[0]).strip('"')
