"""Reflection that needs no helper, because the source says which class or member is meant."""

from collections.abc import Sequence

from j2cs.catalog.declarations import ARRAY, NAMED, TypeRef
from j2cs.catalog.java import without_overload
from j2cs.java.types import STRING, UNKNOWN
from j2cs.translate import tree
from j2cs.translate.context import Translator
from j2cs.translate.expansion import CONVERTERS
from j2cs.translate.literals import constant
from j2cs.translate.operands import Operand
from j2cs.translate.spelling import class_name
from j2cs.translate.type_mapping import csharp_type, denotable

_DECLARED_TYPES = ("#getComponentType", "#componentType", "#getType", "#getReturnType")
_ONE_TO_ONE = ("java.lang.String", "java.lang.Integer", "java.lang.Long", "java.lang.Double", "java.lang.Boolean")


def literal_name(t: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """The full or simple name of a class literal. A library's is spelled out, as .NET's name for it is another."""
    named, is_simple = _literal(t, arguments[0]), "simple" in str(arguments[1].code.parts[0])
    if named is None or named.kind == ARRAY:
        return None
    if named.kind != NAMED:
        return constant(named.name, STRING)
    symbol = t.table[named.name]
    nesting = named.name.removeprefix(f"{symbol.package}.").split(".")
    is_same = named.name not in t.book.java and class_name(symbol) == nesting[-1] and not symbol.type_parameters
    if is_same and (is_simple or (not symbol.package and len(nesting) == 1)):
        return Operand(tree.call(tree.literal("nameof"), csharp_type(t, named)), STRING)
    if "$" in named.name:
        return None
    return constant(nesting[-1] if is_simple else f"{symbol.package}.{'$'.join(nesting)}".lstrip("."), STRING)


def declared_class(_: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """The type of a field, a result or an element, where `int` is more likely meant than `Integer`."""
    return arguments[0] if without_overload(arguments[0].api).endswith(_DECLARED_TYPES) else None


def plain_class(t: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """A class literal whose subtypes are the same in C#, as those of a generic class are not."""
    named = _literal(t, arguments[0])
    if named is None or named.kind != NAMED or t.table[named.name].type_parameters:
        return None
    return arguments[0] if named.name not in t.book.java or named.name in _ONE_TO_ONE else None


def modified_member(t: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """The `field` of `field.getModifiers()`."""
    value = arguments[0]
    owner, _, name = value.api.partition("#")
    if name != "getModifiers()" or owner.rpartition(".")[2] not in ("Field", "Method", "Constructor", "Executable"):
        return None
    head = value.code.parts[0]
    callee = tree.bare(head) if isinstance(head, tree.Node) else value.code
    receiver = callee.parts[0] if callee.kind == "access" else None
    return Operand(receiver, UNKNOWN, value.effect) if isinstance(receiver, tree.Node) else None


def _literal(t: Translator, value: Operand) -> TypeRef | None:
    """What a receiver written as `X.class` names. The operand's own type does not tell `int` from `Integer`."""
    written = t.current_call.child_by_field_name("object") if t.current_call else None
    if value.code.kind != "typeof" or written is None or written.type != "class_literal":
        return None
    named = denotable(t, t.written_type(written.child(0)))
    return named if named.kind != NAMED or t.table.find(named.name) else None


CONVERTERS.update(
    literalName=literal_name, declaredClass=declared_class, plainClass=plain_class, modifiedMember=modified_member
)
