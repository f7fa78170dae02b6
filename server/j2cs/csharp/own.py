"""The project's own types. Their declarations are kept as text and read when they are first needed."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tree_sitter import Node

from j2cs.catalog.declarations import (
    EXTENSION,
    FINAL,
    OVERRIDE,
    PRIVATE,
    PROTECTED,
    PUBLIC,
    STATIC,
    VARARGS,
    VARIABLE,
    Member,
    MemberKind,
    Parameter,
    TypeKind,
    TypeRef,
)
from j2cs.catalog.uses import Use
from j2cs.csharp.nodes import child_of_type, declared_name, modifiers, name_of, parse_member, raw
from j2cs.csharp.scopes import Scope, TypeScope
from j2cs.csharp.symbols import Symbol, Symbols
from j2cs.csharp.types import OBJECT, UNKNOWN, VALUE_TYPE
from j2cs.syntax.parsing import operands

_IMPLICIT_BASES = {
    "class": OBJECT,
    "struct": VALUE_TYPE,
    "enum": TypeRef("System.Enum"),
    "delegate": TypeRef("System.MulticastDelegate"),
}
_MODIFIER_FLAGS = {
    "public": PUBLIC,
    "internal": PUBLIC,
    "protected": PROTECTED,
    "static": STATIC,
    "const": STATIC | FINAL,
    "override": OVERRIDE,
}
_MEMBER_KINDS: dict[str, MemberKind] = {
    "constructor_declaration": "constructor",
    "indexer_declaration": "indexer",
    "operator_declaration": "operator",
    "conversion_operator_declaration": "operator",
    "field_declaration": "field",
}
_INTERFACE_NAME = re.compile(rb"(?:[\w:]+\.)*I[A-Z]\w*(?:<|$)")


class Header(NamedTuple):
    """A declaration without its body."""

    text: bytes
    scope: TypeScope


class OwnSymbol(Symbol):
    def __init__(self, symbols: Symbols, type_id: str, kind: TypeKind, variables: tuple[str, ...]) -> None:
        self.id, self.kind, self.variables = type_id, kind, variables
        self.partial = False
        self.parts: list[Header] = []
        self.headers: dict[str, list[Header]] = {}
        self.nested_types: dict[str, OwnSymbol] = {}
        self._symbols = symbols
        self._members: dict[str, list[Member]] = {}
        self._type_parameters: tuple[TypeRef, ...] | None = None
        self._supertypes: tuple[TypeRef, ...] | None = None

    @property
    def type_parameters(self) -> tuple[TypeRef, ...]:
        if self._type_parameters is None:
            # The constraints may mention this type, so there is an answer before they are read.
            self._type_parameters = tuple(TypeRef(name, kind=VARIABLE) for name in self.variables)
            if self.variables:
                part = max(self.parts, key=lambda part: b"where" in part.text)
                outer = part.scope.outer
                own = outer.with_type_parameters(parse_member(part.text))[1]
                declared = (outer.this.args if isinstance(outer, TypeScope) else ()) + own
                if len(declared) == len(self.variables):
                    self._type_parameters = declared
        return self._type_parameters

    @property
    def supertypes(self) -> tuple[TypeRef, ...]:
        if self._supertypes is None:
            self._supertypes = ()  # likewise
            self._symbols.pending_supertypes += 1
            try:
                self._supertypes = self._read_supertypes()
            finally:
                self._symbols.pending_supertypes -= 1
        return self._supertypes

    def members(self, name: str) -> Sequence[Member]:
        if name not in self.headers:
            return ()
        if name not in self._members:
            # A partial member is written twice.
            read = [read_member(parse_member(text), scope, self, name) for text, scope in self.headers[name]]
            self._members[name] = list(dict.fromkeys(read))
        return self._members[name]

    def nested(self, key: str) -> str | None:
        return symbol.id if (symbol := self.nested_types.get(key)) else None

    def _read_supertypes(self) -> tuple[TypeRef, ...]:
        base, interfaces = _IMPLICIT_BASES.get(self.kind), []
        for text, scope in self.parts if self.kind != "enum" else ():
            if b":" not in text:
                continue
            declaration = parse_member(text)
            header_scope = scope.outer.with_type_parameters(declaration)[0]
            for index, node in enumerate(base_types(child_of_type(declaration, "base_list"))):
                supertype = header_scope.type(node)
                unknown_class = supertype == UNKNOWN and not _INTERFACE_NAME.match(raw(node))
                if self.kind == "class" and index == 0 and (unknown_class or self._symbols.kind(supertype) == "class"):
                    base = supertype
                else:
                    interfaces.append(supertype)
        return (base, *interfaces) if base else tuple(interfaces)


def base_types(base_list: Node | None) -> Iterator[Node]:
    for node in operands(base_list) if base_list else ():
        if node.type != "argument_list":
            yield node.children[0] if node.type == "primary_constructor_base_type" else node


def read_member(node: Node, scope: Scope, owner: Symbol | None, name: str) -> Member:
    """`owner` is None for a local function."""
    flags = 0
    for modifier in modifiers(node):
        flags |= _MODIFIER_FLAGS.get(modifier, 0)
    if not flags & (PUBLIC | PROTECTED):
        flags |= PRIVATE if owner and owner.kind != "interface" else PUBLIC
    scope, type_parameters = scope.with_type_parameters(node)
    kind = _MEMBER_KINDS.get(node.type, "method")
    typed = child_of_type(node, "variable_declaration") or node
    result = scope.type(typed.child_by_field_name("returns") or typed.child_by_field_name("type"))
    if kind == "operator":
        implicit = child_of_type(node, "implicit")
        name = "op_Implicit" if implicit else name_of(node.child_by_field_name("operator"))
    elif owner and owner.kind == "enum" and isinstance(scope, TypeScope):
        result = scope.this
    parameters, parameter_flags = read_parameters(node.child_by_field_name("parameters"), scope)
    owner_id = owner.id if owner else ""
    return Member("", owner_id, name, kind, flags | parameter_flags, result, parameters, type_parameters)


def read_parameters(
    node: Node | None, scope: Scope, uses: list[Use] | None = None
) -> tuple[tuple[Parameter, ...], int]:
    """The parameters, and the flags that they give their method."""
    if node is None:
        return (), 0
    parameters, flags = [], 0
    for child in node.children:
        if child.type == "params":  # the grammar has no node around this parameter
            flags |= VARARGS
            type_ = scope.type(node.child_by_field_name("type"), uses)
            parameters.append(Parameter(declared_name(node), type_))
        elif child.type == "parameter":
            passing, optional = "", False
            for part in child.children:
                if part.type == "modifier":
                    word = name_of(part)
                    flags |= EXTENSION if word == "this" else 0
                    passing = "in" if word == "readonly" else word if word in ("ref", "out", "in") else passing
                optional = optional or part.type == "="
            type_ = scope.type(child.child_by_field_name("type"), uses)
            parameters.append(Parameter(declared_name(child), type_, passing, optional))
    return tuple(parameters), flags
