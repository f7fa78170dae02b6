"""Type declarations, wherever Java has them."""

from collections.abc import Callable

from msgspec.structs import replace
from tree_sitter import Node as JavaNode

from j2cs.catalog.declarations import ABSTRACT, PRIVATE, PROTECTED, STATIC, Member
from j2cs.catalog.java import CONSTRUCTOR
from j2cs.java.outline import FIELDS, TYPE_KINDS, flags_of, name_of
from j2cs.java.source_class import SourceClass
from j2cs.java.symbols import OBJECT_METHODS
from j2cs.syntax.parsing import operands
from j2cs.translate import tree
from j2cs.translate.accessors import field_behind, getter_of, is_property
from j2cs.translate.calls import Call
from j2cs.translate.captures import captured_by, type_variables_around
from j2cs.translate.classes import annotation_types, enums, records, xunit
from j2cs.translate.classes.annotations import attributes, java_name, serializable
from j2cs.translate.classes.bridges import bridges
from j2cs.translate.classes.construction import Construction
from j2cs.translate.classes.fields import field_declarations
from j2cs.translate.classes.inheritance import base_list, library_members
from j2cs.translate.classes.initialisers import static_constructor
from j2cs.translate.classes.methods import method
from j2cs.translate.classes.modifiers import generic_parts
from j2cs.translate.classes.properties import written_property
from j2cs.translate.classes.visibility import type_access
from j2cs.translate.comments import in_sequence
from j2cs.translate.companions import companion_parts, is_serial_version
from j2cs.translate.context import Local, Translator, statement
from j2cs.translate.families import is_sealed
from j2cs.translate.open_interfaces import open_base, open_implementation
from j2cs.translate.printer import identifier
from j2cs.translate.shapes import OUTER, is_enum_class, is_inner, is_local, is_plain_enum
from j2cs.translate.spelling import class_name, companion_name
from j2cs.translate.tree import Imported, Node, Part
from j2cs.translate.type_mapping import csharp_type


def type_declaration(t: Translator, symbol: SourceClass, inherited: Call | None = None) -> list[Node]:
    """`inherited` is an anonymous class's call of its superclass's constructor."""
    node = symbol.outline.node
    construction = Construction(t, symbol, inherited)  # typed by the locals around the class
    captured = {
        name: Local(local.variable, replace(local.value, code=Node("free", (identifier(name),)), constant=None))
        for name in captured_by(t, symbol).variables
        if (local := t.locals.get(name))
    }
    if is_inner(symbol):  # of a local class, it reads what that one has captured
        captured = {name: _through_outer(local) for name, local in t.class_locals.items()}
    bases, warnings = _bases(t, symbol)  # in a base list, the class's own members are not in scope
    variables, constraints = generic_parts(
        t,
        [
            *(symbol.type_parameters if node.child_by_field_name("type_parameters") else ()),
            *type_variables_around(symbol),
        ],
    )
    marks = [
        *warnings,
        *attributes(t, node),
        *java_name(t, symbol),
        *serializable(symbol),
        *annotation_types.usage(t, symbol),
    ]
    own, aside = _halves(t, symbol)
    with t.in_class(symbol, captured) as hoisted:
        written = _members(t, symbol, own, construction)
        generated = [] if is_plain_enum(symbol) else _generated(t, symbol)
        members = [*construction.leading_members(), *written, *generated, *hoisted]
        parameters = (
            records.positional_parameters(t, symbol) if symbol.kind == "record" else construction.primary_parameters()
        )
    if bases and (arguments := construction.primary_base_arguments()):
        bases[0] = Node("syntax", (bases[0], arguments))
    head: list[Part] = [
        type_access(t, symbol),
        _hiding(t, symbol),
        _keywords(t, symbol),
        tree.generic(class_name(symbol), variables),
        *parameters,
    ]
    head += [*((" : ", *tree.listed(bases)) if bases else ()), *constraints]
    declaration = Node("member", (*head, tree.block(members) if members or symbol.kind != "record" else ";"))
    return [*marks, declaration, *_companion(t, symbol, aside)]


def member_declaration(
    t: Translator, owner: SourceClass, node: JavaNode, construction: Construction | None = None
) -> list[Node]:
    kind = node.type
    t.begin_member(node)
    if kind in TYPE_KINDS and node.id in t.facts.classes:
        return type_declaration(t, t.facts.classes[node.id])
    if kind in FIELDS:
        return [] if is_serial_version(node) else field_declarations(t, owner, node)
    if kind == "enum_constant":
        return [*attributes(t, node), enums.constant(t, owner, node)]
    if kind == "compact_constructor_declaration" and owner.kind == "record":
        return [records.canonical_constructor(t, owner, node)]
    if kind in ("static_initializer", "block") or (kind == "constructor_declaration" and _is_static_class(t, owner)):
        return []  # the blocks go into the constructors
    if (member := owner.member_at(node)) is None:
        return [tree.line(t.flagged(None, "This could not be read as a member.", node))]
    if member.kind == "constructor":
        return [*attributes(t, node), *(construction or Construction(t, owner)).constructor(member, node)]
    if owner.kind == "annotation":
        return [annotation_types.element(t, member, node)]
    declared = _method_or_property(t, owner, member, node)
    return [*xunit.test_attributes(t, member), *attributes(t, node), *declared] if declared else []


@statement(*TYPE_KINDS)
def local_class(t: Translator, node: JavaNode) -> list[Node]:
    if node.id not in t.facts.classes:
        return [tree.line(t.flagged(None, "This class is not translated.", node))]
    hoist(t, t.facts.classes[node.id], None)
    return []


def hoist(t: Translator, symbol: SourceClass, inherited: Call | None) -> Node:
    """Declares a local or an anonymous class beside the current member, and gives its type."""
    if symbol.id not in t.hoisted_ids:  # an initialiser is translated once for each constructor
        t.hoisted_ids.add(symbol.id)
        declaration = type_declaration(t, symbol, inherited)
        t.hoisted += declaration
    return csharp_type(t, symbol.this)


def _through_outer(local: Local) -> Local:
    path = "".join(tree.words(local.value.code))
    return Local(local.variable, replace(local.value, code=tree.member(Node("free", (OUTER,)), path)))


def _members(
    t: Translator, symbol: SourceClass, parts: list[JavaNode], construction: Construction | None
) -> list[Node]:
    """A constructor that Java does not write stands where the first of its blocks did, or else after the fields.

    A companion has no `construction`.
    """
    pending: dict[str, Callable[[], list[Node]]] = {
        "static_initializer": lambda: static_constructor(t, symbol, in_companion=construction is None)
    }
    if construction:
        pending["block"] = construction.default_constructor
    fields: list[Node] = []

    def declared(part: JavaNode) -> list[Node]:
        nodes = member_declaration(t, symbol, part, construction)
        fields.extend(nodes if part.type in (*FIELDS, "enum_constant") else ())
        return pending.pop(part.type)() if part.type in pending else nodes

    written = in_sequence(t, parts, declared)
    t.member = parts[-1] if construction is None else None
    place = next(
        (index + 1 for index, each in enumerate(written) if fields and each is fields[-1]),
        0 if not fields else len(written),
    )
    while place < len(written) and written[place].kind == "remark":
        place += 1
    constructors = [] if is_plain_enum(symbol) else [node for make in pending.values() for node in make()]
    return [*written[:place], *constructors, *written[place:]]


def _method_or_property(t: Translator, owner: SourceClass, member: Member, node: JavaNode) -> list[Node]:
    if owner.is_interface and member.id.partition("#")[2] in OBJECT_METHODS:
        return []  # every object has it
    if is_property(t, member):
        return [] if field_behind(t, member) else written_property(t, member)
    if getter := getter_of(t, member):
        return [] if getter.owner == owner.id else written_property(t, member)
    return method(t, member, node)


def _generated(t: Translator, symbol: SourceClass) -> list[Node]:
    return [
        *bridges(t, symbol),
        *library_members(t, symbol),
        *open_implementation(t, symbol),
        *(records.members(t, symbol) if symbol.kind == "record" else ()),
        *annotation_types.constructors(t, symbol),
        *xunit.members(t, symbol),
    ]


def _companion(t: Translator, symbol: SourceClass, parts: list[JavaNode]) -> list[Node]:
    if not parts:
        return []
    with t.in_class(symbol, {}) as hoisted:
        members = [*_members(t, symbol, parts, None), *hoisted]
    return [Node("member", (type_access(t, symbol), "static class ", companion_name(symbol), tree.block(members)))]


def _bases(t: Translator, symbol: SourceClass) -> tuple[list[Node], list[Node]]:
    if is_plain_enum(symbol):
        return [], []
    bases, warnings = base_list(t, symbol)
    if symbol.kind == "annotation":
        bases.insert(0, Node("type", (Imported("System", "Attribute"),)))
    elif symbol.kind == "enum" and is_enum_class(symbol):
        bases.insert(0, enums.base_class(symbol))
    return list(dict.fromkeys([*bases, *open_base(t, symbol), *xunit.bases(t, symbol)])), warnings


def _hiding(t: Translator, symbol: SourceClass) -> str:
    outer = symbol.outer.owner
    parent = t.table.find(outer.supertypes[0].name) if outer and outer.supertypes and not is_local(symbol) else None
    if not (outer and isinstance(parent, SourceClass)) or outer.type_parameters or parent.type_parameters:
        return ""
    rival = parent.member_type(name_of(symbol.outline.node))
    is_hidden = isinstance(rival, SourceClass) and class_name(rival) == class_name(symbol) and not rival.flags & PRIVATE
    return "new " * (is_hidden and rival is not None and len(rival.type_parameters) == len(symbol.type_parameters))


def _keywords(t: Translator, symbol: SourceClass) -> str:
    if symbol.kind == "interface" or is_plain_enum(symbol):
        return "interface " if symbol.is_interface else "enum "
    if symbol.kind in ("record", "annotation"):
        return "sealed record " if symbol.kind == "record" else "sealed class "
    if _is_static_class(t, symbol):
        return "static class "
    names = (
        {name for owner in symbol.ancestors for name in t.table[owner].declared_names()}
        if symbol.kind == "enum"
        else ()
    )
    is_abstract = symbol.flags & ABSTRACT or any(
        each.flags & ABSTRACT for name in names for each in symbol.methods(name)
    )
    return "abstract class " if is_abstract else "sealed class " if is_sealed(symbol) else "class "


def _is_static_class(t: Translator, symbol: SourceClass) -> bool:
    """Java's way to say so is a private constructor that nothing calls."""
    constructors = symbol.outline.members.get(CONSTRUCTOR, ())
    if len(constructors) != 1 or symbol.kind != "class" or not flags_of(constructor := constructors[0].node) & PRIVATE:
        return False
    if (
        symbol.supertype_nodes()
        or symbol.type_parameters
        or symbol.id in t.survey.subtypes
        or captured_by(t, symbol).outer
    ):
        return False
    statements = operands(constructor.child_by_field_name("body") or constructor)
    if any(each.type not in ("throw_statement", "explicit_constructor_invocation") for each in statements):
        return False
    for part in symbol.outline.parts:
        is_static = (
            part == constructor
            or part.type == "static_initializer"
            or flags_of(part) & STATIC
            or TYPE_KINDS.get(part.type, "class") != "class"
        )
        if not is_static or flags_of(part) & PROTECTED:
            return False
    if name_of(symbol.outline.node) in t.survey.class_literals:  # reflection may make one
        return False
    own = symbol.raw
    return (
        not any(ref == own for ref in t.facts.variables.values())
        and not any(
            t.mentions(text.format(name_of(symbol.outline.node)).encode()) for text in ("new {}(", "{}::new", "<{}>")
        )
        and not any(member.type == own for name in symbol.declared_names() for member in symbol.declared(name))
    )


def _halves(t: Translator, symbol: SourceClass) -> tuple[list[JavaNode], list[JavaNode]]:
    """The parts that stay in the class, and those that go to its companion. A comment goes with its member."""
    node = symbol.outline.node
    body = node.child_by_field_name("body") or node
    parts = [
        inner
        for part in body.named_children
        for inner in (part.named_children if part.type == "enum_body_declarations" else [part])
        if inner.type not in ("import_declaration", "package_declaration")
    ]
    if not (static := companion_parts(t, symbol)):
        return parts, []
    own: list[JavaNode] = []
    aside: list[JavaNode] = []
    waiting: list[JavaNode] = []
    half, row = own, -1
    for part in parts:
        if not part.is_extra:
            half, row = aside if part in static else own, part.end_point[0]
            half += [*waiting, part]
            waiting = []
        else:
            (half if part.start_point[0] == row else waiting).append(part)
    return own + waiting, aside
