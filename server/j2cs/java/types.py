"""Java types, and the operations on them that need no class table."""

from collections.abc import Mapping
from typing import Final

from j2cs.catalog.declarations import ARRAY, NAMED, PRIMITIVE, VARIABLE, WILDCARD, TypeRef

# Kinds of TypeRef that exist only while resolving.
NULL_TYPE: Final = 5
CAPTURE: Final = 6  # `args`: the upper bound, then the lower one if there is one
INTERSECTION: Final = 7
INFERRED: Final = 8  # an inference variable
OPEN: Final = 9  # a candidate overload's type parameter, which fits anything within its bounds
MISSING: Final = 10  # a class of a library that we do not have
UNKNOWN_TYPE: Final = 11  # could be anything, a primitive too
PACKAGE: Final = 12

UNKNOWN = TypeRef("", (), UNKNOWN_TYPE)
NULL = TypeRef("null", (), NULL_TYPE)
ANY = TypeRef("?", (), WILDCARD)
OBJECT = TypeRef("java.lang.Object")
STRING = TypeRef("java.lang.String")

_BOX_NAMES = {
    "boolean": "Boolean",
    "char": "Character",
    "byte": "Byte",
    "short": "Short",
    "int": "Integer",
    "long": "Long",
    "float": "Float",
    "double": "Double",
    "void": "Void",
}
PRIMITIVES = {name: TypeRef(name, (), PRIMITIVE) for name in _BOX_NAMES}
BOOLEAN, CHAR, BYTE, SHORT, INT, LONG, FLOAT, DOUBLE, VOID = PRIMITIVES.values()

_BOXES = {name: TypeRef(f"java.lang.{box}") for name, box in _BOX_NAMES.items()}
_UNBOXED = {box.name: PRIMITIVES[name] for name, box in _BOXES.items() if name != "void"}
_WIDTH = {"byte": 0, "short": 1, "char": 1, "int": 2, "long": 3, "float": 4, "double": 5}

Bindings = Mapping[str, TypeRef]


def array_of(element: TypeRef, dimensions: int = 1) -> TypeRef:
    return array_of(TypeRef("[]", (element,), ARRAY), dimensions - 1) if dimensions > 0 else element


def extends(bound: TypeRef) -> TypeRef:
    return TypeRef("extends", (bound,), WILDCARD)


def intersection(parts: list[TypeRef]) -> TypeRef:
    return parts[0] if len(parts) == 1 else TypeRef("&", tuple(parts), INTERSECTION) if parts else OBJECT


def class_of(instance: TypeRef) -> TypeRef:
    return TypeRef("java.lang.Class", (instance,))


def substitute(ref: TypeRef, bindings: Bindings) -> TypeRef:
    if ref.kind == VARIABLE:
        return bindings.get(ref.name, ref)
    if not ref.args or not bindings:
        return ref
    return TypeRef(ref.name, tuple([substitute(argument, bindings) for argument in ref.args]), ref.kind)


def erasure(ref: TypeRef) -> TypeRef:
    kind = ref.kind
    if kind in (NAMED, MISSING):
        return TypeRef(ref.name, (), kind) if ref.args else ref
    if kind == ARRAY:
        return array_of(erasure(ref.args[0]))
    if kind in (VARIABLE, CAPTURE, INTERSECTION, OPEN, WILDCARD):
        return erasure(ref.args[0]) if ref.args and ref.name != "super" else OBJECT
    return ref


def upper_bound(ref: TypeRef) -> TypeRef:
    """The class, array or intersection whose members a value of this type has."""
    while True:
        if ref.kind == CAPTURE:
            ref = ref.args[0]
        elif ref.kind == VARIABLE:
            # Inside its own bounds a variable is stored without them.
            ref = intersection([substitute(bound, {ref.name: ref}) for bound in ref.args if bound.name != ref.name])
        elif ref.kind == WILDCARD:
            ref = ref.args[0] if ref.name == "extends" else OBJECT
        else:
            return ref


def mentions(ref: TypeRef, kind: int) -> bool:
    if ref.kind == kind:
        return True
    if ref.kind != VARIABLE:
        for argument in ref.args:
            if mentions(argument, kind):
                return True
    return False


def boxed(ref: TypeRef) -> TypeRef:
    return _BOXES[ref.name] if ref.kind == PRIMITIVE else ref


def unboxed(ref: TypeRef) -> TypeRef:
    """The primitive that a value converts to, or else its type as it is."""
    return ref if ref.kind == PRIMITIVE else _UNBOXED.get(upper_bound(ref).name, ref)


def is_numeric(ref: TypeRef) -> bool:
    return ref.kind == PRIMITIVE and ref.name in _WIDTH


def widens(source: TypeRef, target: TypeRef) -> bool:
    if source.name == target.name:
        return True
    return target.name != "char" and _WIDTH.get(source.name, 9) < _WIDTH.get(target.name, -1)


def promoted(left: TypeRef, right: TypeRef = INT) -> TypeRef:
    """Numeric promotion (JLS 5.6)."""
    left, right = unboxed(left), unboxed(right)
    if not (is_numeric(left) and is_numeric(right)):
        return UNKNOWN
    wider = left if _WIDTH[left.name] >= _WIDTH[right.name] else right
    return wider if _WIDTH[wider.name] > _WIDTH["int"] else INT
