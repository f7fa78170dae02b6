"""Translates a whole Java file."""

from tree_sitter import Node as JavaNode

from j2cs.catalog.declarations import STATIC
from j2cs.errors import UserError
from j2cs.java.outline import METHODS, TYPE_KINDS
from j2cs.java.source_class import SourceClass
from j2cs.translate import handlers, tree  # noqa: F401 (registers them)
from j2cs.translate.classes.declarations import type_declaration
from j2cs.translate.comments import in_sequence
from j2cs.translate.context import Translator
from j2cs.translate.naming import class_name, member_name, namespace_of
from j2cs.translate.printer import Printed, print_tree
from j2cs.translate.statements import translate_statement
from j2cs.translate.tree import Node


def translate_file(t: Translator) -> Printed:
    root, outline = t.file.parsed.tree.root_node, t.file.scope.outline
    implicit = t.facts.classes[root.id]
    is_class = any(part.type in METHODS for part in outline.top.parts)

    def top_level(node: JavaNode) -> list[Node]:
        if node.type in TYPE_KINDS and node.id in t.facts.classes:
            return type_declaration(t, t.facts.classes[node.id])
        return [] if node.type in ("import_declaration", "package_declaration") else translate_statement(t, node)

    t.begin_member(root)
    try:
        nodes = (
            [*type_declaration(t, implicit), *_entry_point(implicit)]
            if is_class
            else in_sequence(t, root.named_children, top_level)
        )
        nodes += t.hoisted
        if outline.package:
            nodes = [tree.line(f"namespace {namespace_of(outline.package)};"), Node("blank", ()), *nodes]
        return print_tree(nodes, own_names(t, None if is_class else implicit))
    except RecursionError as error:
        raise UserError("The Java is nested too deeply to translate.") from error


def _entry_point(implicit: SourceClass) -> list[Node]:
    """A compact source file's `main` belongs to an instance."""
    mains = [method for method in implicit.declared("main") if not method.flags & STATIC]
    if not mains:
        return []
    start = f"private static void Main(string[] args) => new Program().Main({'args' * len(mains[0].parameters)});"
    return [tree.line("internal static class Launcher", tree.block([tree.line(start)]))]


def own_names(t: Translator, left_out: SourceClass | None = None) -> frozenset[str]:
    """The file's names that would hide a .NET type of the same name."""
    classes = [symbol for symbol in t.facts.classes.values() if symbol is not left_out]
    members = [member for symbol in classes for name in symbol.outline.members for member in symbol.declared(name)]
    return frozenset([*map(class_name, classes), *(member_name(t, member) for member in members)])


def source_text(printed: Printed) -> str:
    return "\n\n".join(filter(None, ["\n".join(printed.usings), printed.code])) + "\n"
