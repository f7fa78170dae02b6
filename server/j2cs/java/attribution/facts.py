"""Everything that attribution learned about a file, for those who need more than its uses. Keys are node ids."""

from dataclasses import dataclass, field
from typing import NamedTuple

from j2cs.catalog.declarations import Member, TypeRef
from j2cs.java.inference import Inference
from j2cs.java.source_class import SourceClass
from j2cs.java.types import Bindings


class Selection(NamedTuple):
    member: Member
    site: TypeRef  # the receiver's type
    is_exact: bool = True


class Application(NamedTuple):
    bindings: Bindings | None  # of the class's and the method's type parameters; None for a raw type
    spreads: bool


@dataclass
class Facts:
    """Types may hold inference variables, which `inference.solve` replaces."""

    inference: Inference
    selections: dict[int, Selection] = field(default_factory=dict)  # by the member's name
    applications: dict[int, Application] = field(default_factory=dict)  # likewise
    types: dict[int, TypeRef] = field(default_factory=dict)  # by a written type, or a name that means one
    variables: dict[int, TypeRef] = field(default_factory=dict)  # by a local's name, where it is used
    targets: dict[int, TypeRef] = field(default_factory=dict)  # by a lambda or a method reference
    results: dict[int, list[TypeRef]] = field(default_factory=dict)  # by a switch expression
    classes: dict[int, SourceClass] = field(default_factory=dict)  # by the declaration, or an anonymous class's body
