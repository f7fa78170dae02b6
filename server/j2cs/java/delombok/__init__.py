"""Writes out, as Java, what Lombok's annotations stand for. The translator then has plain classes to work on."""

from collections.abc import Iterator
from pathlib import Path

from tree_sitter import Node

from j2cs.java.delombok import builders, members
from j2cs.java.delombok.reading import Class, Reader, null_check
from j2cs.java.delombok.settings import settings_for
from j2cs.java.outline import FileOutline, modifiers_of, name_of
from j2cs.java.type_names import parameters_of
from j2cs.syntax.parsing import operands, parse, text_of
from j2cs.syntax.searching import descendants

_Edit = tuple[int, int, str]  # the bytes to replace, and the text to put there

_CLASSES = ("class_declaration", "enum_declaration", "record_declaration")
_WRITTEN_OUT = frozenset(
    [
        *members.ANNOTATIONS,
        *builders.ANNOTATIONS,
        *("NonNull", "Cleanup", "SneakyThrows", "Synchronized", "UtilityClass", "FieldDefaults", "Generated"),
        *("NonFinal", "PackagePrivate", "Tolerate"),
    ]
)


def written_out(source: bytes, path: str = "") -> bytes:
    """An annotation that is not written out stays where it is. With the file's `path`, `lombok.config` applies."""
    if b"lombok." not in source:
        return source
    root = parse("java", source).root_node
    reader = Reader(FileOutline(root), settings_for(Path(path)) if path else {})
    # Later nodes come first, so of two insertions at one place the later node's does: blocks close inside out.
    edits = sorted((edit for node in descendants(root) for edit in _edits(reader, node)), key=lambda edit: edit[:2])
    pieces, position = [], 0
    for start, end, text in edits:
        pieces += [source[position:start], text.encode()]
        position = max(position, end)
    return b"".join([*pieces, source[position:]])


def _edits(reader: Reader, node: Node) -> Iterator[_Edit]:
    marks = reader.marks(node)
    for name, annotation in reader.annotations(node).items():
        if name in _WRITTEN_OUT and not (node.type == "method_declaration" and name.endswith(".Include")):
            following = annotation.next_sibling or (annotation.parent or node).next_sibling or annotation
            yield annotation.start_byte, max(following.start_byte, annotation.end_byte), ""
    if node.type in _CLASSES and (body := node.child_by_field_name("body")):
        yield from _class_edits(Class(reader, node), body)
    elif node.type in ("method_declaration", "constructor_declaration") and (body := node.child_by_field_name("body")):
        yield from _null_checks(reader, node, body)
        if "Synchronized" in marks:
            lock = marks["Synchronized"].get("value")
            yield from _wrapped(body, f"synchronized ({lock}) {{") if lock else [_modifier(node, "synchronized ")]
    elif node.type in ("local_variable_declaration", "enhanced_for_statement", "resource"):
        written = node.child_by_field_name("type")
        if written and text_of(written) in ("val", "lombok.val") and reader.is_lombok(text_of(written)):
            yield written.start_byte, written.end_byte, "final var"
        if "Cleanup" in marks and node.parent is not None:
            name, closer = name_of(node.children_by_field_name("declarator")[0]), marks["Cleanup"].get("value", "close")
            yield node.end_byte, node.end_byte, " try {"
            yield (
                node.parent.end_byte - 1,
                node.parent.end_byte - 1,
                f"}} finally {{ if ({name} != null) {name}.{closer}(); }} ",
            )


def _class_edits(owner: Class, body: Node) -> Iterator[_Edit]:
    if "Value" in owner.marks and "NonFinal" not in owner.marks and "final" not in owner.words:
        yield _modifier(owner.node, "final ")
    for field in owner.fields:
        if field.added and field.declarator == field.node.children_by_field_name("declarator")[0]:
            yield _modifier(field.node, field.added)
        if field.is_deferred and (value := field.declarator.child_by_field_name("value")):
            name = field.declarator.child_by_field_name("name") or value
            yield name.end_byte, value.end_byte, ""
            if field.is_lazy:
                yield from (
                    (word.start_byte, word.end_byte, "") for word in modifiers_of(field.node) if word.type == "final"
                )
    for part in operands(body) if "UtilityClass" in owner.marks else ():
        if part.type in ("method_declaration", "class_declaration") and all(
            word.type != "static" for word in modifiers_of(part)
        ):
            yield _modifier(part, "static ")
    first, last = list(members.leading(owner)), [*members.trailing(owner), *builders.members(owner)]
    declarations = next((part for part in body.named_children if part.type == "enum_body_declarations"), None)
    end = body.end_byte - 1
    if owner.node.type == "enum_declaration" and declarations is None and (first or last):
        yield end, end, ";\n" + "\n\n".join([*first, *last]) + "\n"
        return
    if first:
        yield (start := (declarations or body).start_byte + 1), start, "\n" + "\n".join(first) + "\n"
    if last:
        yield end, end, "\n" + "\n\n".join(last) + "\n"
    for written, text in builders.completions(owner):
        yield written.end_byte - 1, written.end_byte - 1, text


def _null_checks(reader: Reader, node: Node, body: Node) -> Iterator[_Edit]:
    checked = [
        each.name
        for each in parameters_of(node.child_by_field_name("parameters"))
        if "NonNull" in reader.marks(each.node)
    ]
    chained = [part for part in operands(body)[:1] if part.type == "explicit_constructor_invocation"]
    start = chained[0].end_byte if chained else body.start_byte + 1
    return iter([(start, start, "\n" + "".join(map(null_check, checked)).rstrip())] if checked else [])


def _wrapped(body: Node, opening: str) -> list[_Edit]:
    return [(body.start_byte + 1, body.start_byte + 1, opening), (body.end_byte - 1, body.end_byte - 1, "}")]


def _modifier(node: Node, words: str) -> _Edit:
    """After the modifiers that are there."""
    start = node.children[1 if node.children[0].type == "modifiers" else 0].start_byte
    return start, start, words
