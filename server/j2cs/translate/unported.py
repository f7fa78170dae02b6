"""What has no C# yet. In a whole file it builds all the same, and throws when it is reached."""

from collections.abc import Sequence

from j2cs.catalog.declarations import TypeRef
from j2cs.java.types import OBJECT, STRING, UNKNOWN, VOID
from j2cs.translate import expansion, tree
from j2cs.translate.context import Translator
from j2cs.translate.literals import constant
from j2cs.translate.operands import ACTS, DYNAMIC, Operand
from j2cs.translate.tree import Node
from j2cs.translate.type_mapping import csharp_type, denotable, is_dynamic


def not_ported(t: Translator, name: str, values: Sequence[Operand], result: TypeRef = UNKNOWN) -> Operand:
    """The values stay in the code, for whoever ports the call."""
    codes = [value.code if value.code == tree.literal("null") else _as_object(t, value) for value in values]
    helper = expansion.macro(t, "notPorted", [constant(name, STRING)])
    callee = helper.code.parts[0] if helper else "NotPorted"
    is_typed = denotable(t, result) not in (UNKNOWN, VOID) and not is_dynamic(t, denotable(t, result))
    shown = csharp_type(t, result) if is_typed else tree.literal("object" if result == VOID else "dynamic")
    code = tree.call(tree.generic(callee, [shown]), constant(name, STRING).code, *codes)
    return Operand(code, result, ACTS, not t.is_value(result), api="" if is_typed else DYNAMIC)


def _as_object(t: Translator, value: Operand) -> Node:
    if tree.bare(value.code).kind == "lambda" and value.type == UNKNOWN:
        return tree.literal("null")
    if value.api == DYNAMIC or is_dynamic(t, denotable(t, value.type)):
        return tree.cast(csharp_type(t, OBJECT), value.code)
    return tree.literal("this") if value.code == tree.literal("base") else expansion.typed(t, value)
