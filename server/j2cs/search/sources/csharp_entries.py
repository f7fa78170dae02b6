"""The declarations of a C# file."""

import html
import re
from collections.abc import Iterator
from typing import cast

from msgspec.structs import replace
from tree_sitter import Node

from j2cs.catalog import dotnet
from j2cs.catalog.declarations import (
    EXTENSION,
    OBSOLETE,
    PRIVATE,
    PROTECTED,
    PUBLIC,
    STATIC,
    Member,
    MemberKind,
    Parameter,
    TypeDeclaration,
    TypeKind,
    TypeRef,
)
from j2cs.csharp.nodes import (
    NAMESPACE_DECLARATIONS,
    TYPE_DECLARATIONS,
    child_of_type,
    children_of_type,
    declared_name,
    lookup_key,
    modifiers,
    name_of,
    raw,
    type_parameter_nodes,
)
from j2cs.csharp.own import read_parameters
from j2cs.csharp.preprocessor import active_code
from j2cs.csharp.scopes import Scope
from j2cs.search.sources.entries import Entry, as_written, references
from j2cs.syntax.javadoc import doc_comment, first_sentence
from j2cs.syntax.parsing import parse
from j2cs.syntax.positions import LineTable

_FLAGS = {"public": PUBLIC, "protected": PROTECTED, "private": PRIVATE, "static": STATIC, "const": STATIC}
_KINDS: dict[str, MemberKind] = {
    "method_declaration": "method",
    "constructor_declaration": "constructor",
    "property_declaration": "property",
    "indexer_declaration": "indexer",
    "operator_declaration": "operator",
    "conversion_operator_declaration": "operator",
    "event_declaration": "event",
    "event_field_declaration": "event",
    "field_declaration": "field",
    "enum_member_declaration": "field",
}
_OPERATORS = {symbol: name for name, symbol in reversed(dotnet.OPERATOR_SYMBOLS.items())}
_CONDITION = re.compile(rb"^[ \t]*#[ \t]*(?:if|elif|else|endif)\b[^\r\n]*", re.MULTILINE)
_MARGIN = re.compile(r"^[ \t]*(?:///|/\*\*|\*+(?!/))|\*/$", re.MULTILINE)
_SUMMARY = re.compile(r"<summary\s*>(.*?)(?:</summary\s*>|$)", re.DOTALL)
_UNREAD = re.compile(r"<(code|example|exception)\b.*?</\1>|<(?:inheritdoc|include|seealso)\b[^<>]*>", re.DOTALL)
_REFERENCE = re.compile(r"""<\w+\s+(?:cref|name|langword)\s*=\s*["'](?:\w:)?([\w.]*)[^"']*["']\s*/>""")
_SEE = re.compile(r"""<seealso\s+cref\s*=\s*["'](?:\w:)?([\w.]+)""")
_INLINE_TAG = re.compile(r"</?(?:c|b|i|em|a|see|strong)\b[^<>]*>")
_TAG = re.compile(r"</?\w[^<>]*>")


def csharp_entries(source: bytes) -> list[Entry]:
    """In every branch of an `#if` too, since a project may define any symbol."""
    roots = [parse("csharp", active_code(source)).root_node]
    if (joined := _CONDITION.sub(lambda line: b" " * len(line[0]), source)) != source:
        whole = parse("csharp", joined).root_node
        # Where the branches make no sense together, the grammar itself reads the first of each.
        roots.append(parse("csharp", source).root_node if whole.has_error else whole)
    reader, entries = _Reader(source), dict[tuple[int, int, bool], Entry]()
    for root in roots:
        for entry in reader.declared_in(root, ""):
            entries.setdefault((entry.line, entry.character, entry.member is None), entry)
    return list(entries.values())


class _Reader:
    def __init__(self, source: bytes) -> None:
        self._lines = LineTable(source)

    def declared_in(self, container: Node, namespace: str) -> Iterator[Entry]:
        for node in _parts(container):
            if node.type in TYPE_DECLARATIONS:
                yield from self._type(node, TypeDeclaration(namespace, namespace, "class", PUBLIC))
            elif node.type in NAMESPACE_DECLARATIONS:
                inner = f"{namespace}.{declared_name(node)}".lstrip(".")
                yield from self.declared_in(node.child_by_field_name("body") or node, inner)

    def _type(self, node: Node, outer: TypeDeclaration) -> Iterator[Entry]:
        variables = _variables(node)
        owner = TypeDeclaration(
            f"{outer.id}.{lookup_key(declared_name(node), len(variables))}".lstrip("."),
            outer.namespace,
            cast(TypeKind, node.type.removesuffix("_declaration")),
            _flags(node) & (outer.flags | ~PUBLIC) | outer.flags & (PRIVATE | OBSOLETE),
            outer.type_parameters + variables,
        )
        yield self._entry(owner, None, node, node)
        if node.type != "delegate_declaration" and (primary := child_of_type(node, "parameter_list")):
            made = _member(owner, dotnet.CONSTRUCTOR, "constructor", PUBLIC, node, _parameters(primary))
            yield self._entry(owner, made, node, node)
            for parameter in children_of_type(primary, "parameter") if owner.kind == "record" else ():
                made = _member(owner, declared_name(parameter), "property", PUBLIC, parameter, ((), 0))
                yield self._entry(owner, made, parameter, parameter)
        body = node.child_by_field_name("body")
        for part in _parts(body) if body else ():
            if part.type in TYPE_DECLARATIONS:
                yield from self._type(part, owner)
            elif part.type == "extension_declaration":
                yield from self._extensions(part, owner)
            else:
                yield from self._members(part, owner)

    def _members(self, node: Node, owner: TypeDeclaration) -> Iterator[Entry]:
        if (kind := _KINDS.get(node.type)) is None or child_of_type(node, "explicit_interface_specifier"):
            return
        flags = _flags(node) | (STATIC if owner.kind == "enum" else 0)
        if not flags & (PUBLIC | PROTECTED | PRIVATE) and "internal" not in modifiers(node):
            flags |= PUBLIC if owner.kind in ("interface", "enum") else PRIVATE
        if kind == "constructor" and flags & STATIC:
            return
        parameters = _parameters(node.child_by_field_name("parameters"))
        for named in children_of_type(child_of_type(node, "variable_declaration"), "variable_declarator") or [node]:
            yield self._entry(owner, _member(owner, _name(named, kind), kind, flags, node, parameters), node, named)

    def _extensions(self, block: Node, owner: TypeDeclaration) -> Iterator[Entry]:
        """An instance member is shown in the older form, with a `this` parameter."""
        extended = child_of_type(block, "receiver_parameter") or block
        receiver = Parameter(declared_name(extended), as_written(extended.child_by_field_name("type")))
        for part in (child_of_type(block, "extension_body") or block).named_children:
            for entry in self._members(part, owner):
                if (member := entry.member) and not member.flags & STATIC:
                    parameters = (receiver, *member.parameters)
                    entry.member = replace(member, flags=member.flags | EXTENSION, parameters=parameters)
                yield entry

    def _entry(self, owner: TypeDeclaration, member: Member | None, node: Node, named: Node) -> Entry:
        name = named.child_by_field_name("name") or child_of_type(named, "this") or child_of_type(named, "operator")
        comment = _MARGIN.sub("", doc_comment(node))
        see_also, comment = references(_SEE.findall(comment), owner), _UNREAD.sub("", comment)
        summary = _plain(match[1] if (match := _SUMMARY.search(comment)) else comment)
        position = self._lines.position((name or named).start_byte)
        return Entry(owner, member, *position, first_sentence(html.escape(summary)), _plain(comment), see_also)


def _parts(container: Node) -> Iterator[Node]:
    for node in container.named_children:
        yield from _parts(node) if node.is_error else [node]


def _plain(xml: str) -> str:
    """People write comments that are not well formed, so no XML parser will do."""
    named = _REFERENCE.sub(lambda reference: reference[1].rpartition(".")[2], xml)
    return " ".join(html.unescape(_TAG.sub(" ", _INLINE_TAG.sub("", named))).split())


def _flags(node: Node) -> int:
    is_obsolete = any(re.search(rb"[\[,.]\s*Obsolete", raw(each)) for each in children_of_type(node, "attribute_list"))
    return sum({_FLAGS.get(modifier, 0) for modifier in modifiers(node)}) | OBSOLETE * is_obsolete


def _variables(node: Node) -> tuple[TypeRef, ...]:
    return tuple(as_written(each.child_by_field_name("name")) for each in type_parameter_nodes(node))


def _name(node: Node, kind: MemberKind) -> str:
    if kind != "operator":
        return {"constructor": dotnet.CONSTRUCTOR, "indexer": "Item"}.get(kind) or declared_name(node)
    conversion = "op_Implicit" if child_of_type(node, "implicit") else "op_Explicit"
    symbol = name_of(node.child_by_field_name("operator"))
    return _OPERATORS.get(symbol, symbol or conversion)


class _Unresolved:
    def type(self, node: Node | None, uses: object = None) -> TypeRef:
        return as_written(node)


def _parameters(listed: Node | None) -> tuple[tuple[Parameter, ...], int]:
    return read_parameters(listed, cast(Scope, _Unresolved()))


def _member(
    owner: TypeDeclaration,
    name: str,
    kind: MemberKind,
    flags: int,
    node: Node,
    listed: tuple[tuple[Parameter, ...], int],
) -> Member:
    parameters, flags = listed[0], flags | listed[1]
    typed = child_of_type(node, "variable_declaration") or node
    result = as_written(typed.child_by_field_name("returns") or typed.child_by_field_name("type"))
    overload = f"({','.join(parameter.type.name for parameter in parameters)})" if parameters else ""
    variables = _variables(node) if kind == "method" else ()
    member_id, shown = f"{owner.id}.{name}{overload}", dotnet.signature(owner)
    return Member(member_id, owner.id, name, kind, flags, result, parameters, variables, shown)
