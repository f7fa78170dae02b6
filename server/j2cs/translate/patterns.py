"""Patterns, in `instanceof` and in `case`."""

from tree_sitter import Node as JavaNode

from j2cs.catalog.declarations import NAMED, WILDCARD
from j2cs.java.types import BOOLEAN
from j2cs.syntax.parsing import operands, text_of
from j2cs.translate import tree
from j2cs.translate.context import Translator, expression
from j2cs.translate.operands import ACTS, Operand, Target
from j2cs.translate.tree import Node
from j2cs.translate.type_mapping import csharp_type


@expression("instanceof_expression")
def instance_of(t: Translator, node: JavaNode, target: Target | None) -> Operand:
    tested = t.operand(node.child_by_field_name("left"))
    if record := node.child_by_field_name("pattern"):
        test = pattern(t, record)
    else:
        test = _type_test(t, node.child_by_field_name("right") or node, node.child_by_field_name("name"))
    effect = ACTS if tree.declared_in(test) else tested.effect
    return Operand(Node("is", (tree.operand(tested.code, tree.SHIFT), " is ", test), tree.RELATIONAL), BOOLEAN, effect)


def pattern(t: Translator, node: JavaNode) -> Node:
    parts = operands(node)
    if node.type == "pattern" and parts:
        return pattern(t, parts[0])
    if len(parts) < 2:
        return tree.literal("_")
    if node.type != "record_pattern":
        return _type_test(t, parts[0], parts[-1])
    nested = [pattern(t, component) for component in operands(parts[-1])]
    return Node("pattern", (csharp_type(t, t.written_type(parts[0])), tree.arguments_of(nested)))


def _type_test(t: Translator, written: JavaNode, name: JavaNode | None) -> Node:
    matched = t.written_type(written)
    is_var = text_of(written) == "var"
    code = tree.literal("var") if is_var else csharp_type(t, matched)
    is_erased = matched.kind == NAMED and t.table[matched.name].type_parameters and not is_var
    if is_erased and not any(argument.kind != WILDCARD for argument in matched.args):
        code = t.flagged(code, "Java matches any type arguments here, and C# only these.", written)
    if name is None:
        return code
    variable = t.declare(text_of(name), matched, is_var and t.may_be_null(matched))
    return Node("pattern", (code, " ", tree.declare(variable)))
