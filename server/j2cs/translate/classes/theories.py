"""The rows of parameterised tests."""

import re
from collections.abc import Iterator

from tree_sitter import Node as JavaNode

from j2cs.catalog.declarations import ARRAY, STATIC, Member, TypeRef
from j2cs.java.source_class import SourceClass
from j2cs.java.types import BOOLEAN, CHAR, DOUBLE, FLOAT, OBJECT, STRING, is_numeric, unboxed
from j2cs.syntax.parsing import text_of
from j2cs.translate import tree
from j2cs.translate.accessors import is_property
from j2cs.translate.classes import junit
from j2cs.translate.classes.annotations import element_value
from j2cs.translate.context import Translator
from j2cs.translate.families import methods_in
from j2cs.translate.literals import constant
from j2cs.translate.naming import member_name, own_type
from j2cs.translate.operands import UNUSED
from j2cs.translate.shapes import is_plain_enum
from j2cs.translate.survey import source_class
from j2cs.translate.tree import Imported, Node, Part
from j2cs.translate.type_mapping import csharp_type

XUNIT = "Xunit"

_NULL = tree.literal("null")


def attribute(name: str, *values: Node) -> Node:
    return tree.line("[", Imported(XUNIT, name), *([tree.arguments_of(values)] if values else ()), "]")


def data_attributes(t: Translator, method: Member) -> list[Node]:
    lines: list[Node] = []
    for kind, mark in junit.marks_of(t, method).items() if method.parameters else ():
        if kind == "MethodSource":
            names = [_data_name(t, method, name) for name in junit.factory_names(method, mark)]
            found = (
                [attribute("MemberData", tree.literal(f"nameof({name})")) for name in names if name]
                if all(names)
                else None
            )
        elif kind == "EnumSource" and not is_plain_enum(_enum_of(t, method, mark)):
            found = (
                [attribute("MemberData", tree.literal(f"nameof({member_name(t, method)}Data)"))]
                if _constants(t, method, mark)
                else None
            )
        elif kind in junit.SOURCES:
            rows = _rows(t, method, kind, mark)
            found = [attribute("InlineData", *row) for row in rows] if rows else None
        else:
            continue
        lines += found or [tree.line(t.flagged(None, "These rows are not translated.", mark))]
    return lines


def data_members(t: Translator, symbol: SourceClass) -> Iterator[Node]:
    """For the rows that xUnit cannot take as they are."""
    wrapped: dict[str, Node] = {}
    for method in methods_in(symbol):
        marks = junit.marks_of(t, method)
        for name in junit.factory_names(method, marks["MethodSource"]) if "MethodSource" in marks else ():
            factory, given = _factory(t, method, name), _data_name(t, method, name)
            if factory and given != member_name(t, factory):
                wrapped[given] = rows_property(t, given, factory, len(method.parameters))
        mark = marks.get("EnumSource") if method.parameters else None
        if mark and not is_plain_enum(_enum_of(t, method, mark)) and (constants := _constants(t, method, mark)):
            rows = tree.listed([Node("syntax", ("[", each, "]")) for each in constants])
            yield Node("member", (*_head(f"{member_name(t, method)}Data"), "[", *rows, "];"))
    yield from wrapped.values()


def rows_property(t: Translator, name: str, factory: Member, width: int) -> Node:
    items = tree.member(own_type(t, t.table[factory.owner], None), member_name(t, factory))
    items = items if is_property(t, factory) else tree.call(items)
    if _gives_rows(factory):
        return Node("member", (*_head(name), items, ";"))
    row = "item => new object[] { item }" if width == 1 else "item => (object[])(object)item"
    return Node("member", (*_head(name), items, Imported("System.Linq"), f".Select({row});"))


def _head(name: str) -> tuple[Part, ...]:
    rows = tree.generic(Imported("System.Collections.Generic", "IEnumerable"), [tree.literal("object[]")])
    return "public static ", rows, f" {name} => "


def _factory(t: Translator, method: Member, name: str) -> Member | None:
    owner = t.table[method.owner]
    holder, _, name = name.rpartition("#")
    around = (
        [source_class(t.table, holder.replace("$", "."))]
        if holder
        else list(owner.scope.enclosing_classes())
        if isinstance(owner, SourceClass)
        else []
    )
    return next(
        (
            each
            for symbol in around
            if symbol
            for each in symbol.methods(name)
            if each.flags & STATIC and not each.parameters
        ),
        None,
    )


def _data_name(t: Translator, method: Member, name: str) -> str:
    if (factory := _factory(t, method, name)) is None:
        return ""
    is_direct = _gives_rows(factory) and factory.owner == method.owner and name != method.name
    return member_name(t, factory) + "Rows" * (not is_direct)


def _gives_rows(factory: Member) -> bool:
    item = factory.type.args[0] if factory.type.args else OBJECT
    return item.name.endswith(".Arguments") or (item.kind == ARRAY and item.args[0] == OBJECT)


def _rows(t: Translator, method: Member, kind: str, mark: JavaNode) -> list[list[Node]]:
    wanted, given = method.parameters[0].type, junit.elements_of(mark)
    if kind == "ValueSource":
        wanted = unboxed(wanted)
        return [[element_value(t, item, wanted)] for value in given.values() for item in junit.items_of(value)]
    if kind == "EnumSource":
        return [[each] for each in _constants(t, method, mark)]
    if kind == "CsvSource":
        return _csv_rows(t, method, given)
    if "Empty" in kind and wanted != STRING:
        return []
    return [*[[_NULL]] * ("Null" in kind), *[[tree.literal('""')]] * ("Empty" in kind)]


def _enum_of(t: Translator, method: Member, mark: JavaNode) -> SourceClass | None:
    written = junit.elements_of(mark).get("value")
    symbol = t.table.find(
        (t.written_type(written.children[0]) if written and written.children else method.parameters[0].type).name
    )
    return symbol if isinstance(symbol, SourceClass) else None


def _constants(t: Translator, method: Member, mark: JavaNode) -> list[Node]:
    symbol, given = _enum_of(t, method, mark), junit.elements_of(mark)
    mode = text_of(given["mode"]).rpartition(".")[2] if "mode" in given else "INCLUDE"
    if symbol is None or mode not in ("INCLUDE", "EXCLUDE"):
        return []
    names = [text_of(item).strip('"') for item in junit.items_of(given.get("names"))]
    members = [symbol.member_at(part) for part in symbol.outline.parts if part.type == "enum_constant"]
    chosen = [each for each in members if each and (not names or (each.name in names) == (mode == "INCLUDE"))]
    return [tree.member(own_type(t, symbol, None), member_name(t, each)) for each in chosen]


def _csv_rows(t: Translator, method: Member, given: dict[str, JavaNode]) -> list[list[Node]]:
    with t.inside(UNUSED):
        values = {name: [t.operand(item).constant for item in junit.items_of(node)] for name, node in given.items()}
    if not values.keys() <= {"value", "textBlock", "delimiter", "nullValues"}:
        return []
    is_block = "textBlock" in values
    lines = str(values["textBlock"][0]).splitlines() if is_block else values.get("value", [])
    delimiter = chr(int(values["delimiter"][0] or 0)) if "delimiter" in values else ","
    rows = []
    for line in lines:
        if not isinstance(line, str):
            return []
        if is_block and (not line.strip() or line.startswith("#")):
            continue
        quoted = rf"\s*('(?:[^']|'')*'|.*?)\s*(?:{re.escape(delimiter)}|$)"
        cells = [
            None if not cell or cell in values.get("nullValues", ()) else _unquoted(cell)
            for cell in re.findall(quoted, line, re.DOTALL)
        ]
        row = [_cell(t, cell, parameter.type) for cell, parameter in zip(cells, method.parameters, strict=False)]
        if len(row) < len(method.parameters) or not all(row):
            return []
        rows.append([cell for cell in row if cell])
    return rows


def _unquoted(cell: str) -> str:
    return cell[1:-1].replace("''", "'") if len(cell) > 1 and cell[0] == cell[-1] == "'" else cell


def _cell(t: Translator, text: str | None, wanted: TypeRef) -> Node | None:
    """None where JUnit converts in a way that an attribute cannot."""
    if text is None:
        return _NULL
    plain, symbol = unboxed(wanted), t.table.find(wanted.name)
    if wanted == STRING:
        return constant(text, STRING).code
    if plain == BOOLEAN:
        return tree.literal(text.lower()) if text.lower() in ("true", "false") else None
    if plain == CHAR:
        return constant(ord(text), CHAR).code if len(text) == 1 else None
    if plain in (FLOAT, DOUBLE):
        return constant(float(text), plain).code if re.fullmatch(r"[-+]?\d*\.?\d+(?:[eE][-+]?\d+)?", text) else None
    if is_numeric(plain):
        return constant(int(text), plain).code if re.fullmatch(r"[-+]?(?:0|[1-9]\d*)", text) else None
    return (
        tree.member(csharp_type(t, wanted), text) if symbol and is_plain_enum(symbol) and symbol.field(text) else None
    )
