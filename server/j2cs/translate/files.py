"""Translates a whole Java file."""

from tree_sitter import Node as JavaNode

from j2cs.catalog.declarations import STATIC
from j2cs.errors import UserError
from j2cs.java.outline import METHODS, TYPE_KINDS
from j2cs.java.source_class import SourceClass
from j2cs.translate import handlers, tree  # noqa: F401 (registers them)
from j2cs.translate.classes.declarations import type_declaration
from j2cs.translate.comments import BLANK, in_sequence, is_doc
from j2cs.translate.context import Translator
from j2cs.translate.open_interfaces import open_declarations
from j2cs.translate.printer import Printed, print_tree
from j2cs.translate.prose.remarks import COMMENTS
from j2cs.translate.statements import translate_statement
from j2cs.translate.surroundings import FileSurroundings
from j2cs.translate.tree import Node

_DIRECTIVES = ("import_declaration", "package_declaration")


def translate_file(t: Translator) -> Printed:
    root, outline = t.file.parsed.tree.root_node, t.file.scope.outline
    implicit = t.facts.classes[root.id]
    is_class = any(part.type in METHODS for part in outline.top.parts)

    def top_level(node: JavaNode) -> list[Node]:
        if node.type in TYPE_KINDS and node.id in t.facts.classes:
            return type_declaration(t, t.facts.classes[node.id])
        if outline.package and node.type not in _DIRECTIVES:  # a namespace can hold no statement
            return [tree.line(t.flagged(None, "This could not be read as a class.", node))]
        return [] if node.type in _DIRECTIVES else translate_statement(t, node)

    t.begin_member(root)
    header = [] if is_class else _header(root)
    try:
        nodes = (
            [*type_declaration(t, implicit), *_entry_point(implicit)]
            if is_class
            else in_sequence(t, root.named_children[len(header) :], top_level)
        )
        surroundings = FileSurroundings(t, None if is_class else implicit)
        if surroundings.namespace:
            nodes = [tree.line(f"namespace {surroundings.namespace};"), BLANK, *nodes]
        printed = print_tree([*nodes, *t.hoisted, *open_declarations(t)], surroundings)
    except RecursionError as error:
        raise UserError("The Java is nested too deeply to translate.") from error
    notice = print_tree(in_sequence(t, header, top_level)).code
    return printed._replace(code=f"{notice}\n\n{printed.code}".rstrip(), header=len(notice)) if notice else printed


def source_text(printed: Printed) -> str:
    header, code = printed.code[: printed.header], printed.code[printed.header :].lstrip("\n")
    return "\n\n".join(filter(None, [header, "\n".join(printed.usings), code])) + "\n"


def _header(root: JavaNode) -> list[JavaNode]:
    """The comments that are about the file, and not about its first class."""
    parts = root.named_children
    count = next((at for at, part in enumerate(parts) if part.type not in COMMENTS), len(parts))
    if count == len(parts) or parts[count].type in _DIRECTIVES:
        return parts[:count]
    if parts[count].type not in TYPE_KINDS:
        return []
    count -= count > 0 and is_doc(parts[count - 1])
    while count and parts[count].start_point[0] <= parts[count - 1].end_point[0] + 1:
        count -= 1
    return parts[:count]


def _entry_point(implicit: SourceClass) -> list[Node]:
    """A compact source file's `main` belongs to an instance."""
    mains = [method for method in implicit.declared("main") if not method.flags & STATIC]
    if not mains:
        return []
    start = f"private static void Main(string[] args) => new Program().Main({'args' * len(mains[0].parameters)});"
    return [tree.line("internal static class Launcher", tree.block([tree.line(start)]))]
