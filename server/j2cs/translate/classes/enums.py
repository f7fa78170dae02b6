"""Enums: a C# enum if there are only constants, and otherwise a class with one instance for each."""

from collections.abc import Iterator

from tree_sitter import Node as JavaNode

from j2cs.java.outline import name_of
from j2cs.java.source_class import SourceClass
from j2cs.translate import tree
from j2cs.translate.classes import declarations
from j2cs.translate.context import Translator
from j2cs.translate.naming import class_name
from j2cs.translate.operands import UNUSED
from j2cs.translate.own_members import constructor_arguments
from j2cs.translate.printer import identifier
from j2cs.translate.references import arguments_of, selected
from j2cs.translate.tree import Imported, Node


def constant(t: Translator, symbol: SourceClass, node: JavaNode) -> list[Node]:
    """A constant of an enum that is a class."""
    name, own = identifier(name_of(node)), class_name(symbol)
    call, body = selected(t, node, node, None, None, arguments_of(node)), node.child_by_field_name("body")
    with t.inside(UNUSED):
        values = (
            constructor_arguments(t, call) if call else [t.untranslated(node, "The constructor is not known.").code]
        )
        created = declarations.hoist(t, t.facts.classes[body.id], call) if body else tree.literal(own)
    identity = f" {{ enumName = nameof({name}), enumOrdinal = {_constants(symbol).index(node)} }};"
    return [Node("member", (f"public static readonly {own} {name} = ", tree.new(created, *values), identity))]


def members(symbol: SourceClass) -> Iterator[Node]:
    """What java.lang.Enum gives."""
    own, names = class_name(symbol), ", ".join(identifier(name_of(node)) for node in _constants(symbol))
    failure = tree.new(
        Node("type", (Imported("System", "ArgumentException"),)), tree.literal('$"No enum constant {name}"')
    )
    yield Node("member", ('private string enumName = "";',))
    yield Node("member", ("private int enumOrdinal;",))
    yield Node("member", ("public string Name() => enumName;",))
    yield Node("member", ("public int Ordinal() => enumOrdinal;",))
    yield Node("member", (f"public int CompareTo({own} other) => enumOrdinal - other.enumOrdinal;",))
    yield Node("member", (f"public static {own}[] Values() => [{names}];",))
    finding = (Imported("System", "Array"), ".Find(Values(), each => each.enumName == name) ?? throw ", failure, ";")
    yield Node("member", (f"public static {own} ValueOf(string name) => ", *finding))
    if "toString" not in symbol.outline.members:
        yield Node("member", ("public override string ToString() => enumName;",))


def _constants(symbol: SourceClass) -> list[JavaNode]:
    return [part for part in symbol.outline.parts if part.type == "enum_constant"]
