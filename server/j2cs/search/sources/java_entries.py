"""The declarations of a Java file."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from j2cs.catalog.declarations import (
    OBSOLETE,
    PRIVATE,
    PUBLIC,
    STATIC,
    VARARGS,
    Member,
    MemberKind,
    Parameter,
    TypeDeclaration,
)
from j2cs.catalog.java import CONSTRUCTOR
from j2cs.java.outline import METHODS, ClassOutline, flags_of
from j2cs.java.parsed import ParsedFile
from j2cs.java.type_names import parameters_of
from j2cs.search.sources.entries import Entry, as_written, references
from j2cs.syntax.javadoc import doc_comment, first_sentence, whole_text
from j2cs.syntax.parsing import operands
from j2cs.syntax.positions import LineTable

_SEE = re.compile(r"@see\s+(?:[a-z]\w*\.)*([\w.#]+)")
_TYPE_ARGUMENTS = re.compile(r"<.*>")


def java_entries(source: bytes) -> list[Entry]:
    return list(_Reader(source).entries())


class _Reader:
    def __init__(self, source: bytes) -> None:
        self._parsed, self._lines = ParsedFile(source), LineTable(source)
        self._package = self._parsed.outline.package

    def entries(self) -> Iterator[Entry]:
        top = self._parsed.outline.top
        if self._parsed.outline.is_compact:
            yield from self._members(top, TypeDeclaration("Main", self._package, "class", 0))
        for name, outline in top.types.items():
            yield from self._type(f"{self._package}.{name}".lstrip("."), outline, None)

    def _type(self, type_id: str, outline: ClassOutline, outer: TypeDeclaration | None) -> Iterator[Entry]:
        node, flags = outline.node, _flags(outline.node, outer)
        if outer:  # it is no more visible than the class around it
            flags = flags & (outer.flags | ~PUBLIC) | outer.flags & (PRIVATE | OBSOLETE)
        listed = node.child_by_field_name("type_parameters")
        parts = [part for parameter in operands(listed) for part in parameter.children] if listed else []
        variables = tuple(as_written(part) for part in parts if part.type == "type_identifier")
        owner = TypeDeclaration(type_id, self._package, outline.kind, flags, variables)
        yield self._entry(owner, None, node, node)
        yield from self._members(outline, owner)
        for name, nested in outline.types.items():
            yield from self._type(f"{type_id}.{name}", nested, owner)

    def _members(self, outline: ClassOutline, owner: TypeDeclaration) -> Iterator[Entry]:
        for component in parameters_of(outline.node.child_by_field_name("parameters")):
            name = component.name
            accessor = Member(f"{owner.id}#{name}()", owner.id, name, "method", PUBLIC, as_written(component.type))
            yield self._entry(owner, accessor, component.node, component.node)
        for name, declarations in outline.members.items():
            for node, declarator in declarations:
                yield self._entry(owner, _member(owner, name, node), node, declarator)

    def _entry(self, owner: TypeDeclaration, member: Member | None, node: Node, named: Node) -> Entry:
        offset = self._parsed.source_offset((named.child_by_field_name("name") or named).start_byte)
        comment = doc_comment(node)
        (line, character), see_also = self._lines.position(offset), references(_SEE.findall(comment), owner)
        return Entry(owner, member, line, character, first_sentence(comment), whole_text(comment), see_also)


def _flags(node: Node, owner: TypeDeclaration | None) -> int:
    flags = flags_of(node)
    if node.type in ("enum_constant", "constant_declaration"):
        return flags | PUBLIC | STATIC
    return flags | PUBLIC if owner and owner.kind in ("interface", "annotation") and not flags & PRIVATE else flags


def _member(owner: TypeDeclaration, name: str, node: Node) -> Member:
    kind: MemberKind = "constructor" if name == CONSTRUCTOR else "method" if node.type in METHODS else "field"
    written = parameters_of(node.child_by_field_name("parameters"))
    parameters = tuple(Parameter(each.name, as_written(each.type, "[]" * each.dimensions)) for each in written)
    listed = "" if kind == "field" else f"({','.join(_TYPE_ARGUMENTS.sub('', p.type.name) for p in parameters)})"
    flags = _flags(node, owner) | (VARARGS if written and written[-1].is_varargs else 0)
    result = as_written(node.child_by_field_name("type"))
    return Member(f"{owner.id}#{name}{listed}", owner.id, name, kind, flags, result, parameters)
