"""Reading the C# grammar's nodes."""

from functools import lru_cache

from tree_sitter import Node

from j2cs.syntax.parsing import parse

TYPE_DECLARATIONS = {
    "class_declaration",
    "struct_declaration",
    "interface_declaration",
    "record_declaration",
    "enum_declaration",
    "delegate_declaration",
}
NAMESPACE_DECLARATIONS = {"namespace_declaration", "file_scoped_namespace_declaration"}


def raw(node: Node | None) -> bytes:
    return (node.text or b"") if node else b""


def name_of(node: Node | None) -> str:
    """An identifier's text, without the `@` that escapes a keyword."""
    return (node.text or b"").decode("utf-8", "replace").removeprefix("@") if node else ""


def declared_name(node: Node) -> str:
    return name_of(node.child_by_field_name("name"))


def child_of_type(node: Node, kind: str) -> Node | None:
    for child in node.children:
        if child.type == kind:
            return child
    return None


def children_of_type(node: Node | None, kind: str) -> list[Node]:
    return [child for child in node.named_children if child.type == kind] if node else []


def modifiers(node: Node) -> list[str]:
    return [name_of(child) for child in node.children if child.type == "modifier"]


def type_parameter_nodes(declaration: Node) -> list[Node]:
    return children_of_type(child_of_type(declaration, "type_parameter_list"), "type_parameter")


def lookup_key(name: str, arity: int) -> str:
    """A type's simple name as ids spell it."""
    return f"{name}`{arity}" if arity else name


@lru_cache(maxsize=4096)
def parse_member(header: bytes) -> Node:
    """The node of a declaration that was kept as text. It is the surrounding class if the text is broken."""
    wrapper = parse("csharp", b"class _{" + header + b"\n}").root_node.children[0]
    body = wrapper.child_by_field_name("body")
    return (body.named_child(0) if body and body.named_child_count else None) or wrapper
