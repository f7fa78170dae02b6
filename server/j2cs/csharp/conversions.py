"""Implicit conversions between types. Where a type is unknown, the answer is MAYBE."""

from collections.abc import Iterable
from typing import Final

from j2cs.catalog.declarations import ARRAY, VARIABLE, TypeRef
from j2cs.catalog.dotnet import NULLABLE, POINTER, TUPLE
from j2cs.csharp.members import Members, identical
from j2cs.csharp.symbols import OPERATOR
from j2cs.csharp.types import (
    ANY_ENUM,
    ANYTHING,
    CHAR,
    INTERPOLATED,
    KEYWORDS,
    NULL,
    OBJECT,
    READ_ONLY_SPAN,
    SOME_CONSTANT,
    SPAN,
    SPANS,
    STRING,
    UNKNOWN,
    VOID,
    Constant,
    natural,
    without_nullable,
)

NO: Final = 0
MAYBE: Final = 1
YES: Final = 2

_WIDENINGS = {
    "sbyte": "short int long nint float double decimal",
    "byte": "short ushort int uint long ulong nint nuint float double decimal",
    "short": "int long nint float double decimal",
    "ushort": "int uint long ulong nint nuint float double decimal",
    "char": "ushort int uint long ulong nint nuint float double decimal",
    "int": "long nint float double decimal",
    "uint": "long ulong nuint float double decimal",
    "nint": "long float double decimal",
    "nuint": "ulong float double decimal",
    "long": "float double decimal",
    "ulong": "float double decimal",
    "float": "double",
    "double": "",
    "decimal": "",
}
NUMERIC: Final = {
    KEYWORDS[source].name: {KEYWORDS[target].name for target in targets.split()}
    for source, targets in _WIDENINGS.items()
}


class Conversions:
    def __init__(self, members: Members) -> None:
        self.members = members
        self.symbols = members.symbols
        self._known: dict[tuple[TypeRef, TypeRef], int] = {}

    def implicit(self, source: TypeRef, target: TypeRef) -> int:
        if (answer := self._known.get((source, target))) is None:
            answer = self._standard(source, target)
            if answer == NO:
                answer = self._user_defined(source, target)
            self._known[source, target] = answer
        return answer

    def reference(self, source: TypeRef, target: TypeRef) -> int:
        """Identity, or a conversion to a base class or an interface."""
        if source.name == UNKNOWN.name or target.name == UNKNOWN.name:
            return MAYBE
        if target.name == OBJECT.name:
            return NO if source.name in (*SPANS, POINTER, VOID.name) else YES
        if source.kind == ARRAY and target.kind == ARRAY:
            return self._variant(source.args[0], target.args[0], 1) if source.name == target.name else NO
        ancestors = self.symbols.ancestors(source)
        if target.name in ancestors:
            if target.kind == VARIABLE or not target.args:
                return YES
            symbol = self.symbols.get(target.name)
            variances = (1,) if source.kind == ARRAY else symbol.variances if symbol else (0,) * len(target.args)
            return max(
                min(map(self._variant, ancestor.args, target.args, variances), default=YES)
                for ancestor in ancestors[target.name]
            )
        if UNKNOWN.name in ancestors:
            kind = self.symbols.kind(target)
            open_class = kind == "class" and target != STRING and UNKNOWN in self.symbols.lineage(source)
            return MAYBE if kind == "interface" or open_class else NO
        return NO

    def to_span(self, source: TypeRef, target: TypeRef) -> int:
        if target.name not in SPANS:
            return NO
        read_only = target.name == READ_ONLY_SPAN
        if source.name == "[]" or (read_only and source.name in SPANS):
            return self._variant(source.args[0], target.args[0], int(read_only))
        return self._variant(CHAR, target.args[0], 0) if read_only and source.name == STRING.name else NO

    def common(self, types: Iterable[TypeRef]) -> TypeRef:
        """The one of `types` to which they all convert."""
        distinct = list(dict.fromkeys(types))
        for candidate in dict.fromkeys(natural(each) for each in distinct[:20] if each not in (NULL, ANYTHING)):
            if candidate != UNKNOWN and all(self.implicit(each, candidate) for each in distinct):
                return candidate
        return UNKNOWN

    def _standard(self, source: TypeRef, target: TypeRef) -> int:
        if source is ANYTHING:
            return YES
        if source.name == UNKNOWN.name or target.name == UNKNOWN.name:
            return MAYBE
        if source is NULL:
            return YES if target.name == NULLABLE or not self.symbols.is_value_type(target) else NO
        if isinstance(source, Constant):
            if target.name in source.fits or (ANY_ENUM in source.fits and self.symbols.kind(target) == "enum"):
                return YES
            if source is INTERPOLATED and is_string_handler(target):
                return YES
        if target.name in NUMERIC.get(source.name, ()):
            return YES
        if source is SOME_CONSTANT and target != CHAR and source.name in NUMERIC.get(target.name, ()):
            return MAYBE
        if target.name == NULLABLE:
            return self._standard(without_nullable(source), target.args[0])
        if source.name == target.name and source.name.startswith(TUPLE):
            return min(map(self.implicit, source.args, target.args), default=YES)
        if source.name == POINTER and target.args == (VOID,):
            return YES
        if source.name == NULLABLE:
            boxes = not self.symbols.is_value_type(target) and target.kind != VARIABLE
            return self.reference(source.args[0], target) if boxes else NO
        return self.to_span(source, target) or self.reference(source, target)

    def _user_defined(self, source: TypeRef, target: TypeRef) -> int:
        if target.name == NULLABLE:
            source, target = without_nullable(source), target.args[0]
        if (source.name in NUMERIC and target.name in NUMERIC) or self.symbols.kind(target) == "interface":
            return NO
        answer = NO
        for owner in (natural(source), target):
            for operator in self.members.named(owner, OPERATOR) if owner.name != NULLABLE else ():
                if operator.member.name == "op_Implicit" and operator.parameters:
                    into = self._standard(source, operator.parameters[0])
                    answer = max(answer, into and min(into, self._standard(operator.result, target)))
        return answer

    def _variant(self, source: TypeRef, target: TypeRef, variance: int) -> int:
        """Whether one type argument can stand for another."""
        if identical(source, target):
            return YES
        if variance < 0:
            source, target = target, source
        if variance and not self.symbols.is_value_type(source):
            return self.reference(source, target)
        return MAYBE if _may_be_identical(source, target) else NO


def is_string_handler(type_: TypeRef) -> bool:
    return type_.name.endswith("InterpolatedStringHandler")


def span_rank(type_: TypeRef) -> int:
    """Where the elements are the same, the compiler prefers the collection of higher rank."""
    return {READ_ONLY_SPAN: 2, SPAN: 1}.get(type_.name, 0)


def _may_be_identical(first: TypeRef, second: TypeRef) -> bool:
    if UNKNOWN.name in (first.name, second.name):
        return True
    return first.name == second.name and all(map(_may_be_identical, first.args, second.args))
