"""The types of C# expressions: the catalog's TypeRef, and the few that only source code has."""

from collections.abc import Iterable, Mapping
from typing import Final

from j2cs.catalog.declarations import ARRAY, VARIABLE, TypeRef
from j2cs.catalog.dotnet import KEYWORD_TYPES, NULLABLE, TUPLE


class Labelled(TypeRef, frozen=True, gc=False):
    """A tuple or an anonymous type: `labels` are the names of `args`."""

    labels: tuple[str, ...] = ()


class Constant(TypeRef, frozen=True, gc=False):
    """The type of a literal that also converts to the types named in `fits`."""

    fits: frozenset[str] = frozenset()


OWN: Final = "~"  # starts the id of each type that the project declares
ANONYMOUS: Final = "{anonymous}"
ANY_ENUM: Final = "{enum}"

KEYWORDS: Final = {keyword: TypeRef(type_id) for keyword, type_id in KEYWORD_TYPES.items()}
BOOL, CHAR, INT, LONG, OBJECT, STRING, VOID = (
    KEYWORDS[keyword] for keyword in ("bool", "char", "int", "long", "object", "string", "void")
)
UNKNOWN: Final = TypeRef("?")
NULL: Final = TypeRef("null")
ANYTHING: Final = TypeRef("default")  # `default` and `throw` expressions
INTERPOLATED: Final = Constant(STRING.name, fits=frozenset({"System.FormattableString", "System.IFormattable"}))

# An `int` constant whose value is not worked out. Most are positive, and it may fit a narrower type.
SOME_CONSTANT: Final = Constant(INT.name, fits=frozenset({"System.UInt32", "System.UInt64"}))

ENUMERABLE: Final = "System.Collections.Generic.IEnumerable`1"
SPAN: Final = "System.Span`1"
READ_ONLY_SPAN: Final = "System.ReadOnlySpan`1"
SPANS: Final = (SPAN, READ_ONLY_SPAN)
TASK: Final = "System.Threading.Tasks.Task"
TASKS: Final = (TASK, "System.Threading.Tasks.ValueTask")
RESULT_TASKS: Final = tuple(f"{task}`1" for task in TASKS)
EXPRESSION_TREE: Final = "System.Linq.Expressions.Expression`1"
VALUE_TYPE: Final = TypeRef("System.ValueType")

_MAX_DEPTH = 8


def array_of(element: TypeRef, rank: int = 1) -> TypeRef:
    return TypeRef(f"[{',' * (rank - 1)}]", (element,), ARRAY)


def tuple_of(elements: Iterable[TypeRef], labels: Iterable[str]) -> TypeRef:
    arguments = tuple(map(bounded, elements))
    return Labelled(f"{TUPLE}{len(arguments)}", arguments, labels=tuple(labels))


def without_nullable(type_: TypeRef) -> TypeRef:
    return type_.args[0] if type_.name == NULLABLE else type_


def natural(type_: TypeRef) -> TypeRef:
    """The type that `var` would take."""
    if type(type_) is TypeRef:
        return UNKNOWN if type_ is NULL or type_ is ANYTHING else type_
    if isinstance(type_, Labelled):
        return Labelled(type_.name, tuple(map(natural, type_.args)), labels=type_.labels)
    return TypeRef(type_.name)


def substitute(type_: TypeRef, bindings: Mapping[str, TypeRef]) -> TypeRef:
    if type_.kind == VARIABLE:
        return bindings.get(type_.name, type_)
    if not type_.args:
        return type_
    arguments = tuple([substitute(argument, bindings) for argument in type_.args])
    if isinstance(type_, Labelled):
        return Labelled(type_.name, arguments, labels=type_.labels)
    return TypeRef(type_.name, arguments, type_.kind)


def variables_in(type_: TypeRef) -> list[str]:
    if type_.kind == VARIABLE:
        return [type_.name]
    return [name for argument in type_.args for name in variables_in(argument)]


def bounded(type_: TypeRef) -> TypeRef:
    """Gives up on a type that keeps growing, as one does along a chain that wraps its result at each step."""
    level = type_.args
    for _ in range(_MAX_DEPTH):
        if not level:
            return type_
        level = tuple([argument for outer in level for argument in outer.args])
    return UNKNOWN
