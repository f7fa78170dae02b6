""".NET documentation ids and signatures.

In the .NET catalog a nested type has its outer types' parameters before its own, an array's name is its brackets
(`[]`, `[,]`), and `in`, `out`, `class` and `new()` are among a type parameter's bounds, under those names.
"""

import re
from collections.abc import Iterable
from typing import Final

from j2cs.catalog.declarations import ARRAY, EXTENSION, VARARGS, VARIABLE, Member, TypeDeclaration, TypeRef
from j2cs.catalog.store import Catalog

CONSTRUCTOR: Final = "#ctor"
POINTER: Final = "*"  # the name of a pointer type; its argument is the element type
FUNCTION_POINTER: Final = "delegate*"
NULLABLE: Final = "System.Nullable`1"
TUPLE: Final = "System.ValueTuple`"  # followed by the arity
LOW_PRIORITY: Final = 1 << 16  # a member flag: the compiler takes any other overload that applies
MICROSOFT_LEARN: Final = "https://learn.microsoft.com/dotnet/api/{id}"

KEYWORD_TYPES: Final = {
    "bool": "System.Boolean",
    "byte": "System.Byte",
    "char": "System.Char",
    "decimal": "System.Decimal",
    "double": "System.Double",
    "float": "System.Single",
    "int": "System.Int32",
    "long": "System.Int64",
    "nint": "System.IntPtr",
    "nuint": "System.UIntPtr",
    "object": "System.Object",
    "sbyte": "System.SByte",
    "short": "System.Int16",
    "string": "System.String",
    "uint": "System.UInt32",
    "ulong": "System.UInt64",
    "ushort": "System.UInt16",
    "void": "System.Void",
}
OPERATOR_SYMBOLS: Final = {
    "op_Addition": "+",
    "op_Subtraction": "-",
    "op_Multiply": "*",
    "op_Division": "/",
    "op_Modulus": "%",
    "op_BitwiseAnd": "&",
    "op_BitwiseOr": "|",
    "op_ExclusiveOr": "^",
    "op_LeftShift": "<<",
    "op_RightShift": ">>",
    "op_UnsignedRightShift": ">>>",
    "op_Equality": "==",
    "op_Inequality": "!=",
    "op_LessThan": "<",
    "op_LessThanOrEqual": "<=",
    "op_GreaterThan": ">",
    "op_GreaterThanOrEqual": ">=",
    "op_UnaryPlus": "+",
    "op_UnaryNegation": "-",
    "op_LogicalNot": "!",
    "op_OnesComplement": "~",
    "op_Increment": "++",
    "op_Decrement": "--",
    "op_True": "true",
    "op_False": "false",
}

TYPE_KEYWORDS = {type_id: keyword for keyword, type_id in KEYWORD_TYPES.items()}
_ARITY = re.compile(r"`+\d+")
_METHOD_ARITY = re.compile(r"``\d+")


def short_id(doc_id: str) -> str:
    """The id without parameters or generic arity: `System.Collections.Generic.Dictionary.Item`."""
    return _ARITY.sub("", doc_id.partition("(")[0])


def find(catalog: Catalog, doc_id: str) -> TypeDeclaration | Member | None:
    if doc_id in catalog:
        return catalog[doc_id]
    owner = catalog.get(doc_id.partition("(")[0].rpartition(".")[0])
    return next((member for member in owner.members if member.id == doc_id), None) if owner else None


def owner_of(catalog: Catalog, doc_id: str) -> TypeDeclaration:
    """The type itself, or the one that declares the member."""
    return catalog[doc_id if doc_id in catalog else doc_id.partition("(")[0].rpartition(".")[0]]


def docs_url(doc_id: str, site: str = MICROSOFT_LEARN) -> str:
    """Overloads share a page."""
    page = _METHOD_ARITY.sub("", doc_id.partition("(")[0]).replace("`", "-").replace("#", "-")
    return site.replace("{id}", page.lower() if site == MICROSOFT_LEARN else page)


def signature(declaration: TypeDeclaration | Member) -> str:
    """As C# programmers read it: `String.Substring(int startIndex, int length)`, `List<T>.Count`."""
    if isinstance(declaration, TypeDeclaration):
        nested_name = declaration.id.removeprefix(f"{declaration.namespace}.")
        return _generic_name(nested_name.split("."), declaration.type_parameters)
    owner = declaration.owner_text
    parameters = _parameter_list(declaration)
    match declaration.kind:
        case "constructor":
            return f"new {owner}({parameters})"
        case "indexer":
            return f"{owner}[{parameters}]"
        case "method":
            return f"{owner}.{declaration.name}{_angled(declaration.type_parameters)}({parameters})"
        case "operator":
            return f"{owner}.{_operator_name(declaration)}({parameters})"
    return f"{owner}.{declaration.name}"


def type_text(type_: TypeRef) -> str:
    """A type as it is written in C#, without its namespace."""
    if type_.kind == VARIABLE:
        return type_.name
    if type_.kind == ARRAY or type_.name == POINTER:
        return type_text(type_.args[0]) + type_.name
    if type_.name == NULLABLE:
        return type_text(type_.args[0]) + "?"
    if type_.name.startswith(TUPLE) and 1 < len(type_.args) < 8:
        return f"({', '.join(map(type_text, type_.args))})"
    if type_.name == FUNCTION_POINTER:
        return FUNCTION_POINTER + _angled(type_.args)
    segments = type_.name.split(".")
    first = next((index for index, segment in enumerate(segments) if "`" in segment), -1)
    return TYPE_KEYWORDS.get(type_.name) or _generic_name(segments[first:], type_.args)


def _generic_name(segments: list[str], arguments: tuple[TypeRef, ...]) -> str:
    names = []
    for segment in segments:
        name, _, arity = segment.partition("`")
        count = int(arity or 0)
        names.append(name + _angled(arguments[:count]))
        arguments = arguments[count:]
    return ".".join(names)


def _angled(arguments: Iterable[TypeRef]) -> str:
    listed = ", ".join(map(type_text, arguments))
    return f"<{listed}>" if listed else ""


def _parameter_list(member: Member) -> str:
    texts = [f"{p.modifier} {type_text(p.type)} {p.name}".strip() for p in member.parameters]
    if member.flags & VARARGS:
        texts[-1] = f"params {texts[-1]}"
    if member.flags & EXTENSION:
        texts[0] = f"this {texts[0]}"
    return ", ".join(texts)


def _operator_name(member: Member) -> str:
    checked = "checked " if "Checked" in member.name else ""
    name = member.name.replace("Checked", "")
    if name in ("op_Implicit", "op_Explicit"):
        return f"{name[3:].lower()} operator {checked}{type_text(member.type)}"
    return f"operator {checked}{OPERATOR_SYMBOLS.get(name, name)}"
