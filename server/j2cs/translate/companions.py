"""What is static in a generic class goes to a static class beside it, since C# gives each instantiation its own."""

from tree_sitter import Node as JavaNode

from j2cs.catalog.declarations import STATIC
from j2cs.java.outline import FIELDS, TYPE_KINDS, flags_of, name_of
from j2cs.java.source_class import SourceClass
from j2cs.java.symbols import ClassSymbol
from j2cs.translate.context import Translator
from j2cs.translate.shapes import is_local
from j2cs.translate.survey import remembered


def is_split(symbol: ClassSymbol) -> bool:
    if not isinstance(symbol, SourceClass) or not symbol.type_parameters:
        return False
    return symbol.outline.node.child_by_field_name("type_parameters") is not None and not is_local(symbol)


@remembered
def companion_parts(t: Translator, symbol: SourceClass) -> list[JavaNode]:
    parts = symbol.outline.parts if is_split(symbol) else ()
    return [part for part in parts if _is_static(symbol, part) and not is_serial_version(part)]


def is_in_companion(t: Translator, symbol: SourceClass) -> bool:
    """Whether the code that is being translated stands there."""
    place = t.member.start_byte if t.member else -1
    return any(part.start_byte <= place < part.end_byte for part in companion_parts(t, symbol))


def is_serial_version(part: JavaNode) -> bool:
    """The field that only Java's serialisation reads, and that C# is better without."""
    if part.type != "field_declaration" or part.parent is None:
        return False
    if [name_of(each) for each in part.children_by_field_name("declarator")] != ["serialVersionUID"]:
        return False
    code = part.parent.text or b""
    return code.count(b"serialVersionUID") == code.count(b"long serialVersionUID")


def _is_static(symbol: SourceClass, part: JavaNode) -> bool:
    if part.type == "static_initializer" or TYPE_KINDS.get(part.type, "class") != "class":
        return True
    return bool(flags_of(part) & STATIC) or (symbol.is_interface and part.type in (*FIELDS, *TYPE_KINDS))
