"""The project's generic classes that it also uses raw or with wildcards. C# gives each a non-generic interface."""

import re
from collections.abc import Iterator
from weakref import WeakKeyDictionary

from tree_sitter import Node as JavaNode

from j2cs.catalog.declarations import NAMED, PRIVATE, STATIC, VARIABLE, WILDCARD, Member, TypeRef
from j2cs.java.outline import name_of
from j2cs.java.source_class import SourceClass
from j2cs.java.symbols import ClassTable
from j2cs.java.types import mentions
from j2cs.syntax.parsing import operands, text_of
from j2cs.translate.survey import Survey, source_class

_found: WeakKeyDictionary[Survey, frozenset[str]] = WeakKeyDictionary()
_NEEDING_NO_ARGUMENTS = ("class_literal", "object_creation_expression", "superclass", "type_list", "type_parameter")


def open_classes(survey: Survey, table: ClassTable) -> frozenset[str]:
    if survey not in _found:
        _found[survey] = frozenset(_closure(table, list(_written_open(survey, table))))
    return _found[survey]


def instance_members(symbol: SourceClass) -> Iterator[Member]:
    for name in symbol.declared_names():
        yield from (m for m in symbol.declared(name) if m.kind != "constructor" and not m.flags & STATIC)


def _written_open(survey: Survey, table: ClassTable) -> Iterator[SourceClass]:
    symbols = [symbol for class_id in survey.class_ids if (symbol := source_class(table, class_id))]
    generic: dict[str, list[SourceClass]] = {}
    for symbol in symbols:
        if symbol.outline.node.child_by_field_name("type_parameters"):
            generic.setdefault(name_of(symbol.outline.node), []).append(symbol)
    if not generic:
        return
    # A regular expression finds the few candidates far sooner than a walk of the trees would.
    candidates = re.compile(rb"\b[A-Z][\w$]*+(?:(?=\s*<[^;(){}]*\?|<[\w, ]+> \w+[,)])|(?!\s*[<.]))")
    wanted = {name.encode() for name in generic}
    for top in (symbol.outline.node for symbol in symbols if symbol.id == symbol.top_level):
        for match in candidates.finditer(top.text or b""):
            if match[0] in wanted:
                name = top.descendant_for_byte_range(top.start_byte + match.start(), top.start_byte + match.end())
                found = [each for each in generic[match[0].decode()] if name and _is_open_use(name, each)]
                if len(found) == len(generic[match[0].decode()]):
                    wanted.remove(match[0])
                yield from found


def _is_open_use(name: JavaNode, symbol: SourceClass) -> bool:
    written = name.parent if name.parent and name.parent.type == "scoped_type_identifier" else name
    if name.type != "type_identifier" or (parent := written.parent) is None or _is_in_equals(name, symbol):
        return False
    if parent.type != "generic_type":
        return parent.type not in _NEEDING_NO_ARGUMENTS
    holder = parent.parent and parent.parent.parent and parent.parent.parent.parent
    if holder and holder.type == "constructor_declaration" and holder.child_by_field_name("type_parameters"):
        return True  # C# has no generic constructors
    wildcards = [argument for argument in operands(parent.children[-1]) if argument.type == "wildcard"]
    return any(text_of(wildcard) == "?" for wildcard in wildcards) if symbol.function else bool(wildcards)


def _is_in_equals(node: JavaNode, symbol: SourceClass) -> bool:
    """There the other object is taken to have this one's type arguments."""
    methods = [declared.node for declared in symbol.outline.members.get("equals", ())]
    ancestor: JavaNode | None = node
    while methods and ancestor is not None and ancestor not in methods:
        ancestor = ancestor.parent
    return bool(methods) and ancestor is not None


def _closure(table: ClassTable, pending: list[SourceClass]) -> set[str]:
    """With the classes that an open one's supertypes and members then leave open."""
    found: set[str] = set()
    while pending:
        if (symbol := pending.pop()).id in found:
            continue
        found.add(symbol.id)
        refs = list(symbol.ancestors.values())
        for member in instance_members(symbol):
            if not member.flags & PRIVATE or member.kind == "field":
                refs += [member.type, *(parameter.type for parameter in member.parameters)]
        while refs:
            ref = refs.pop()
            refs += ref.args if ref.kind != VARIABLE else ()
            other = source_class(table, ref.name) if ref.kind == NAMED and mentions(ref, VARIABLE) else None
            if other and "$" not in other.id:
                is_bounded = other.function and any(argument.kind == WILDCARD for argument in ref.args)
                pending += [] if is_bounded else [other]
    return found


def is_unbounded(argument: TypeRef) -> bool:
    """Whether a wildcard, or its capture, says nothing of the type."""
    return (
        argument.kind not in (NAMED, VARIABLE)
        and argument.name in ("?", "capture")
        and (not argument.args or (len(argument.args) == 1 and argument.args[0].name == "java.lang.Object"))
    )
