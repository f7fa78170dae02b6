"""Methods."""

from collections.abc import Sequence

from msgspec.structs import replace
from tree_sitter import Node as JavaNode

from j2cs.catalog.declarations import STATIC, VARARGS, Member, TypeRef
from j2cs.java.outline import modifiers_of
from j2cs.java.type_names import parameters_of
from j2cs.java.types import VOID
from j2cs.translate import tree
from j2cs.translate.classes import xunit
from j2cs.translate.classes.annotations import inline_attributes
from j2cs.translate.classes.modifiers import generic_parts, method_modifiers, override_clauses
from j2cs.translate.context import Translator
from j2cs.translate.families import declaration_of
from j2cs.translate.lifting import parameter_is_lifted, result_is_lifted
from j2cs.translate.naming import default_body_name, member_name, own_type
from j2cs.translate.operands import UNUSED, Target
from j2cs.translate.own_arguments import written_parameters
from j2cs.translate.signatures import as_declared
from j2cs.translate.statements import block_of
from j2cs.translate.tree import Imported, Node, Part
from j2cs.translate.type_mapping import csharp_type


def result_target(t: Translator, method: Member) -> Target:
    return UNUSED if method.type == VOID else Target(as_declared(t, method).type, result_is_lifted(t, method))


def method(t: Translator, member: Member, node: JavaNode) -> list[Node]:
    owner, source, declared = t.table[member.owner], node.child_by_field_name("body"), as_declared(t, member)
    is_native = source is None and any(modifier.type == "native" for modifier in modifiers_of(node))
    modifiers = method_modifiers(t, member, source is not None or is_native)
    returns = result_target(t, member)
    shown, added = written_parameters(t, declared)
    if owner.kind == "record" and member.id.endswith("#equals(java.lang.Object)"):
        shown[0] = owner.this  # a record has `Equals(object)` already, and sends it here
    with t.inside(returns):
        parameters = parameter_list(t, declared, shown)
        given = [t.locals[parameter.name].value.code for parameter in member.parameters]
        body: Part = body_of(t, member, node) if source else ";"
    if is_native:
        failure = tree.new(Node("type", (Imported("System", "NotImplementedException"),)))
        body = tree.block([tree.line(tree.todo("A native method needs an implementation."), "throw ", failure, ";")])
    result = csharp_type(t, declared.type, returns.admits_null)
    variables, constraints = generic_parts(t, [*declared.type_parameters, *added], "override" not in modifiers)
    constraints += override_clauses(t, declared) if "override" in modifiers else ()
    name = tree.generic(member_name(t, member), variables)
    if member.id.endswith("#finalize()"):
        name = tree.todo("Java calls this before it frees the object. Make it a finalizer, or Dispose.", name)
    rest = (tree.arguments_of(parameters), *constraints)
    if source and (other := default_body_name(t, member)):
        call = tree.call(tree.generic(other, variables), *given)
        return [
            Node("member", (modifiers, result, " ", name, *rest, " => ", call, ";")),
            Node("member", ("internal sealed ", result, " ", tree.generic(other, variables), *rest, body)),
        ]
    return [Node("member", (modifiers, result, " ", name, *rest, body))]


def body_of(t: Translator, member: Member, node: JavaNode) -> Node:
    body = xunit.with_expectation(t, member, block_of(t, node.child_by_field_name("body")))
    if not t.mentions(b"synchronized") or not any(modifier.type == "synchronized" for modifier in modifiers_of(node)):
        return body
    is_static = member.flags & STATIC
    lock = Node("typeof", ("typeof(", own_type(t, t.table[member.owner], None), ")")) if is_static else "this"
    return tree.block([tree.line("lock (", lock, ")", body)])


def parameter_list(t: Translator, member: Member, shown: Sequence[TypeRef] = ()) -> list[Node]:
    """Declares the parameters too."""
    node = declaration_of(t, member) if t.owner and t.owner.id == member.owner else None
    listed = node.child_by_field_name("parameters") if node else None
    annotated = parameters_of(listed) if listed and b"@" in (listed.text or b"") else ()
    parameters = []
    for index, parameter in enumerate(member.parameters):
        is_nullable = parameter_is_lifted(t, member, index)
        ref = shown[index] if shown else parameter.type
        variable = t.declare(parameter.name, ref, is_nullable or t.may_be_null(ref))
        prefix = "params " if member.flags & VARARGS and index == len(member.parameters) - 1 else ""
        written = csharp_type(t, ref, is_nullable)
        marks = inline_attributes(t, annotated[index].node) if annotated else ()
        parameters.append(Node("syntax", (*marks, prefix, written, " ", tree.declare(variable))))
    return parameters


def plain_parameters(t: Translator, member: Member) -> list[Node]:
    """For an explicit implementation, which cannot say `params`."""
    return parameter_list(t, replace(member, flags=member.flags & ~VARARGS))
