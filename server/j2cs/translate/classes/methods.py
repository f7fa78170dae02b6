"""Methods."""

from collections.abc import Sequence

from msgspec.structs import replace
from tree_sitter import Node as JavaNode

from j2cs.catalog.declarations import STATIC, VARARGS, VARIABLE, Member, TypeRef
from j2cs.java.outline import modifiers_of
from j2cs.java.relations import as_super, member_bindings, seen_through
from j2cs.java.types import VOID
from j2cs.translate import tree
from j2cs.translate.classes.modifiers import generic_parts, method_modifiers, overridden_by
from j2cs.translate.context import Translator
from j2cs.translate.naming import member_name, own_type
from j2cs.translate.operands import UNUSED, Target
from j2cs.translate.own_members import is_lifted, wildcard_parameters
from j2cs.translate.shapes import is_component
from j2cs.translate.statements import block_of
from j2cs.translate.tree import Node, Part
from j2cs.translate.type_mapping import csharp_type


def result_target(t: Translator, method: Member) -> Target:
    return UNUSED if method.type == VOID else Target(method.type, is_lifted(t, method.owner, method.name, method.type))


def method(t: Translator, member: Member, node: JavaNode) -> Node:
    owner, source = t.table[member.owner], node.child_by_field_name("body")
    words = [modifier.type for modifier in modifiers_of(node)]
    modifiers = method_modifiers(t, member, source is not None)
    returns = result_target(t, member)
    shown, added = _without_wildcards(t, member)
    if owner.kind == "record" and member.id.endswith("#equals(java.lang.Object)"):
        # A record has `Equals(object)` already, and sends it here.
        shown[0] = owner.this
    with t.inside(returns):
        parameters = parameter_list(t, member, shown)
        body: Part = block_of(t, source) if source else ";"
    if "synchronized" in words:
        lock = (
            Node("typeof", ("typeof(", own_type(t, owner, None), ")"))
            if member.flags & STATIC
            else tree.literal("this")
        )
        body = tree.block([tree.line("lock (", lock, ")", body)])
    result = csharp_type(t, member.type, returns.admits_null)
    if is_component(owner, member):
        return Node("member", ("public ", result, " ", member_name(t, member), tree.block([tree.line("get", body)])))
    variables, constraints = generic_parts(t, [*member.type_parameters, *added], "override" not in modifiers)
    name: Part = tree.generic(member_name(t, member), variables)
    if (
        owner.is_interface
        and source
        and (redefined := [m for m in overridden_by(t, member) if m.owner not in t.book.java])
    ):
        return _redefinition(
            t, member, redefined[0], Node("member", ("new ", result, " ", name, tree.arguments_of(parameters), body))
        )
    if "native" in words:
        name = t.flagged(tree.generic(name, ()), "A native method needs an implementation.", None)
    return Node("member", (modifiers, result, " ", name, tree.arguments_of(parameters), *constraints, body))


def parameter_list(t: Translator, member: Member, shown: Sequence[TypeRef] = ()) -> list[Node]:
    """Declares the parameters too."""
    parameters = []
    for index, parameter in enumerate(member.parameters):
        is_nullable = is_lifted(t, member.owner, parameter.name, parameter.type)
        variable = t.declare(parameter.name, parameter.type, is_nullable or t.may_be_null(parameter.type))
        prefix = "params " if member.flags & VARARGS and index == len(member.parameters) - 1 else ""
        written = csharp_type(t, shown[index] if shown else parameter.type, is_nullable)
        parameters.append(Node("syntax", (prefix, written, " ", tree.declare(variable))))
    return parameters


def forwarding(t: Translator, member: Member, head: Sequence[Part], callee: Node, is_call: bool = True) -> Node:
    """A method with `member`'s parameters that passes them on."""
    with t.inside(UNUSED):
        parameters = parameter_list(t, member)
        values = [t.locals[parameter.name].value.code for parameter in member.parameters]
    return Node(
        "member", (*head, tree.arguments_of(parameters), " => ", tree.call(callee, *values) if is_call else callee, ";")
    )


def explicit_implementation(
    t: Translator, inherited: Member, site: TypeRef, callee: Node, is_call: bool = True
) -> Node:
    """Implements an interface's method, as `site` has it, by another member."""
    bindings = member_bindings(t.table, site, inherited)
    parameters = tuple(replace(p, type=seen_through(p.type, bindings)) for p in inherited.parameters)
    interface = csharp_type(t, as_super(t.table, site, inherited.owner) or site)
    result = csharp_type(t, seen_through(inherited.type, bindings), result_target(t, inherited).admits_null)
    head = (result, " ", interface, ".", member_name(t, inherited))
    return forwarding(t, replace(inherited, parameters=parameters), head, callee, is_call)


def _redefinition(t: Translator, member: Member, inherited: Member, declaration: Node) -> Node:
    """An interface's default for a method of its parent, which C# takes for a second method unless told."""
    bridge = explicit_implementation(t, inherited, t.table[member.owner].this, tree.literal(member_name(t, member)))
    return tree.statements([declaration, bridge])


def _without_wildcards(t: Translator, member: Member) -> tuple[list[TypeRef], list[TypeRef]]:
    """The parameter types to write, and the type parameters that stand in them for wildcards."""
    shown = [parameter.type for parameter in member.parameters]
    added: list[TypeRef] = []
    for index, position in wildcard_parameters(t, member):
        arguments = list(shown[index].args)
        arguments[position] = TypeRef(f"TItem{len(added) + 1 if added else ''}", arguments[position].args, VARIABLE)
        added.append(arguments[position])
        shown[index] = replace(shown[index], args=tuple(arguments))
    return shown, added
