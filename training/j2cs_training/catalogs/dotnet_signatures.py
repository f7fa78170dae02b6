"""Signature blobs (ECMA-335 II.23.2), and the documentation ids that are spelled from them."""

from collections.abc import Callable, Sequence

from j2cs.catalog.declarations import ARRAY, VARIABLE, TypeRef
from j2cs.catalog.dotnet import FUNCTION_POINTER, POINTER

BY_REFERENCE = "@"  # the name of a `ref`, `out` or `in` type; its argument is the type itself

_SIMPLE_NAMES = "Void Boolean Char SByte Byte Int16 UInt16 Int32 UInt32 Int64 UInt64 Single Double String"
_SIMPLE = {code: TypeRef(f"System.{name}") for code, name in enumerate(_SIMPLE_NAMES.split(), 1)} | {
    0x16: TypeRef("System.TypedReference"),
    0x18: TypeRef("System.IntPtr"),
    0x19: TypeRef("System.UIntPtr"),
    0x1C: TypeRef("System.Object"),
}
_POINTER, _BY_REFERENCE, _VALUE_TYPE, _CLASS, _TYPE_VARIABLE, _ARRAY, _GENERIC = range(0x0F, 0x16)
_FUNCTION_POINTER, _VECTOR, _METHOD_VARIABLE, _REQUIRED_MODIFIER, _OPTIONAL_MODIFIER = 0x1B, 0x1D, 0x1E, 0x1F, 0x20
_GENERIC_CONVENTION = 0x10


class SignatureReader:
    def __init__(
        self,
        blob: bytes,
        type_name: Callable[[int], str],
        type_variables: Sequence[str],
        method_variables: Sequence[str] = (),
    ) -> None:
        self._bytes = iter(blob)
        self._type_name = type_name
        self._variables = {_TYPE_VARIABLE: type_variables, _METHOD_VARIABLE: method_variables}

    def method(self) -> tuple[TypeRef, list[TypeRef]]:
        """The result and parameters of a method or property."""
        if next(self._bytes) & _GENERIC_CONVENTION:
            self._number()
        count = self._number()
        return self.type(), [self.type() for _ in range(count)]

    def field(self) -> TypeRef:
        next(self._bytes)
        return self.type()

    def type(self) -> TypeRef:
        code = next(self._bytes)
        if code in _SIMPLE:
            return _SIMPLE[code]
        if code in (_CLASS, _VALUE_TYPE):
            return TypeRef(self._type_name(self._number()))
        if code in self._variables:
            return TypeRef(self._variables[code][self._number()], kind=VARIABLE)
        if code == _GENERIC:
            name = self.type().name
            return TypeRef(name, tuple(self.type() for _ in range(self._number())))
        if code == _VECTOR:
            return TypeRef("[]", (self.type(),), ARRAY)
        if code == _ARRAY:
            element, rank = self.type(), self._number()
            for _sizes_then_lower_bounds in range(2):
                for _ in range(self._number()):
                    self._number()
            return TypeRef(f"[{',' * (rank - 1)}]", (element,), ARRAY)
        if code in (_POINTER, _BY_REFERENCE):
            return TypeRef(POINTER if code == _POINTER else BY_REFERENCE, (self.type(),))
        if code == _FUNCTION_POINTER:
            result, parameters = self.method()
            return TypeRef(FUNCTION_POINTER, (*parameters, result))
        if code in (_REQUIRED_MODIFIER, _OPTIONAL_MODIFIER):
            self._number()
            return self.type()
        raise ValueError(f"unknown element type {code:#x}")

    def _number(self) -> int:
        value = next(self._bytes)
        if value < 0x80:
            return value
        value, more = (value & 0x3F, 1) if value < 0xC0 else (value & 0x1F, 3)
        for _ in range(more):
            value = value << 8 | next(self._bytes)
        return value


def id_text(type_: TypeRef, variables: dict[str, str]) -> str:
    """A type as a documentation id spells it. `variables` maps type parameters to their backtick forms."""
    if type_.kind == VARIABLE:
        return variables[type_.name]
    if type_.name == FUNCTION_POINTER:
        return ""  # as the compiler writes it
    arguments = [id_text(argument, variables) for argument in type_.args]
    if type_.kind == ARRAY and type_.name != "[]":
        return f"{arguments[0]}[{','.join(['0:'] * (len(type_.name) - 1))}]"
    if type_.kind == ARRAY or type_.name in (POINTER, BY_REFERENCE):
        return arguments[0] + type_.name
    segments = []
    for segment in type_.name.split("."):
        name, _, arity = segment.partition("`")
        own, arguments = arguments[: int(arity or 0)], arguments[int(arity or 0) :]
        segments.append(f"{name}{{{','.join(own)}}}" if own else name)
    return ".".join(segments)
