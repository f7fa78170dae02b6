"""Names, member accesses, calls and `new`, as Java writes them."""

import re
from collections.abc import Sequence

from msgspec.structs import replace
from tree_sitter import Node as JavaNode

from j2cs.catalog.declarations import ARRAY, NAMED, STATIC, VARARGS
from j2cs.java.attribution.overloads import takes
from j2cs.java.relations import converts, member_bindings, methods_of
from j2cs.java.types import INT, OBJECT, UNKNOWN, boxed, class_of, substitute, upper_bound
from j2cs.syntax.parsing import operands, text_of
from j2cs.translate import tree
from j2cs.translate.calls import Argument, Call, translated
from j2cs.translate.captures import instance_of
from j2cs.translate.context import Local, Translator, expression
from j2cs.translate.erasure import generic_definition
from j2cs.translate.operands import ACTS, READS, Operand, Target
from j2cs.translate.printer import identifier as csharp_identifier
from j2cs.translate.spelling import pascal_case
from j2cs.translate.tree import Node, Variable
from j2cs.translate.type_mapping import (
    concrete,
    csharp_type,
    denotable,
    has_type_arguments,
    is_boxed,
    is_dynamic,
    is_open,
)
from j2cs.translate.unported import not_ported


@expression("identifier")
def identifier(t: Translator, node: JavaNode, target: Target | None) -> Operand:
    name = text_of(node)
    is_snippet_local = t.owner is None and name in t.locals  # attribution takes it for a compact file's field
    if not is_snippet_local and node.id in t.facts.selections and (call := selected(t, node, node, None, target)):
        return translated(t, call)
    if name not in t.locals and node.id in t.facts.variables:
        t.locals[name] = _declared_outside(t, node, name)
    if local := t.locals.get(name):
        return replace(local.value, effect=READS) if name in t.changing else local.value
    result = (
        not_ported(t, name, []) if t.must_build else Operand(Node("free", (csharp_identifier(name),)), UNKNOWN, READS)
    )
    return replace(result, code=tree.todo(f"`{name}` is not declared here.", result.code))


def _declared_outside(t: Translator, node: JavaNode, name: str) -> Local:
    """A local that a translated fragment uses but does not declare."""
    java_type = denotable(t, t.solved(t.facts.variables[node.id]))
    # A lambda's parameter and a loop's variable are never `T?`.
    declaration = rf"\b{java_type.name.rpartition('.')[2]}\s+{re.escape(name)}\s*[=;,)]"
    is_lifted = is_boxed(java_type) and re.search(declaration, text_of(t.member or node)) is not None
    variable = Variable(name, is_reassigned=name in t.reassigned)
    return Local(variable, Operand(tree.name(variable), java_type, nullable=is_lifted or t.may_be_null(java_type)))


@expression("this", "super")
def this(t: Translator, node: JavaNode, target: Target | None) -> Operand:
    if t.owner is None:
        return Operand(tree.literal("this"), UNKNOWN)
    return (
        Operand(tree.literal("this"), t.owner.this)
        if node.type == "this"
        else Operand(tree.literal("base"), t.owner.supertypes[0])
    )


@expression("field_access")
def field_access(t: Translator, node: JavaNode, target: Target | None) -> Operand:
    name = node.child_by_field_name("field") or node
    if name.type == "this" and (outer := instance_of(t, t.written_type(node.child(0)).name)):
        return outer
    receiver = qualifier(t, node.child_by_field_name("object"))
    if call := selected(t, node, name, receiver, target):
        return translated(t, call)
    if receiver and text_of(name) == "length" and upper_bound(receiver.type).kind == ARRAY:
        return Operand(tree.member(receiver.code, "Length"), INT, receiver.effect, natural=True)
    return unresolved(t, node, name, receiver, None)


@expression("method_invocation")
def invocation(t: Translator, node: JavaNode, target: Target | None) -> Operand:
    hoists = t.can_hoist
    chain = []  # a loop, since generated chains outgrow the stack
    while (before_dot := node.child_by_field_name("object")) is not None and before_dot.type == "method_invocation":
        chain.append(node)
        node = before_dot
    receiver = qualifier(t, before_dot)
    if receiver is None and before_dot and any(child.type == "super" for child in node.children[1:]):
        named = t.written_type(before_dot)  # an interface, or a class around this one
        receiver = Operand(tree.literal("base"), t.owner.ancestors.get(named.name, named) if t.owner else named)
        if named.kind != NAMED or not t.table[named.name].is_interface:
            return t.untranslated(
                chain[0] if chain else node, "C# cannot call the base class of an enclosing instance."
            )
    while True:
        name, arguments = node.child_by_field_name("name") or node, arguments_of(node)
        if call := selected(t, node, name, receiver, None if chain else target, arguments):
            call.hoists = hoists
            result = translated(t, call)
        elif receiver and (copy := array_clone(t, receiver, name)):
            result = copy
        elif receiver and name.id in t.facts.selections and [a.type for a in arguments] == ["method_invocation"]:
            value = t.operand(arguments[0])
            call = _sole_overload(t, node, name, receiver, value, None if chain else target)
            result = translated(t, call) if call else unresolved(t, node, name, receiver, [value])
        else:
            result = unresolved(t, node, name, receiver, arguments)
        if not chain:
            return result
        if tree.bare(result.code).kind == "statements":
            return t.untranslated(chain[0], "A method is called on one that has no result.")
        receiver = t.evaluated(node, result)
        node = chain.pop()


def array_clone(t: Translator, receiver: Operand, name: JavaNode) -> Operand | None:
    """An array's own method, which no class declares. None for any other call."""
    if text_of(name) != "clone" or upper_bound(receiver.type).kind != ARRAY:
        return None
    copy = tree.cast(csharp_type(t, receiver.type), tree.call(tree.member(receiver.code, "Clone")))
    return Operand(copy, receiver.type, ACTS)


def _sole_overload(
    t: Translator, java: JavaNode, name: JavaNode, receiver: Operand, value: Operand, target: Target | None
) -> Call | None:
    """A generic argument's type may be inferred only after the overload was left in doubt, and then settle it."""
    site = t.solved(t.facts.selections[name.id].site)
    methods = [m for m in methods_of(t.table, site, text_of(name)) if takes(m, 1)]
    if value.type == UNKNOWN or any(m.type_parameters or m.flags & (STATIC | VARARGS) for m in methods):
        return None
    calls = [
        Call(m, site, member_bindings(t.table, site, m), receiver, [value], target=target, java=java) for m in methods
    ]
    fitting = [call for call in calls if converts(t.table, value.type, call.parameter_type(0), True)]
    return fitting[0] if len(fitting) == 1 else None


@expression("class_literal")
def class_literal(t: Translator, node: JavaNode, target: Target | None) -> Operand:
    named = t.written_type(node.child(0))
    code = Node("typeof", ("typeof(", csharp_type(t, concrete(t, named)), ")"))
    if is_open(t, named):
        code = generic_definition(t, named)
    is_receiver = node.parent is not None and node.parent.child_by_field_name("object") == node
    if is_dynamic(t, named):
        unknown = not_ported(t, text_of(node), [], class_of(OBJECT))
        return replace(unknown, code=t.flagged(unknown.code, "The class has no C# type yet.", node))
    if named.kind == NAMED and has_type_arguments(t, named) and not is_receiver:
        code = t.flagged(code, "Each instantiation of a generic class has a Type of its own in C#.", node)
    return Operand(code, class_of(boxed(named)))


def arguments_of(call: JavaNode) -> list[JavaNode]:
    arguments = call.child_by_field_name("arguments")
    return operands(arguments) if arguments and arguments.named_child_count else []


def qualifier(t: Translator, node: JavaNode | None) -> Operand | None:
    """None for a type or a package."""
    return None if node is None or names_type(t, node) else t.operand(node)


def names_type(t: Translator, node: JavaNode) -> bool:
    return (node.child_by_field_name("field") or node).id in t.facts.types


def selected(
    t: Translator,
    java: JavaNode,
    name: JavaNode,
    receiver: Operand | None,
    target: Target | None,
    arguments: Sequence[Argument] = (),
) -> Call | None:
    """The call or the field access that attribution found at a name."""
    selection = t.facts.selections.get(name.id)
    if selection is None or not (
        selection.is_exact or (name.id in t.facts.applications and t.book.is_loose(selection.member))
    ):
        return None
    member, site = selection.member, t.solved(selection.site)
    application = t.facts.applications.get(name.id)
    bindings = application.bindings if application else member_bindings(t.table, site, member)
    bindings = bindings and {parameter: t.solved(argument) for parameter, argument in bindings.items()}
    if member.kind == "constructor" and bindings and not site.args:
        site = substitute(t.table[member.owner].this, bindings)
    if member.kind != "field" and not takes(member, len(arguments)):
        return None
    spreads = application.spreads if application else len(arguments) != len(member.parameters)
    return Call(member, site, bindings, receiver, arguments, spreads, target, java=java)


def unresolved(
    t: Translator, java: JavaNode, name: JavaNode, receiver: Operand | None, arguments: Sequence[Argument] | None
) -> Operand:
    """Keeps the shape of the Java, so that the arguments are still translated."""
    before_dot = java.child_by_field_name("object")
    is_doubtful = name.id in t.facts.selections
    reason = "The overload depends on a type that is not known." if is_doubtful else f"`{text_of(name)}` is not known."
    if t.must_build:
        values = [a if isinstance(a, Operand) else t.operand(a) for a in arguments or ()]
        label = f"{text_of(before_dot)}.{text_of(name)}" if before_dot and not receiver else text_of(name)
        result = not_ported(t, label, [receiver, *values] if receiver else values)
        return replace(result, code=t.flagged(result.code, reason, java))
    code = tree.literal(pascal_case(text_of(name)))
    if receiver or before_dot:
        owner = (
            receiver.code
            if receiver
            else tree.literal(csharp_identifier(text_of(before_dot or java).rpartition(".")[2].strip()))
        )
        code = tree.member(owner, code)
    if arguments is not None:
        code = tree.call(code, *[(a if isinstance(a, Operand) else t.operand(a)).code for a in arguments])
    return Operand(t.flagged(code, reason, java), UNKNOWN, ACTS, nullable=True)
