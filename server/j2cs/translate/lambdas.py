"""Lambdas and method references. A reference becomes a lambda, so that its method's recipe applies."""

import re

from msgspec.structs import replace
from tree_sitter import Node as JavaNode

from j2cs.catalog.declarations import ARRAY, STATIC, TypeRef
from j2cs.java.attribution.flow import returns_in
from j2cs.java.relations import FunctionType, function_type
from j2cs.java.type_names import parameters_of
from j2cs.java.types import UNKNOWN, VOID
from j2cs.syntax.parsing import operands, text_of
from j2cs.translate import tree
from j2cs.translate.arrays import sized_array
from j2cs.translate.calls import translated
from j2cs.translate.context import Translator, expression
from j2cs.translate.expansion import as_function, typed
from j2cs.translate.operands import READS, STABLE, UNUSED, Operand, Target
from j2cs.translate.references import array_clone, names_type, selected
from j2cs.translate.sequencing import Bindings, after, kept
from j2cs.translate.statements import as_result, block_of
from j2cs.translate.tree import Node, Variable
from j2cs.translate.type_mapping import denotable
from j2cs.translate.unported import not_ported


@expression("lambda_expression")
def lambda_expression(t: Translator, node: JavaNode, target: Target | None) -> Operand:
    head, body = node.children[0], node.child_by_field_name("body") or node.children[-1]
    if head.type == "formal_parameters":
        names = [parameter.name for parameter in parameters_of(head)]
    else:
        names = [text_of(name) for name in operands(head) or [head]]
    java_type, signature = _signature(t, node, len(names), target)
    returns = _returns(t, signature, target)
    with t.inside(returns):
        pairs = zip(names, signature.parameters, strict=True)
        parameters = [
            t.declare(name, denotable(t, ref), t.may_be_null(ref) or _is_lifted(name, body, returns))
            for name, ref in pairs
        ]
        if body.id in t.abridged:
            code = tree.literal("…")
        elif body.type == "block":
            code = block_of(t, body)
        else:
            t.changing = {change.name for change in t.changes.within(body)}
            code = _body(t, t.operand(body, returns), returns)
    function = as_function(t, tree.function(parameters, code), java_type)
    only_throws = body.type == "block" and returns is not UNUSED and not any(True for _ in returns_in(body))
    if only_throws and java_type != UNKNOWN:  # C# would have no result to infer a type from
        return Operand(typed(t, function), java_type)
    return function


@expression("method_reference")
def method_reference(t: Translator, node: JavaNode, target: Target | None) -> Operand:
    hoists = t.can_hoist
    before, name = node.children[0], node.children[-1]
    java_type, signature = _signature(t, node, 0, target)
    if java_type == UNKNOWN:
        return _unknown(t, node, "The type that this method reference stands for is not known.", UNKNOWN)
    returns = _returns(t, signature, target)
    bindings: Bindings = []
    receiver = None if names_type(t, before) else t.operand(before)
    effect = receiver.effect if receiver else STABLE
    if receiver and (effect != STABLE or text_of(before) in t.reassigned):
        receiver = kept(receiver, "receiver", bindings)  # Java evaluates it now, and once
    names = (
        ["x"] if len(signature.parameters) == 1 else [chr(ord("a") + i % 26) for i in range(len(signature.parameters))]
    )
    parameters = [Variable(name, is_temporary=True) for name in names]
    values = [
        Operand(tree.name(parameter), denotable(t, ref), nullable=t.may_be_null(ref))
        for parameter, ref in zip(parameters, signature.parameters, strict=True)
    ]
    selection = t.facts.selections.get(name.id)
    if selection and selection.member.kind == "method" and not (receiver or selection.member.flags & STATIC) and values:
        receiver, *values = values
    with t.inside(returns):
        if call := selected(t, node, name, receiver, returns, values):
            result = translated(t, call)
        elif name.type == "new" and t.written_type(before).kind == ARRAY and values:
            result = sized_array(t, t.written_type(before), values)
        elif (array := receiver or next(iter(values), None)) and (copy := array_clone(t, array, name)):
            result = copy
        else:
            return _unknown(t, node, "The method that this refers to is not known.", java_type)
        function = as_function(t, tree.function(parameters, _body(t, result, returns)), java_type)
    if not bindings or (hoists and t.prelude is not None):
        return replace(function, code=after(t, bindings, function.code, True, is_statement=False))
    return Operand(tree.bound(bindings, typed(t, function)), java_type, max(effect, READS))


def _unknown(t: Translator, node: JavaNode, reason: str, java_type: TypeRef) -> Operand:
    if not t.must_build:
        return t.untranslated(node, reason, java_type)
    result = not_ported(t, text_of(node), [], java_type)
    return replace(result, code=t.flagged(result.code, reason, node))


def _is_lifted(name: str, body: JavaNode, returns: Target) -> bool:
    """As the old value is in `Map.compute`, which the lambda then tests."""
    return (
        returns.admits_null
        and re.search(rf"\b{re.escape(name)}\s*[!=]=\s*null|null\s*[!=]=\s*{re.escape(name)}\b", text_of(body))
        is not None
    )


def _signature(t: Translator, node: JavaNode, count: int, target: Target | None) -> tuple[TypeRef, FunctionType]:
    java_type = t.solved(t.facts.targets.get(node.id, UNKNOWN))
    if target and not java_type.args and target.type.name == java_type.name:
        java_type = target.type  # Java has it raw, as in `new Supplier[] {…}`
    signature = function_type(t.table, java_type)
    if signature is None or (node.type == "lambda_expression" and len(signature.parameters) != count):
        return UNKNOWN, FunctionType([UNKNOWN] * count, UNKNOWN)
    return java_type, signature


def _returns(t: Translator, signature: FunctionType, target: Target | None) -> Target:
    if signature.result == VOID:
        return UNUSED
    return Target(denotable(t, signature.result), target is not None and target.admits_null, is_precise=True)


def _body(t: Translator, result: Operand, returns: Target) -> Node:
    if returns is not UNUSED and result.type != VOID:
        return as_result(t, result, returns)
    statement = tree.discarded(result.code)
    return result.code if statement.parts[:1] == (result.code,) else tree.block([statement])
