"""What JUnit's assertions need to pass and fail in xUnit just where they do in Java."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from j2cs.catalog.declarations import ARRAY, NAMED, PRIMITIVE, TypeRef
from j2cs.java.relations import YES, as_super, is_subtype
from j2cs.java.types import BYTE, CHAR, DOUBLE, FLOAT, INT, LONG, NULL, OBJECT, UNKNOWN, boxed, is_numeric, unboxed
from j2cs.translate import conversions, tree
from j2cs.translate.catches import caught_types, shown_exception, unnamed_packages
from j2cs.translate.context import Translator
from j2cs.translate.converters.spreads import spread_of
from j2cs.translate.expansion import CONVERTERS, macro
from j2cs.translate.inlining import is_simple
from j2cs.translate.operands import ACTS, READS, Operand
from j2cs.translate.tree import Imported, Node
from j2cs.translate.type_mapping import csharp_type, denotable, is_dynamic

# Library types whose C# values xUnit compares as Java's `equals` does.
_SCALARS = frozenset(
    f"java.{name}"
    for name in """lang.String lang.Class io.File nio.file.Path math.BigInteger util.UUID util.Date time.Instant
    time.Duration time.LocalDate time.LocalTime time.LocalDateTime""".split()  # noqa: SIM905
)
# xUnit goes by the order or the items of these, whatever their `equals` says.
_OVERRULING = frozenset(["java.lang.Comparable", "java.lang.Iterable", "java.util.Map"])
_THROWABLE = TypeRef("java.lang.Throwable")
_SINGLE_ITEM = ("java.util.List", "java.util.Optional")


def expect_thrown(t: Translator, exception: TypeRef, action: Node) -> Node:
    """The call that fails unless the action throws what Java calls that exception, or a subclass of it."""
    own = csharp_type(t, exception)
    if is_dynamic(t, exception):
        own = tree.todo(f".NET has no {exception.name}: say what to expect.", csharp_type(t, _THROWABLE))
    unlikely = unnamed_packages(t) + (() if t.mentions(b"Thread") else ("java.lang.IllegalThreadState",))
    taken = caught_types(t.book, exception.name, unlikely) if t.book.type_recipe(exception.name) else []
    shown = [shown_exception(t, name) for name in taken]
    others = [Node("typeof", ("typeof(", each, ")")) for each in shown if _names(each) != _names(own)]
    owner = Imported("J2cs", "Asserts", "Asserts.ThrowsAny") if others else Imported("Xunit", "Assert")
    callee = tree.member(Node("type", (owner,)), tree.generic("ThrowsAny", [own]))
    return tree.call(callee, _action(t, action), *others)


def _names(csharp: Node) -> list[str]:
    return [part.name for part in tree.descendants(csharp) if isinstance(part, Imported)]


def _thrown(t: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """`expect_thrown`, for a class literal."""
    literal, action = arguments
    return _class_literal(literal) and Operand(expect_thrown(t, literal.type.args[0], action.code), UNKNOWN, ACTS)


def _class_literal(value: Operand) -> Operand | None:
    return value if value.code.kind == "typeof" and value.type.args else None


def _exact_class(_: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """A class literal whose instances are those of one C# type, as Number's are not."""
    literal = _class_literal(arguments[0])
    return None if literal and literal.type.args[0].name == "java.lang.Number" else literal


def _action(t: Translator, function: Node) -> Node:
    """C# would take a lambda that never returns, or that gives a Task, for xUnit's forbidden `Func<Task>`."""
    body = function.parts[-1] if function.kind == "lambda" else None
    if not isinstance(body, Node):
        return function
    if body.kind == "block":
        last = next((part for part in reversed(body.parts) if isinstance(part, Node) and part.kind != "remark"), body)
        is_doubtful = any(word.startswith(("throw", "while", "for (")) for word in tree.words(last))
    else:
        is_doubtful = tree.bare(body).kind == "throw" or t.has_text(r"Future|Async|\.submit\(")
    return tree.new(Node("type", (Imported("System", "Action"),)), function) if is_doubtful else function


def _is_plain(t: Translator, ref: TypeRef) -> bool:
    """Whether xUnit's equality is Java's for the values of this type."""
    if unboxed(ref).kind == PRIMITIVE or ref.name in _SCALARS:
        return True
    symbol = t.table.find(ref.name) if ref.kind == NAMED else None
    if symbol is None:
        return False
    if ref.name in t.book.java and (item := _item(t, ref)):
        return _is_plain(t, item)
    is_own = not (ref.name in t.book.java or symbol.is_interface)
    return "java.lang.Enum" in symbol.ancestors or (is_own and _OVERRULING.isdisjoint(symbol.ancestors))


def _item(t: Translator, ref: TypeRef) -> TypeRef | None:
    seen = next(filter(None, (as_super(t.table, ref, name) for name in _SINGLE_ITEM)), None)
    return denotable(t, seen.args[0]) if seen and seen.args else None


def _have_common_type(t: Translator, first: TypeRef, second: TypeRef) -> bool:
    """Whether C# infers one type for both, with no conversion that Java would not make."""
    if first == second:
        return True
    if first.args or second.args:
        lists = [as_super(t.table, each, "java.util.List") for each in (first, second)]
        return all(lists) and _item(t, first) == _item(t, second)
    return YES in (is_subtype(t.table, first, second), is_subtype(t.table, second, first))


def _compared_otherwise(t: Translator, arguments: Sequence[Operand], by_items: bool = False) -> Operand | None:
    """The two values, for a comparer of our own. It declines if xUnit's will do."""
    first, second = (boxed(denotable(t, argument.type)) for argument in arguments)
    if by_items:
        is_plain = first == second and first.kind == ARRAY and _is_plain(t, first.args[0])
    elif UNKNOWN in (first, second):  # the overload is in doubt, and may be one for numbers
        is_plain = True
    elif OBJECT in (first, second):
        other = second if first == OBJECT else first
        is_plain = _is_plain(t, other) and not other.args
    else:
        is_plain = _is_plain(t, first) and _is_plain(t, second) and _have_common_type(t, first, second)
    if is_plain:
        return None
    expected, actual = arguments
    symbol = t.table.find(denotable(t, expected.type).name)
    if symbol is None or "java.lang.Iterable" in symbol.ancestors:  # or the comparer would be for the items
        expected = replace(expected, code=tree.cast(tree.literal("object"), expected.code))
    return spread_of([expected, actual])


def _without_identity(t: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """The two values, if C# has a struct or several instances for what is one object in Java."""
    types = [denotable(t, argument.type) for argument in arguments]
    entries = filter(None, (t.book.type_recipe(ref.name) for ref in types))
    lacks_identity = any(map(t.is_value, types)) or any("canonical" in entry.properties for entry in entries)
    return spread_of(arguments) if lacks_identity else None


def _promoted(t: Translator, arguments: Sequence[Operand]) -> list[Operand]:
    """Two numbers, with only the casts that C# needs to compare them as Java does."""
    kinds = [unboxed(denotable(t, argument.type)) for argument in arguments]
    if kinds[0] == kinds[1] or not all(map(is_numeric, kinds)):
        return list(arguments)
    common = next((kind for kind in (DOUBLE, FLOAT, LONG) if kind in kinds), INT)
    needs_cast = CHAR in kinds and INT not in kinds and common == INT
    values = [replace(conversions.unwrapped(t, a), type=kind) for a, kind in zip(arguments, kinds, strict=True)]
    return [conversions.numeric(t, value, common, needs_cast and value.type != BYTE) for value in values]


def _are_equal(t: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """The test that Java's `equals` holds."""
    first, second = (boxed(denotable(t, argument.type)) for argument in arguments)
    if NULL in (types := [argument.type for argument in arguments]):
        return macro(t, "isNull", [arguments[types[0] == NULL]])
    return macro(t, "equal", arguments, [first if first == second else OBJECT])


def _direct_assertion(t: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """For the commonest Hamcrest matchers, xUnit's own assertion: the macro `assertName` for `Expect.Name(…)`."""
    actual, matcher = arguments
    callee, given = matcher.code.parts[0], matcher.code.parts[-1]
    if matcher.code.kind != "call" or not (isinstance(callee, Node) and isinstance(given, Node)):
        return None
    wanted = denotable(t, matcher.type.args[0]) if matcher.type.args else OBJECT
    values = [Operand(part, wanted, READS) for part in given.parts if isinstance(part, Node)]
    can_swap = all(is_simple(value.code) for value in values) or ACTS not in (actual.effect, matcher.effect)
    is_plain = wanted == boxed(denotable(t, actual.type)) and _is_plain(t, wanted) and not wanted.args
    if _names(callee) != ["Expect", ""] or (values and not (can_swap and is_plain)):
        return None
    return macro(t, f"assert{tree.words(callee)[-1]}", [*values, actual])


CONVERTERS.update(
    thrown=_thrown,
    asAction=lambda t, arguments: replace(arguments[0], code=_action(t, arguments[0].code)),
    classLiteral=lambda _, arguments: _class_literal(arguments[0]),
    exactClass=_exact_class,
    comparedOtherwise=_compared_otherwise,
    itemsComparedOtherwise=partial(_compared_otherwise, by_items=True),
    withoutIdentity=_without_identity,
    promoted=lambda t, arguments: spread_of(_promoted(t, arguments)),
    areEqual=_are_equal,
    areEqualNumbers=lambda t, arguments: _are_equal(t, _promoted(t, arguments)),
    directAssertion=_direct_assertion,
)
