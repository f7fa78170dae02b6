"""Records, with Java's text, equality and hash."""

from collections.abc import Iterator
from functools import reduce

from msgspec.structs import replace
from tree_sitter import Node as JavaNode

from j2cs.catalog.declarations import Member, Parameter
from j2cs.catalog.java import CONSTRUCTOR
from j2cs.java.outline import name_of
from j2cs.java.source_class import SourceClass
from j2cs.java.type_names import parameters_of
from j2cs.java.types import STRING, erasure
from j2cs.translate import tree
from j2cs.translate.classes.annotations import inline_attributes
from j2cs.translate.classes.methods import parameter_list
from j2cs.translate.context import Translator
from j2cs.translate.expansion import macro
from j2cs.translate.lifting import is_lifted
from j2cs.translate.literals import constant
from j2cs.translate.naming import member_name
from j2cs.translate.operands import UNUSED, Operand
from j2cs.translate.shapes import has_written_accessor
from j2cs.translate.spelling import class_name
from j2cs.translate.statements import block_of
from j2cs.translate.strings import concatenation
from j2cs.translate.tree import Node, Part
from j2cs.translate.type_mapping import csharp_type


def positional_parameters(t: Translator, record: SourceClass) -> list[Part]:
    """The parameter list after the name, unless the record writes its own constructor or an accessor."""
    if not _is_positional(record):
        return []
    is_varargs = b"..." in ((record.outline.node.child_by_field_name("parameters") or record.outline.node).text or b"")
    listed = [
        Node(
            "syntax",
            (
                *inline_attributes(t, syntax.node, "property: "),
                "params " * (is_varargs and component is record.components[-1]),
                _type(t, record, component),
                " ",
                _value(t, record, component).code,
            ),
        )
        for component, syntax in zip(
            record.components, parameters_of(record.outline.node.child_by_field_name("parameters")), strict=True
        )
    ]
    return [tree.arguments_of(listed)]


def canonical_constructor(t: Translator, record: SourceClass, compact: JavaNode | None) -> Node:
    member = _canonical(record)
    with t.inside(UNUSED):
        parameters = parameter_list(t, member)
        body = list(tree.flattened(block_of(t, compact.child_by_field_name("body")).parts)) if compact else []
        body += [
            tree.line("this.", _value(t, record, c).code, " = ", t.locals[c.name].value.code, ";")
            for c in record.components
        ]
    return Node("member", ("public ", class_name(record), tree.arguments_of(parameters), tree.block(body)))


def members(t: Translator, record: SourceClass) -> Iterator[Node]:
    values = [_value(t, record, component) for component in record.components]
    if not _is_positional(record):
        yield from _storage(t, record, values)
    if not _writes(record, "toString"):
        pieces = [constant(f"{name_of(record.outline.node)}[", STRING)]
        for index, (component, value) in enumerate(zip(record.components, values, strict=True)):
            pieces += [constant(f"{', ' * bool(index)}{component.name}=", STRING), value]
        with t.inside(UNUSED):
            text = concatenation(t, [*pieces, constant("]", STRING)])
        yield Node("member", ("public override string ToString() => ", text.code, ";"))
    # C#'s own equality suits everything but collections and floating point. Its hash differs between runs.
    has_own_equality = any(_compares_otherwise(t, component) for component in record.components)
    with t.inside(UNUSED):
        if has_own_equality and not _writes(record, "equals"):
            pairs = [(value, replace(value, code=tree.member(tree.literal("other"), value.code))) for value in values]
            tests = [(macro(t, "equal", pair) or pair[0]).code for pair in pairs]
            same = reduce(lambda left, right: tree.binary(left, "&&", right), tests, tree.literal("other is not null"))
            yield Node("member", ("public bool Equals(", csharp_type(t, record.this), " other) => ", same, ";"))
        if (
            values
            and not _writes(record, "hashCode")
            and (has_own_equality or not t.is_program or t.mentions(b"ashCode"))
        ):
            hashes = [(macro(t, "hash", [value]) or value).code for value in values]
            total = reduce(
                lambda left, right: tree.binary(tree.binary(tree.literal("31"), "*", left), "+", right), hashes
            )
            yield Node("member", ("public override int GetHashCode() => ", total, ";"))


def _storage(t: Translator, record: SourceClass, values: list[Operand]) -> Iterator[Node]:
    for component, value in zip(record.components, values, strict=True):
        is_field = has_written_accessor(record, component.name)
        yield Node(
            "member",
            (
                "internal readonly " if is_field else "public ",
                _type(t, record, component),
                " ",
                value.code,
                ";" if is_field else " { get; }",
            ),
        )
    if not _writes_constructor(record):
        yield canonical_constructor(t, record, None)
    outs = [Node("syntax", ("out ", _type(t, record, c), f" item{index}")) for index, c in enumerate(record.components)]
    reads = [
        tree.line(f"item{index} = ", member_name(t, record.methods(c.name)[0]), ";")
        for index, c in enumerate(record.components)
    ]
    yield Node("member", ("public void Deconstruct", tree.arguments_of(outs), tree.block(reads)))


def _is_positional(record: SourceClass) -> bool:
    return not _writes_constructor(record) and not any(has_written_accessor(record, c.name) for c in record.components)


def _writes_constructor(record: SourceClass) -> bool:
    written = [record.member_at(declared.declarator) for declared in record.outline.members.get(CONSTRUCTOR, ())]
    return _canonical(record) in written or any(
        part.type == "compact_constructor_declaration" for part in record.outline.parts
    )


def _canonical(record: SourceClass) -> Member:
    types = [component.type for component in record.components]
    return next(
        m for m in record.declared(CONSTRUCTOR) if [erasure(p.type) for p in m.parameters] == list(map(erasure, types))
    )


def _writes(record: SourceClass, name: str) -> bool:
    return name in record.outline.members


def _compares_otherwise(t: Translator, component: Parameter) -> bool:
    symbol = t.table.find(component.type.name)
    return component.type.name in ("double", "float") or (
        symbol is not None and bool({"java.util.Collection", "java.util.Map"} & symbol.ancestors.keys())
    )


def _type(t: Translator, record: SourceClass, component: Parameter) -> Node:
    return csharp_type(t, component.type, is_lifted(t, record.id, component.name, component.type))


def _value(t: Translator, record: SourceClass, component: Parameter) -> Operand:
    field = next(member for member in record.declared(component.name) if member.kind == "field")
    is_nullable = is_lifted(t, record.id, component.name, component.type) or t.may_be_null(component.type)
    return Operand(Node("free", (member_name(t, field),)), component.type, nullable=is_nullable)
