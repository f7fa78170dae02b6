"""Adds the `using` or the `import` that an inserted call needs."""

import re

from tree_sitter import Node

from j2cs.csharp.nodes import NAMESPACE_DECLARATIONS, declared_name, raw
from j2cs.java.outline import FileOutline
from j2cs.syntax.document import Document
from j2cs.syntax.parsing import text_of
from j2cs.translate.edits import Edit, indentation_at, line_break_of

_PREAMBLE = ("package_declaration", "extern_alias_directive", "shebang_directive", "preproc_define", "preproc_undef")


def with_using(document: Document, offset: int, snippet: str, namespace: str) -> tuple[str, Edit | None]:
    """The snippet, and the edit that brings its namespace into scope at the offset."""
    scope, enclosing = document.tree.root_node, ""
    root, usings = scope, _of_type(scope, "using_directive")
    while inner := next((node for node in scope.named_children if _encloses(node, offset)), None):
        enclosing += f"{declared_name(inner)}."
        scope = inner.child_by_field_name("body") or inner
        usings += _of_type(scope, "using_directive")
    line = f"using {namespace};"
    written = {_tidy(using).removeprefix("global ").replace("global::", "") for using in usings}
    if not namespace or line in written or enclosing.startswith(f"{namespace}."):
        return snippet, None
    return snippet, _added(document.source, root, usings, line)


def with_import(document: Document, snippet: str, name: str) -> tuple[str, Edit | None]:
    """Where the simple name already means another class, the snippet names this one in full instead."""
    root = document.tree.root_node
    outline, (package, _, simple) = FileOutline(root), name.rpartition(".")
    own = f"{outline.package}.{simple}".lstrip(".") if simple in outline.top.types else name
    if (meant := outline.imports.get(simple, own)) != name:
        return re.sub(rf"^(new |@)?(?={re.escape(meant.rpartition('.')[2])}\b)", rf"\1{package}.", snippet), None
    if simple in outline.imports or package in ("", "java.lang", outline.package, *outline.on_demand):
        return snippet, None
    return snippet, _added(document.source, root, _of_type(root, "import_declaration"), f"import {name};")


def _encloses(node: Node, offset: int) -> bool:
    is_open_ended = node.type == "file_scoped_namespace_declaration"
    return (
        node.type in NAMESPACE_DECLARATIONS and node.start_byte < offset and (is_open_ended or offset < node.end_byte)
    )


def _of_type(parent: Node, *kinds: str) -> list[Node]:
    return [child for child in parent.named_children if child.type in kinds]


def _tidy(node: Node) -> str:
    return " ".join(text_of(node).split())


def _order(line: str) -> tuple[bool, bool, str]:
    """Global usings must come first, and System's do by custom."""
    return not line.startswith("global "), not re.match(r"using System\b", line), line.removesuffix(";")


def _added(source: bytes, root: Node, others: list[Node], line: str) -> Edit:
    newline = line_break_of(source)
    plain = [node for node in others if not re.search(r" static |=", _tidy(node))]
    earlier = [node for node in plain if _order(_tidy(node)) < _order(line)]
    if plain and not earlier:
        start = plain[0].start_byte
        return Edit(start, start, line + newline + indentation_at(source, start))
    if previous := earlier or others or _of_type(root, *_PREAMBLE):
        last = previous[-1]
        end = _end_of(last)
        end += len(remark[0]) if (remark := re.match(rb"[ \t]*//[^\r\n]*", source[end:])) else 0
        return Edit(end, end, newline * (1 if others else 2) + indentation_at(source, last.start_byte) + line)
    start = _end_of_header(source, root)
    return Edit(start, start, line + newline * 2)


def _end_of(node: Node) -> int:
    """A directive's node takes in its line break."""
    return node.start_byte + len(raw(node).rstrip())


def _end_of_header(source: bytes, root: Node) -> int:
    """A licence stays on top. A comment that touches the first declaration belongs to it."""
    start = 0
    for node in root.children:
        if not node.is_extra:
            break
        if gap := re.match(rb"[ \t]*\r?\n\s*\n", source[_end_of(node) :]):
            start = _end_of(node) + gap.end()
    return start
