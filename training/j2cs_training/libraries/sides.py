"""One side of a library: its declarations, and what their comments and code say."""

import html
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Final
from xml.etree import ElementTree

from msgspec import Struct
from tree_sitter import Node

from j2cs.catalog.declarations import TypeDeclaration
from j2cs.catalog.dotnet_docs import plain_summary
from j2cs.catalog.store import Catalog, encode_catalog
from j2cs.errors import UserError
from j2cs.java.declared_names import possible_classes
from j2cs.java.project import Project
from j2cs.java.source_class import SourceClass
from j2cs.java.symbols import VISIBLE, ClassTable
from j2cs.syntax.javadoc import doc_comment
from j2cs.syntax.parsing import text_of
from j2cs_training.catalogs.csharp_source import read_csharp
from j2cs_training.catalogs.jars import read_jar
from j2cs_training.catalogs.java import exported_declaration, visible_classes
from j2cs_training.libraries.inputs import Inputs
from j2cs_training.text.javadoc import visible_members

_MOST_CODE: Final = 4000  # characters of a member
_MARKUP: Final = re.compile(r"</?[a-zA-Z][^<>]*>|\{?@\w+")
_SLASHES: Final = re.compile(r"^\s*///", re.MULTILINE)
_COMMENT: Final = re.compile(r"//[^\n]*|/\*.*?\*/", re.DOTALL)


class Note(Struct, frozen=True, array_like=True):
    comment: str = ""  # all of the documentation, without markup
    summary: str = ""  # .NET only
    code: str = ""  # what follows a member's name and parameters


class Side(Struct):
    types: list[TypeDeclaration] = []
    notes: dict[str, Note] = {}
    skipped: list[str] = []


def read_side(inputs: Inputs, known: Catalog, symbols: list[str]) -> Side:
    """`known` has the types that the library may mention. Source says more than compiled code, so it wins."""
    if inputs.language == "java":
        read = [_from_jars(inputs.compiled, known), _from_java(inputs.sources, known)]
    else:
        defines = "".join(f"#define {symbol}\n" for symbol in symbols).encode()
        sources = {path: defines + source for path, source in inputs.sources.items()}
        read = [*map(_from_assembly, inputs.compiled), _from_csharp(sources, known)]
        if len(inputs.compiled) == 1 and read[0].skipped:
            raise UserError(read[0].skipped[0])
    types = {type_.id: type_ for side in read for type_ in side.types if type_.id not in known.platform}
    notes = {api: note for side in read for api, note in side.notes.items()}
    return Side([types[name] for name in sorted(types)], notes, [line for side in read for line in side.skipped])


def _from_jars(paths: list[Path], known: Catalog) -> Side:
    classes = {declaration.id: declaration for path in paths for declaration in read_jar(path)}
    table = ClassTable(known.without(classes).flattened(encode_catalog(classes.values())))

    def is_visible(class_id: str) -> bool:
        outer = class_id.rpartition(".")[0]
        return bool(classes[class_id].flags & VISIBLE) and (outer not in classes or is_visible(outer))

    return Side([exported_declaration(table[class_id]) for class_id in classes if is_visible(class_id)])


def _from_java(sources: dict[str, bytes], known: Catalog) -> Side:
    side = Side()
    declared = [class_id for source in sources.values() for class_id in possible_classes(source)]
    project = Project(known.without(declared), sources)
    for path in sources:
        try:
            for symbol in _public_classes(project, path):
                side.types.append(exported_declaration(symbol))
                side.notes[symbol.id] = Note(_plain(doc_comment(symbol.outline.node)))
                for member, node in visible_members(symbol):
                    side.notes[member.id] = Note(_plain(doc_comment(node)), code=_code(node, member.name))
        except RecursionError:
            side.skipped.append(f"{path}: nested too deeply")
    return side


def _public_classes(project: Project, path: str) -> Iterator[SourceClass]:
    outline = project.parsed(path).outline
    for name in outline.top.types:
        symbol = project.compilation(path).find_top_level(f"{outline.package}.{name}".lstrip("."))
        if isinstance(symbol, SourceClass):
            yield from visible_classes(symbol)


def _from_csharp(sources: dict[str, bytes], known: Catalog) -> Side:
    types, written = read_csharp(known, sources) if sources else ([], {})
    side = Side(types)
    for api, node in written.items():
        comment, summary = _SLASHES.sub("", doc_comment(node)), ""
        with suppress(ElementTree.ParseError):  # the compiler too passes over a malformed comment
            summary = plain_summary(ElementTree.fromstring(f"<member>{comment}</member>"))
        name = api.partition("(")[0].rpartition(".")[2]
        is_type = (
            node.type.endswith("_declaration") and (body := node.child_by_field_name("body")) and "list" in body.type
        )
        side.notes[api] = Note(_plain(comment), summary, "" if is_type else _code(node, name))
    return side


def _from_assembly(path: Path) -> Side:
    """A build's folder has native libraries too, so one that cannot be read is only skipped."""
    try:
        from j2cs_training.catalogs.dotnet import read_assembly  # all else here works without the extra
    except ImportError as error:
        raise UserError(f"Reading {path.name} needs dnfile. Run: pip install dnfile") from error
    try:
        side = Side(read_assembly(path))
    except UserError as error:
        return Side(skipped=[str(error)])
    if (documentation := path.with_suffix(".xml")).is_file():
        try:
            members = ElementTree.parse(documentation).iterfind("members/member")
        except (OSError, ElementTree.ParseError, LookupError, ValueError) as error:
            raise UserError(f"{documentation} is not a readable documentation file ({error})") from error
        side.notes = {m.get("name", "")[2:]: Note(" ".join(m.itertext()), plain_summary(m)) for m in members}
    return side


def _plain(comment: str) -> str:
    return html.unescape(_MARKUP.sub(" ", comment))


def _code(declaration: Node, name: str) -> str:
    text = _COMMENT.sub(" ", text_of(declaration)[: 3 * _MOST_CODE])
    start = re.search(rf"\b{re.escape(name)}\s*(?=[=(,;])|[{{=]", text)
    if start and declaration.child_by_field_name("parameters"):
        start = re.search(r"\)[^{=:]*", text)
    return text[start.end() :][:_MOST_CODE] if start else ""
