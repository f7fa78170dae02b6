"""Arrays: making, filling and indexing."""

from collections.abc import Sequence

from msgspec.structs import replace
from tree_sitter import Node as JavaNode

from j2cs.catalog.declarations import ARRAY, PRIMITIVE, TypeRef
from j2cs.java.types import INT, UNKNOWN, array_of, erasure, upper_bound
from j2cs.syntax.parsing import operands
from j2cs.translate import tree
from j2cs.translate.context import Translator, expression
from j2cs.translate.conversions import at_run_time, converted
from j2cs.translate.expansion import macro
from j2cs.translate.operands import ACTS, READS, STABLE, Operand, Target
from j2cs.translate.sequencing import Bindings, after, kept
from j2cs.translate.tree import Node, Variable
from j2cs.translate.type_mapping import csharp_type, has_null_elements

_TYPED_PLACES = ("variable_declarator", "assignment_expression", "return_statement")


@expression("array_access")
def array_access(t: Translator, node: JavaNode, target: Target | None) -> Operand:
    array = t.operand(node.child_by_field_name("array"))
    index = converted(t, node.child_by_field_name("index"), Target(INT))
    return element_of(t, array, index)


def element_of(t: Translator, array: Operand, index: Operand) -> Operand:
    array_type = upper_bound(array.type)
    element = array_type.args[0] if array_type.kind == ARRAY else UNKNOWN
    indexed = (
        Node("syntax", ("(", array.code, ")")) if array.code.kind == "new" else tree.operand(array.code, tree.PRIMARY)
    )
    is_nullable = t.may_be_null(element) or (element.kind != PRIMITIVE and has_null_elements(t, element))
    return Operand(
        Node("index", (indexed, "[", index.code, "]")), element, max(READS, array.effect, index.effect), is_nullable
    )


@expression("array_initializer")
def array_initializer(t: Translator, node: JavaNode, target: Target | None) -> Operand:
    array_type = target.type if target else UNKNOWN
    held = array_type.args[0] if array_type.kind == ARRAY else UNKNOWN
    element = Target(held, has_null_elements(t, held))
    items = t.remarks.rows(node, [converted(t, item, element).code for item in operands(node)])
    return Operand(Node("collection", ("[", *tree.listed(items), "]")), array_type, ACTS, exact=False)


@expression("array_creation_expression")
def array_creation(t: Translator, node: JavaNode, target: Target | None) -> Operand:
    dimensions = node.children_by_field_name("dimensions")
    count = sum(child.type == "[" for part in dimensions for child in part.children)
    created = array_of(t.written_type(node.child_by_field_name("type")), count)
    if target and erasure(target.type) == created:
        created = target.type  # Java cannot write `new List<String>[n]`, and C# must
    if initialiser := node.child_by_field_name("value"):
        listed = t.operand(initialiser, Target(created))
        items = listed.code.parts[1:-1]
        if items and target and target.type == created and node.parent and node.parent.type in _TYPED_PLACES:
            return listed
        braces = ("{ ", *items, " }") if items else ("{ }",)
        return Operand(Node("new", ("new ", csharp_type(t, created), " ", *braces)), created, ACTS)
    sizes = [converted(t, operands(part)[-1], Target(INT)) for part in dimensions if part.type == "dimensions_expr"]
    return sized_array(t, created, sizes) if sizes else t.untranslated(node, "The array has no size.", created)


def sized_array(t: Translator, created: TypeRef, sizes: Sequence[Operand]) -> Operand:
    """`new int[3][4]`, whose rows C# does not make by itself."""
    if len(sizes) > 1:
        bindings: Bindings = []
        sizes = [size if size.effect == STABLE else kept(size, "size", bindings) for size in sizes]
        row = Operand(tree.function([Variable("_")], sized_array(t, created.args[0], sizes[1:]).code), UNKNOWN)
        rows = macro(t, "rows", [sizes[0], replace(row, function=row.code)])
        return Operand(after(t, bindings, (rows or row).code, hoists=False, is_statement=False), created, ACTS)
    element, depth = created.args[0], 0
    while element.kind == ARRAY:
        element, depth = element.args[0], depth + 1
    size = sizes[0].code
    if isinstance(sizes[0].constant, int) and sizes[0].constant < 0:
        size = at_run_time(size, lambda name: name)
    code = Node("new", ("new ", csharp_type(t, element, has_null_elements(t, element)), "[", size, "]" + "[]" * depth))
    return Operand(code, created, READS if sizes[0].constant == 0 else ACTS)
