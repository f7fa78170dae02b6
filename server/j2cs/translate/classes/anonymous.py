"""`new`, where it needs more than a constructor call: an anonymous class, or an enclosing instance."""

from msgspec.structs import replace
from tree_sitter import Node as JavaNode

from j2cs.catalog.declarations import NAMED, TypeRef
from j2cs.java.source_class import SourceClass
from j2cs.java.types import VOID
from j2cs.syntax.parsing import operands, text_of
from j2cs.syntax.searching import captures
from j2cs.translate import tree
from j2cs.translate.calls import translated
from j2cs.translate.captures import leading_arguments
from j2cs.translate.classes.declarations import hoist
from j2cs.translate.context import Translator, expression
from j2cs.translate.conversions import converted
from j2cs.translate.expansion import as_function
from j2cs.translate.lifting import parameter_is_lifted
from j2cs.translate.operands import ACTS, UNUSED, Operand, Target
from j2cs.translate.references import arguments_of, selected
from j2cs.translate.statements import block_of
from j2cs.translate.type_mapping import csharp_type, is_delegate
from j2cs.translate.unported import not_ported


@expression("object_creation_expression")
def creation(t: Translator, node: JavaNode, target: Target | None) -> Operand:
    hoists = t.can_hoist
    written = node.child_by_field_name("type") or node
    name = operands(written)[0] if written.type == "generic_type" else written
    name = operands(name)[-1] if name.type == "scoped_type_identifier" else name
    outer = t.operand(node.children[0]) if node.children[0].type != "new" else None
    call = selected(t, node, name, outer, target, arguments_of(node))
    if (symbol := t.facts.classes.get(node.children[-1].id)) is not None and (call or not arguments_of(node)):
        if function := _as_lambda(t, symbol):
            return function
        entry = t.book.type_recipe(symbol.supertypes[0].name)
        if call and entry and entry.template == "Type" and not symbol.outline.parts:  # a token for a generic type
            call.site = symbol.supertypes[0]
            call.bindings = t.table[call.site.name].bindings(call.site)
            return translated(t, call)
        given = [
            converted(t, source, Target(call.parameter_type(index), parameter_is_lifted(t, call.member, index))).code
            for index, source in enumerate(call.arguments if call else ())
            if call
        ]
        leading = [*leading_arguments(t, symbol), *([outer.code] if outer else ())]
        return Operand(tree.new(hoist(t, symbol, call), *leading, *given), symbol.raw, ACTS)
    created = t.written_type(written)
    if node.children[-1].type == "class_body":
        return t.untranslated(node, "The superclass's constructor is not known.", created)
    if call is None:
        values = [t.operand(argument) for argument in arguments_of(node)]
        if t.must_build:
            result = not_ported(t, f"new {text_of(name)}", values, created)
        else:
            result = Operand(tree.new(csharp_type(t, created), *(value.code for value in values)), created, ACTS)
        return replace(result, code=t.flagged(result.code, "The constructor is not known.", node))
    call.hoists = hoists
    variables = t.table[call.site.name].type_parameters
    if (
        variables
        and not call.site.args
        and target
        and target.type.kind == NAMED
        and len(target.type.args) == len(variables)
    ):
        call.site = TypeRef(call.site.name, target.type.args)  # a raw `new ArrayList()`
        call.bindings = t.table[call.site.name].bindings(call.site)
    return translated(t, call)


def _as_lambda(t: Translator, symbol: SourceClass) -> Operand | None:
    """An anonymous class that is only one method of a JDK functional interface, and never speaks of itself."""
    base, parts = symbol.supertypes[-1], symbol.outline.parts
    entry = t.book.type_recipe(base.name)
    if not (is_delegate(t, base) or (entry and entry.first("lambda"))) or len(parts) != 1:
        return None
    method = symbol.member_at(parts[0]) if parts[0].type == "method_declaration" else None
    found = captures("(identifier) @name [(this) (super)] @this", parts[0].child_by_field_name("body") or parts[0])
    selections = [t.facts.selections.get(name.id) for name in found.get("name", ())]
    if (
        method is None
        or "this" in found
        or any(selection and selection.site.name == symbol.id for selection in selections)
    ):
        return None
    with t.inside(UNUSED if method.type == VOID else Target(method.type, is_precise=True)):
        parameters = [
            t.declare(parameter.name, parameter.type, t.may_be_null(parameter.type)) for parameter in method.parameters
        ]
        body = block_of(t, parts[0].child_by_field_name("body"))
    return as_function(t, tree.function(parameters, body), base)
