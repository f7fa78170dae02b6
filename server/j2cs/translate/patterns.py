"""Patterns, in `instanceof` and in `case`."""

from msgspec.structs import replace
from tree_sitter import Node as JavaNode

from j2cs.catalog.declarations import NAMED, TypeRef
from j2cs.java.types import BOOLEAN, OBJECT, STRING
from j2cs.recipes.dotnet_names import KEYWORD_TYPES
from j2cs.recipes.entries import Entry
from j2cs.syntax.parsing import operands, text_of
from j2cs.translate import tree
from j2cs.translate.catches import exception_pattern
from j2cs.translate.context import Translator, expression
from j2cs.translate.erasure import erased_check, erased_view, is_erased
from j2cs.translate.expansion import macro
from j2cs.translate.fitting import may_cast
from j2cs.translate.literals import constant
from j2cs.translate.operands import ACTS, Operand, Target
from j2cs.translate.tree import Imported, Node, Part
from j2cs.translate.type_mapping import COMPARABLE, ENUM, csharp_type, denotable, has_type_arguments, is_dynamic


@expression("instanceof_expression")
def instance_of(t: Translator, node: JavaNode, target: Target | None) -> Operand:
    tested = t.operand(node.child_by_field_name("left"))
    if record := node.child_by_field_name("pattern"):
        test = pattern(t, record)
    elif found := erased_test(t, tested, node.child_by_field_name("right"), node.child_by_field_name("name")):
        return Operand(found, BOOLEAN, ACTS)
    else:
        test = _type_test(t, node.child_by_field_name("right") or node, node.child_by_field_name("name"), tested.type)
    effect = ACTS if tree.declared_in(test) else tested.effect
    given, matched = denotable(t, tested.type), t.written_type(node.child_by_field_name("right"))
    is_ruled_out = (
        matched.kind == NAMED and given.kind == NAMED and given.name in t.book.java and not may_cast(t, given, matched)
    )
    if given != OBJECT and (is_ruled_out or "(not (" in "".join(tree.words(test))):
        tested = replace(tested, code=tree.cast(tree.literal("object"), tested.code))
    return Operand(Node("is", (tree.operand(tested.code, tree.SHIFT), " is ", test), tree.RELATIONAL), BOOLEAN, effect)


def erased_test(t: Translator, tested: Operand, written: JavaNode | None, name: JavaNode | None) -> Node | None:
    """For `List<?>` and its like, which no C# type pattern can say."""
    matched = t.written_type(written)
    if matched.name == ENUM and (check := macro(t, "isEnum", [replace(tested, type=OBJECT)])):
        return check.code if name is None else _naming(t, check.code, tested, matched, name)
    if is_dynamic(t, matched):
        return _unknown_test(t, tested, matched, written, name)
    is_any = (is_erased(t, matched) or matched.name == COMPARABLE) and not t.is_peer(matched)
    if not is_any:
        return None
    view = erased_view(t, tested, matched)
    if view is None:
        is_nameable = name is None or (not has_type_arguments(t, matched) and tested.effect != ACTS)
        check = erased_check(t, tested, matched) if is_nameable else None
        return None if check is None else _naming(t, check.code, tested, matched, name) if name else check.code
    declared: tuple[Part, ...] = (" ", tree.declare(t.declare(text_of(name), matched, False))) if name else ()
    return Node("is", (view.code, " is { }" if name else " is not null", *declared), tree.RELATIONAL)


def _naming(t: Translator, check: Node, tested: Operand, matched: TypeRef, name: JavaNode) -> Node:
    """For a type that is just `object` in C#."""
    variable = tree.declare(t.declare(text_of(name), matched, False))
    return tree.binary(
        check, "&&", Node("is", (tree.operand(tested.code, tree.SHIFT), " is object ", variable), tree.RELATIONAL)
    )


def _unknown_test(
    t: Translator, tested: Operand, matched: TypeRef, written: JavaNode | None, name: JavaNode | None
) -> Node:
    """No value has a type that is not ported, so the test fails."""
    if name:
        variable = t.declare(text_of(name), matched, False)
    declared: tuple[Part, ...] = (" && (dynamic)null is var ", tree.declare(variable)) if name else ()
    check = macro(t, "isUnported", [replace(tested, type=OBJECT), constant(matched.name, STRING)])
    code = Node("binary", (check.code if check else "false", *declared), tree.AND if name else tree.PRIMARY)
    return t.flagged(code, f"{matched.name} has no C# type yet, so this test always fails.", written)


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


def _type_test(t: Translator, written: JavaNode, name: JavaNode | None, tested: TypeRef = OBJECT) -> Node:
    matched = t.written_type(written)
    is_var = text_of(written) == "var"
    code = tree.literal("var") if is_var else csharp_type(t, matched)
    if not is_var and t.is_optional(matched):
        code = Node("pattern", (Imported("System", "DBNull"),))
        code = t.flagged(code, "An Optional is just its value in C#, so this test never passes.", written)
    if not is_var and is_erased(t, matched):
        code = t.flagged(code, "Java matches any type arguments here, and C# only these.", written)
    entry = None if is_var else t.book.type_recipe(matched.name)
    if entry and entry.first("pattern"):
        code = Node("pattern", (f"({entry.first('pattern')}) and ", code))
    elif entry and not t.is_optional(matched) and _is_shared(t, entry, tested):
        code = t.flagged(
            code, "This C# type also stands for other Java types, so the test passes for those too.", written
        )
    if name is None:
        return exception_pattern(t, matched) or code
    variable = t.declare(text_of(name), matched, is_var and t.may_be_null(matched))
    return Node("pattern", (code, " ", tree.declare(variable)))


def _is_shared(t: Translator, matched: Entry, tested: TypeRef) -> bool:
    """`string` is String's before it is File's, and `int` is Integer's before it is Year's."""
    own = t.book.type_recipe(tested.name)
    if own and own is not matched and own.template == matched.template:
        return True
    return matched.template.removesuffix("?") in ("$T", *KEYWORD_TYPES) and not matched.name.startswith("java.lang.")
