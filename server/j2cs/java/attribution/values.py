"""An expression's value before its target type is known (JLS 15.2), and the overloads that a call may mean."""

from abc import abstractmethod
from typing import NamedTuple

from msgspec import Struct

from j2cs.catalog.declarations import Member, TypeRef
from j2cs.java.types import Bindings


class Candidate(Struct, frozen=True, gc=False):
    member: Member
    bindings: Bindings | None  # of the declaring class; None when it is raw
    spreads: bool = False


class Choice(Struct, frozen=True, gc=False):
    contenders: list[Candidate]  # more than one when the overload is in doubt
    certainty: int  # that one of them applies

    @property
    def is_exact(self) -> bool:
        return len(self.contenders) == 1


class Postponed:  # not an ABC, which would slow every isinstance
    """Code that can be attributed only against a target: a lambda, a method reference, a diamond's class body."""

    @abstractmethod
    def inputs(self, target: TypeRef) -> list[TypeRef]:
        """The inference variables to fix first."""

    @abstractmethod
    def attribute(self, target: TypeRef) -> "list[Task]":
        """Returns the work that turns up inside."""


class Functional(Postponed):
    """A lambda or a method reference."""

    @abstractmethod
    def fits(self, target: TypeRef) -> int:
        """Whether an overload that takes `target` here is applicable."""

    @abstractmethod
    def results(self) -> "list[Value] | None":
        """What it returns, if that does not depend on the target."""


class Task(NamedTuple):
    work: Postponed
    target: TypeRef


class Pending(NamedTuple):
    """A generic call whose type arguments the target may still decide."""

    type: TypeRef
    tasks: list[Task]


class Branches(NamedTuple):
    """A conditional or a switch: every branch meets the target."""

    options: "list[Value]"


Value = TypeRef | Pending | Branches | Functional
