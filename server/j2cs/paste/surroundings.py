"""What the C# around a selection declares."""

from typing import NamedTuple

from tree_sitter import Node

from j2cs.syntax.parsing import operands, parse, text_of

_NAMED_AND_TYPED = (
    "parameter",
    "property_declaration",
    "declaration_pattern",
    "declaration_expression",
    "catch_declaration",
)
_CLOSED = (
    "block",
    "lambda_expression",
    "method_declaration",
    "constructor_declaration",
    "local_function_statement",
    "declaration_list",
    "accessor_list",
    "for_statement",
    "foreach_statement",
)
_LITERALS = {
    "string_literal": "string",
    "interpolated_string_expression": "string",
    "integer_literal": "int",
    "real_literal": "double",
    "boolean_literal": "bool",
    "character_literal": "char",
}


class CSharpType(NamedTuple):
    name: str  # "[]" for an array, "?" for a nullable type
    arguments: "tuple[CSharpType, ...]" = ()


class Surroundings(NamedTuple):
    variables: dict[str, CSharpType | None]  # None where the type is not written out
    result: CSharpType | None  # of the enclosing method
    usings: set[str]
    usings_end: int  # the offset at which to add more


def surroundings(source: bytes, start: int, end: int) -> Surroundings:
    is_expression = not source[start:end].rstrip().endswith((b";", b"}"))
    blanked = source[:start] + (b"x" if is_expression else b" ").ljust(end - start) + source[end:]
    node: Node | None = parse("csharp", blanked).root_node
    usings = [child for child in node.children if child.type == "using_directive"] if node else []
    variables: dict[str, CSharpType | None] = {}
    result = None
    while node is not None:
        if node.type in ("method_declaration", "local_function_statement"):
            result = _type(node.child_by_field_name("returns") or node.child_by_field_name("type"))
        if node.type == "foreach_statement" and (name := node.child_by_field_name("left")):
            variables[text_of(name)] = _type(node.child_by_field_name("type"))
        inner = next((child for child in node.named_children if child.start_byte <= start < child.end_byte), None)
        for child in node.named_children:
            if child != inner and (child.end_byte <= start or node.type == "declaration_list"):
                _collect(child, variables)
        node = inner
    line_end = source.find(b"\n", usings[-1].end_byte) if usings else -1
    return Surroundings(variables, result, {" ".join(text_of(using).split()) for using in usings}, line_end + 1)


def _collect(node: Node, variables: dict[str, CSharpType | None]) -> None:
    if node.type in _NAMED_AND_TYPED and (name := node.child_by_field_name("name")):
        variables[text_of(name)] = _type(node.child_by_field_name("type"))
    elif node.type == "variable_declaration":
        declared = _type(node.child_by_field_name("type"))
        for declarator in operands(node)[1:]:
            parts = operands(declarator) or [declarator]
            variables[text_of(parts[0])] = declared or _evident_type(parts[-1])
    elif node.type not in _CLOSED:
        for child in node.named_children:
            _collect(child, variables)


def _evident_type(value: Node) -> CSharpType | None:
    if value.type in _LITERALS:
        return (
            CSharpType(_LITERALS[value.type])
            if not text_of(value)[-1].isalpha() or value.type == "boolean_literal"
            else None
        )
    is_spelled_out = value.type in ("object_creation_expression", "array_creation_expression", "cast_expression")
    return _type(value.child_by_field_name("type")) if is_spelled_out else None


def _type(node: Node | None) -> CSharpType | None:
    if node is None or node.type == "implicit_type":
        return None
    parts = operands(node)
    if node.type == "qualified_name":
        return _type(parts[-1])
    if node.type in ("array_type", "nullable_type"):
        inner = _type(parts[0])
        return CSharpType("[]" if node.type == "array_type" else "?", (inner,)) if inner else None
    if node.type == "generic_name":
        return CSharpType(
            text_of(parts[0]), tuple(_type(argument) or CSharpType("object") for argument in operands(parts[1]))
        )
    return CSharpType(text_of(node))
