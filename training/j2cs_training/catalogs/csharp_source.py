""".NET declarations from C# source, with the ids that the compiler would give them."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Final

from msgspec.structs import replace
from tree_sitter import Node

from j2cs.catalog.declarations import (
    ABSTRACT,
    EXTENSION,
    FINAL,
    OBSOLETE,
    OVERRIDE,
    PROTECTED,
    PUBLIC,
    SETTABLE,
    STATIC,
    VARIABLE,
    Member,
    MemberKind,
    TypeDeclaration,
    TypeRef,
)
from j2cs.catalog.dotnet import CONSTRUCTOR, OPERATOR_SYMBOLS, signature
from j2cs.catalog.store import Catalog
from j2cs.csharp.index import FileIndex, global_scope
from j2cs.csharp.nodes import (
    NAMESPACE_DECLARATIONS,
    TYPE_DECLARATIONS,
    child_of_type,
    children_of_type,
    declared_name,
    modifiers,
    name_of,
    raw,
)
from j2cs.csharp.own import read_member, read_parameters
from j2cs.csharp.preprocessor import active_code
from j2cs.csharp.scopes import TypeScope
from j2cs.csharp.symbols import Symbols
from j2cs.csharp.types import OWN, UNKNOWN, VOID
from j2cs.syntax.parsing import parse
from j2cs_training.catalogs.dotnet_signatures import BY_REFERENCE, id_text

Written = dict[str, Node]  # where each type and member is declared, by id

_OWN_PREFIX: Final = re.compile(rf"^{OWN}\d+\.")
_OBSOLETE: Final = re.compile(rb"\bObsolete(Attribute)?\b")
_VARIABLES: Final[dict[str, MemberKind]] = {"field_declaration": "field", "event_field_declaration": "event"}
_ACCESSED: Final[dict[str, MemberKind]] = {"property_declaration": "property", "event_declaration": "event"}
_CALLED: Final = {"constructor_declaration": CONSTRUCTOR, "indexer_declaration": "Item"}
_OPERATORS: Final = ("operator_declaration", "conversion_operator_declaration")


def read_csharp(catalog: Catalog, files: Mapping[str, bytes]) -> tuple[list[TypeDeclaration], Written]:
    """The types and members that other assemblies can use. Of two unrelated types with one id, the larger is kept."""
    project = global_scope(Symbols(catalog))
    roots = {path: parse("csharp", active_code(files[path])).root_node for path in sorted(files)}
    indexes = {path: FileIndex(path, project) for path in roots}
    parts: dict[str, list[tuple[Node, TypeScope]]] = {}
    for path, index in indexes.items():
        with suppress(RecursionError):
            index.add(roots[path], index.root)
            for node in _type_nodes(roots[path]):
                if isinstance(scope := index.scopes.get(node.start_byte), TypeScope):
                    parts.setdefault(scope.symbol.id, []).append((node, scope))
    read = [_TypeReader(own, parts) for own in parts.values() if _is_visible(own, parts)]
    types = {}
    written: Written = {}
    for reader in sorted(read, key=lambda reader: len(reader.declaration.members)):
        types[reader.declaration.id] = reader.declaration
        written |= reader.written
    return list(types.values()), written


_Parts = list[tuple[Node, TypeScope]]


def _type_nodes(container: Node) -> Iterator[Node]:
    for node in container.named_children:
        if node.type in TYPE_DECLARATIONS:
            yield node
        if node.type in TYPE_DECLARATIONS or node.type in NAMESPACE_DECLARATIONS or node.type == "ERROR":
            yield from _type_nodes(node.child_by_field_name("body") or node)


def _is_visible(own: _Parts, parts: dict[str, _Parts]) -> bool:
    outer = own[0][1].outer
    is_nested = isinstance(outer, TypeScope)
    in_interface = isinstance(outer, TypeScope) and outer.symbol.kind == "interface"
    if not any(_visibility(node, in_interface) for node, _ in own):
        return False
    return not is_nested or _is_visible(parts[own[0][1].enclosing[1].symbol.id], parts)


def _visibility(node: Node, is_public_by_default: bool) -> int:
    written = set(modifiers(node))
    if "private" in written:
        return 0
    if "protected" in written:
        return PROTECTED
    return PUBLIC if "public" in written or (is_public_by_default and "internal" not in written) else 0


class _TypeReader:
    def __init__(self, own: _Parts, parts: dict[str, _Parts]) -> None:
        scope = own[0][1]
        self._symbol = symbol = scope.symbol
        self._id = _OWN_PREFIX.sub("", symbol.id)
        self.written: Written = {self._id: max((node for node, _ in own), key=_has_comment)}
        members = {}
        for node, inside in own:
            for member, source in self._members(node, inside):
                members[member.id], self.written[member.id] = member, source
        written = {modifier for node, _ in own for modifier in modifiers(node)}
        if self._has_implicit_constructor(own, written):
            access = PROTECTED if "abstract" in written else PUBLIC
            implicit = self._member(Member("", "", CONSTRUCTOR, "constructor", access | FINAL, VOID))
            members.setdefault(implicit.id, implicit)
        flags = PROTECTED if "protected" in written else PUBLIC
        flags |= STATIC if "static" in written else 0
        flags |= ABSTRACT if "abstract" in written or symbol.kind == "interface" else 0
        flags |= FINAL if "sealed" in written or symbol.kind not in ("class", "interface") else 0
        flags |= EXTENSION if any(member.flags & EXTENSION for member in members.values()) else 0
        flags |= OBSOLETE if any(_is_obsolete(node) for node, _ in own) else 0
        hidden = {
            ref.name for ref in symbol.supertypes if ref.name in parts and not _is_visible(parts[ref.name], parts)
        }
        header = TypeDeclaration(
            self._id,
            _OWN_PREFIX.sub("", scope.enclosing[-1].symbol.id).rpartition(".")[0],
            symbol.kind,
            flags,
            tuple(map(_with_bounds, symbol.type_parameters)),
            tuple(_published(ref) for ref in symbol.supertypes if ref != UNKNOWN and ref.name not in hidden),
        )
        text = signature(header)
        self.declaration = replace(header, members=tuple(replace(m, owner_text=text) for m in members.values()))

    def _has_implicit_constructor(self, own: _Parts, written: set[str]) -> bool:
        if self._symbol.kind != "class" or "static" in written:
            return False
        bodies = [node.child_by_field_name("body") for node, _ in own]
        constructors = [node for body in bodies for node in children_of_type(body, "constructor_declaration")]
        has_primary = any(child_of_type(node, "parameter_list") for node, _ in own)
        return not has_primary and all("static" in modifiers(node) for node in constructors)

    def _members(self, declaration: Node, scope: TypeScope) -> Iterator[tuple[Member, Node]]:
        if declaration.type == "delegate_declaration":
            parameters, flags = read_parameters(declaration.child_by_field_name("parameters"), scope)
            result = scope.type(declaration.child_by_field_name("type"))
            yield self._member(Member("", "", "Invoke", "method", PUBLIC | flags, result, parameters)), declaration
        elif listed := child_of_type(declaration, "parameter_list"):
            parameters, flags = read_parameters(listed, scope)
            yield self._member(Member("", "", CONSTRUCTOR, "constructor", PUBLIC | flags, VOID, parameters)), listed
            for parameter in parameters if declaration.type == "record_declaration" else ():
                yield self._member(Member("", "", parameter.name, "property", PUBLIC | FINAL, parameter.type)), listed
        body = declaration.child_by_field_name("body")
        for node in body.named_children if body else ():
            visibility = _visibility(node, self._symbol.kind in ("interface", "enum"))
            if visibility and not child_of_type(node, "explicit_interface_specifier"):
                for member in self._declared_by(node, scope):
                    flags = member.flags | visibility | self._flags(node, member.kind)
                    yield self._member(replace(member, flags=flags)), node

    def _declared_by(self, node: Node, scope: TypeScope) -> Iterator[Member]:
        kind = node.type
        if kind == "enum_member_declaration":
            yield Member("", "", declared_name(node), "field", STATIC | FINAL, scope.this)
        elif kind in _VARIABLES and (variables := child_of_type(node, "variable_declaration")):
            written = variables.child_by_field_name("type")
            for declarator in children_of_type(variables, "variable_declarator"):
                yield Member(
                    "", "", declared_name(declarator), _VARIABLES[kind], 0, _or_text(scope.type(written), written)
                )
        elif kind in _ACCESSED:
            written = node.child_by_field_name("type")
            yield Member("", "", declared_name(node), _ACCESSED[kind], 0, _or_text(scope.type(written), written))
        elif kind == "method_declaration" or kind in _CALLED or kind in _OPERATORS:
            read = read_member(node, scope, self._symbol, _CALLED.get(kind) or declared_name(node))
            nodes = children_of_type(node.child_by_field_name("parameters"), "parameter")
            texts = {declared_name(each): each.child_by_field_name("type") for each in nodes}
            written = node.child_by_field_name("returns") or node.child_by_field_name("type")
            yield replace(
                read,
                name=_operator_name(node, read) if kind in _OPERATORS else read.name,
                flags=read.flags & ~(PUBLIC | PROTECTED),
                type=_or_text(read.type, written) if written else VOID,
                parameters=tuple(replace(p, type=_or_text(p.type, texts.get(p.name))) for p in read.parameters),
            )

    def _flags(self, node: Node, kind: MemberKind) -> int:
        written = set(modifiers(node))
        flags = (STATIC if written & {"static", "const"} else 0) | (OBSOLETE if _is_obsolete(node) else 0)
        if kind == "field":
            return flags | (FINAL if written & {"const", "readonly"} else 0)
        accessors = children_of_type(node.child_by_field_name("accessors"), "accessor_declaration")
        setters = [accessor for accessor in accessors if declared_name(accessor) in ("set", "init")]
        flags |= SETTABLE if any(_visibility(setter, True) for setter in setters) else 0
        flags |= OVERRIDE if "override" in written else 0
        if self._symbol.kind == "interface":
            has_body = any(each.child_by_field_name("body") for each in (node, *accessors))
            return flags | (0 if has_body or node.child_by_field_name("value") else ABSTRACT)
        is_virtual = written & {"virtual", "abstract", "override"} and "sealed" not in written
        return flags | (ABSTRACT if "abstract" in written else 0) | (0 if is_virtual or flags & STATIC else FINAL)

    def _member(self, read: Member) -> Member:
        """With its id, and with the types as they are known outside the project."""
        own = [variable.name for variable in read.type_parameters]
        spelling = {variable: f"`{index}" for index, variable in enumerate(self._symbol.variables)}
        spelling |= {variable: f"``{index}" for index, variable in enumerate(own)}
        parameters = tuple(replace(parameter, type=_published(parameter.type)) for parameter in read.parameters)
        passed = [id_text(p.type, spelling) + BY_REFERENCE * bool(p.modifier) for p in parameters]
        api = f"{self._id}.{read.name}" + f"``{len(own)}" * bool(own) + f"({','.join(passed)})" * bool(passed)
        if read.name in ("op_Implicit", "op_Explicit"):
            api += f"~{id_text(_published(read.type), spelling)}"
        return replace(
            read,
            id=api,
            owner=self._id,
            type=_published(read.type),
            parameters=parameters,
            type_parameters=tuple(map(_with_bounds, read.type_parameters)),
        )


def _published(ref: TypeRef) -> TypeRef:
    arguments = () if ref.kind == VARIABLE else tuple(map(_published, ref.args))
    return TypeRef(_OWN_PREFIX.sub("", ref.name), arguments, ref.kind)


def _with_bounds(variable: TypeRef) -> TypeRef:
    """Only where it is declared does a type parameter have them."""
    return TypeRef(variable.name, tuple(_published(bound) for bound in variable.args if bound != UNKNOWN), VARIABLE)


def _or_text(ref: TypeRef, written: Node | None) -> TypeRef:
    """A type of a missing library keeps the name that the source gives it."""
    return TypeRef(name_of(written).partition("<")[0].rstrip("?")) if ref == UNKNOWN and written else ref


def _operator_name(node: Node, read: Member) -> str:
    if node.type == "conversion_operator_declaration":
        return "op_Implicit" if child_of_type(node, "implicit") else "op_Explicit"
    symbol = name_of(node.child_by_field_name("operator"))
    names = [name for name, written in OPERATOR_SYMBOLS.items() if written == symbol] or [symbol]
    return names[-1 if len(read.parameters) == 1 else 0]


def _is_obsolete(node: Node) -> bool:
    return any(_OBSOLETE.search(raw(attributes)) for attributes in children_of_type(node, "attribute_list"))


def _has_comment(node: Node) -> bool:
    return node.prev_sibling is not None and node.prev_sibling.type == "comment"
