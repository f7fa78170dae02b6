"""Everything that attribution learned about a file, for those who need more than its uses. Keys are node ids."""

from msgspec import Struct

from j2cs.catalog.declarations import Member, TypeRef
from j2cs.java.inference import Inference
from j2cs.java.source_class import SourceClass
from j2cs.java.types import Bindings


class Selection(Struct, frozen=True, gc=False):
    member: Member
    site: TypeRef  # the receiver's type
    is_exact: bool = True


class Application(Struct, frozen=True, gc=False):
    bindings: Bindings | None  # of the class's and the method's type parameters; None for a raw type
    spreads: bool


class Facts(Struct):
    """Types may hold inference variables, which `inference.solve` replaces."""

    inference: Inference
    selections: dict[int, Selection] = {}  # by the member's name
    applications: dict[int, Application] = {}  # likewise
    types: dict[int, TypeRef] = {}  # by a written type, or a name that means one
    variables: dict[int, TypeRef] = {}  # by a local's name, where it is used
    targets: dict[int, TypeRef] = {}  # by a lambda or a method reference
    results: dict[int, list[TypeRef]] = {}  # by a switch expression
    classes: dict[int, SourceClass] = {}  # by the declaration, or an anonymous class's body
