"""What a stream's recipes need to know of their operands' types and shapes."""

from collections.abc import Sequence

from msgspec.structs import replace
from tree_sitter import Node as JavaNode

from j2cs.catalog.declarations import ARRAY, TypeRef
from j2cs.java.types import INT, STRING, UNKNOWN
from j2cs.syntax.parsing import operands
from j2cs.translate import conversions, tree
from j2cs.translate.context import Translator
from j2cs.translate.expansion import CONVERTERS
from j2cs.translate.literals import constant
from j2cs.translate.operands import Operand, Target
from j2cs.translate.tree import Imported, Node, Variable
from j2cs.translate.type_mapping import csharp_type, denotable, has_null_elements

_INT_RANGE = range(-(2**31), 2**31)
_NEVER_CAST = ("identifier", "field_access", "array_access", "binary_expression")


def linq(source: Node, method: str, *arguments: Node, types: Sequence[Node] = ()) -> Node:
    parts = (tree.operand(source, tree.PRIMARY), Node("dot", (".",)), tree.generic(method, types))
    return tree.call(Node("access", (*parts, Imported("System.Linq"))), *arguments)


def elements_for(t: Translator, arguments: Sequence[Operand]) -> Operand:
    """A stream with the elements that a collector takes, or that an array's factory holds, which may be a supertype."""
    stream, consumer = arguments
    given, wanted = _first_argument(t, stream.type), _first_argument(t, consumer.type)
    is_lifted = False
    if denotable(t, consumer.type).name.endswith("IntFunction") and wanted.kind == ARRAY:
        wanted, is_lifted = wanted.args[0], has_null_elements(t, wanted.args[0])
    if UNKNOWN in (given, wanted):
        return stream
    item = Variable("item", is_temporary=True)
    fitted = conversions.converted(t, Operand(tree.name(item), given), Target(wanted)).code
    if fitted != tree.name(item):
        return replace(stream, code=linq(stream.code, "Select", tree.function([item], fitted)))
    target = csharp_type(t, wanted, is_lifted)
    return (
        stream if target == csharp_type(t, given) else replace(stream, code=linq(stream.code, "Cast", types=[target]))
    )


def texts(t: Translator, arguments: Sequence[Operand]) -> Operand:
    """Strings to join, with "null" for a null wherever there can be one."""
    (items,) = arguments
    if not t.may_be_null(STRING):
        return items
    text = Variable("text", is_temporary=True)
    shown = tree.function([text], tree.binary(tree.name(text), "??", tree.literal('"null"')))
    return replace(items, code=linq(items.code, "Select", shown))


def as_int(t: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """A `long` argument as the `int` that it was written as."""
    (value,) = arguments
    if isinstance(value.constant, int):
        if value.constant not in _INT_RANGE:
            return None
        if value.code.kind == "literal":
            return constant(value.constant, INT)
    if value.code.kind == "cast" and _has_int_argument(t) and isinstance(inner := value.code.parts[-1], Node):
        return replace(value, code=tree.bare(inner), type=INT)
    return None if value.constant is None else replace(value, code=tree.cast(csharp_type(t, INT), value.code), type=INT)


def range_count(_: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """How many integers lie from a constant start to a constant end, plus a constant."""
    start, end, extra = arguments
    if not (isinstance(start.constant, int) and isinstance(end.constant, int)):
        return None
    if end.code.kind != "literal":
        return None  # a named constant must stay in the code
    count = max(0, end.constant - start.constant + int(str(extra.code.parts[0])))
    return constant(count, INT) if count in _INT_RANGE and start.code.kind == "literal" else None


def receiver_of(_: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """`x`, of code that is `x.Method()`."""
    (value,) = arguments
    receiver = last_call(value.code)[1]
    return Operand(receiver, UNKNOWN, value.effect) if receiver else None


def uncast(_: Translator, arguments: Sequence[Operand]) -> Operand:
    """The sequence that an array was copied from: a raw Java array of futures has a C# type that no task is."""
    (value,) = arguments
    code = value.code
    for copying in ("ToArray", "Cast"):
        name, receiver = last_call(code)
        if name != copying or receiver is None:
            break
        code = receiver
    name, receiver = last_call(code)
    if name == "Select" and receiver is not None and "View" in tree.words(Node("syntax", tree.bare(code).parts[1:])):
        code = receiver
    return replace(value, code=code)


def testing_for_null(_: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """A lambda, if it compares its first parameter with null."""
    (value,) = arguments
    if value.function is None or not (parameters := tree.declared_in(value.function)):
        return None
    wanted = {tree.name(parameters[0]), tree.literal("null")}
    tests = (part for part in tree.descendants(value.function) if isinstance(part, Node) and part.kind == "binary")
    sides = ({tree.bare(side) for side in test.parts if isinstance(side, Node)} for test in tests)
    return value if wanted in sides else None


def last_call(code: Node) -> tuple[str, Node | None]:
    """The name and the receiver of the method that code calls last."""
    code = tree.bare(code)
    callee = code.parts[0] if code.kind == "call" else None
    if not isinstance(callee, Node) or (access := tree.bare(callee)).kind != "access":
        return "", None
    receiver, *selected = access.parts
    words = tree.words(Node("syntax", tuple(selected)))
    return next(filter(str.isidentifier, words), ""), receiver if isinstance(receiver, Node) else None


def _first_argument(t: Translator, ref: TypeRef) -> TypeRef:
    ref = denotable(t, ref)
    return denotable(t, ref.args[0]) if ref.args else UNKNOWN


def _has_int_argument(t: Translator) -> bool:
    """Whether a cast around the call's only argument can only be the translation's own widening."""
    written = t.current_call.child_by_field_name("arguments") if t.current_call else None
    given: list[JavaNode] = operands(written) if written else []
    if len(given) != 1:
        return False
    name = given[0].child_by_field_name("name")
    selection = t.facts.selections.get(name.id) if name else None
    return given[0].type in _NEVER_CAST or (selection is not None and selection.member.type == INT)


CONVERTERS.update(
    elementsFor=elements_for,
    texts=texts,
    asInt=as_int,
    rangeCount=range_count,
    receiverOf=receiver_of,
    uncast=uncast,
    testingForNull=testing_for_null,
)
