"""What a file declares, read from its tree alone. Nothing here depends on another file."""

import re
from functools import cached_property
from typing import NamedTuple

from tree_sitter import Node

from j2cs.catalog.declarations import ABSTRACT, FINAL, OBSOLETE, PRIVATE, PROTECTED, PUBLIC, STATIC, TypeKind
from j2cs.catalog.java import CONSTRUCTOR
from j2cs.java.stand_ins import MODULE_IMPORT
from j2cs.syntax.parsing import operands, text_of

TYPE_KINDS: dict[str, TypeKind] = {
    "class_declaration": "class",
    "interface_declaration": "interface",
    "enum_declaration": "enum",
    "record_declaration": "record",
    "annotation_type_declaration": "annotation",
}
FIELDS = ("field_declaration", "constant_declaration", "local_variable_declaration")  # the last in compact files
METHODS = ("method_declaration", "annotation_type_element_declaration")
ANNOTATIONS = ("annotation", "marker_annotation")

_NOT_NAME = re.compile(r"\s+|//[^\n]*|/\*.*?\*/", re.DOTALL)
_MODIFIERS = {
    "public": PUBLIC,
    "protected": PROTECTED,
    "private": PRIVATE,
    "static": STATIC,
    "abstract": ABSTRACT,
    "final": FINAL,
}


class Declared(NamedTuple):
    node: Node
    declarator: Node  # what carries the name: one field declaration can have several


class ClassOutline:
    def __init__(self, node: Node, body: Node | None, kind: TypeKind) -> None:
        self.node = node
        self.kind = kind
        self._body = body

    @classmethod
    def of(cls, declaration: Node) -> "ClassOutline":
        return cls(declaration, declaration.child_by_field_name("body"), TYPE_KINDS[declaration.type])

    @cached_property
    def parts(self) -> list[Node]:
        return _flattened(self._body) if self._body else []

    @cached_property
    def types(self) -> dict[str, "ClassOutline"]:
        return {name_of(part): ClassOutline.of(part) for part in self.parts if part.type in TYPE_KINDS}

    @cached_property
    def members(self) -> dict[str, list[Declared]]:
        members: dict[str, list[Declared]] = {}
        for part in self.parts:
            kind = part.type
            if kind in FIELDS:
                for declarator in part.children_by_field_name("declarator"):
                    members.setdefault(name_of(declarator), []).append(Declared(part, declarator))
            elif kind in METHODS or kind == "enum_constant":
                members.setdefault(name_of(part), []).append(Declared(part, part))
            elif kind == "constructor_declaration":
                members.setdefault(CONSTRUCTOR, []).append(Declared(part, part))
        return members


class FileOutline:
    def __init__(self, root: Node) -> None:
        self.package = ""
        self.imports: dict[str, str] = {}
        self.on_demand: list[str] = []
        self.static_imports: dict[str, list[str]] = {}
        self.static_on_demand: list[str] = []
        self.modules: list[str] = []
        self.top = ClassOutline(root, root, "class")
        self.is_compact = False  # methods or statements outside any class (JLS 7.3)
        for part in self.top.parts:
            kind = part.type
            if kind == "import_declaration":
                self._read_import(part)
            elif kind == "package_declaration":
                self.package = _declared_path(part)
            elif kind in METHODS or kind in FIELDS:
                self.is_compact = True
        if self.is_compact and not self.package:
            self.modules.append("java.base")

    def _read_import(self, node: Node) -> None:
        path = _declared_path(node)
        qualifier, _, name = path.rpartition(".")
        tokens = [child.type for child in node.children]
        if path.startswith(MODULE_IMPORT):
            self.modules.append(path.removeprefix(MODULE_IMPORT))
        elif "asterisk" in tokens:
            (self.static_on_demand if "static" in tokens else self.on_demand).append(path)
        elif "static" in tokens:
            self.static_imports.setdefault(name, []).append(qualifier)
        else:
            self.imports[name] = path


def name_of(node: Node) -> str:
    name = node.child_by_field_name("name")
    return text_of(name) if name else ""


def segments_of(name: Node) -> list[Node]:
    """The identifiers of a dotted name."""
    segments = []
    while name.type == "scoped_identifier":
        parts = operands(name)
        segments.append(parts[-1])
        name = parts[0]
    return [name, *reversed(segments)]


def path_of(declaration: Node) -> list[Node]:
    """The identifiers in an import or a package declaration."""
    names = [child for child in declaration.named_children if child.type in ("identifier", "scoped_identifier")]
    return segments_of(names[0]) if names else []


def modifiers_of(node: Node) -> list[Node]:
    first = node.child(0) if node.child_count else None
    return first.children if first is not None and first.type == "modifiers" else []


def annotations_of(node: Node) -> dict[str, Node]:
    return {name_of(modifier): modifier for modifier in modifiers_of(node) if modifier.type in ANNOTATIONS}


def flags_of(node: Node) -> int:
    flags = 0
    for modifier in modifiers_of(node):
        kind = modifier.type
        if kind in ANNOTATIONS and name_of(modifier) in ("Deprecated", "java.lang.Deprecated"):
            flags |= OBSOLETE
        flags |= _MODIFIERS.get(kind, 0)
    return flags


def _declared_path(declaration: Node) -> str:
    name = next((child for child in declaration.named_children if child.type.endswith("identifier")), None)
    path = text_of(name) if name else ""
    return path if path.replace(".", "").isidentifier() else _NOT_NAME.sub("", path)


def _flattened(body: Node) -> list[Node]:
    """Declarations that the parser wrapped in an error are still declarations."""
    parts = []
    for child in body.named_children:
        if child.type in ("enum_body_declarations", "ERROR"):
            parts += _flattened(child)
        elif not child.is_extra:
            parts.append(child)
    return parts
