"""Makes a value fit the place that it goes to."""

from collections.abc import Callable

from msgspec.structs import replace
from tree_sitter import Node as JavaNode

from j2cs.catalog.declarations import NAMED, PRIMITIVE, VARIABLE, TypeRef
from j2cs.java.relations import as_super, classes_of
from j2cs.java.types import BYTE, CHAR, DOUBLE, FLOAT, INT, LONG, NULL, SHORT, is_numeric, unboxed, widens
from j2cs.translate import expansion, fitting, tree
from j2cs.translate.context import Translator
from j2cs.translate.literals import as_float, constant, wrapped
from j2cs.translate.operands import ACTS, CAUGHT, DYNAMIC, READS, UNUSED, Operand, Target
from j2cs.translate.spelling import pascal_case
from j2cs.translate.tree import Imported, Node, Variable
from j2cs.translate.type_mapping import csharp_type, denotable, is_delegate, type_arguments


def converted(t: Translator, source: JavaNode | Operand | None, target: Target) -> Operand:
    if isinstance(source, Operand):
        return _fitted(t, source, target)
    value = _fitted(t, t.operand(source, target), target)
    return replace(value, code=t.remarks.on(source, value.code)) if source and source.id in t.remarks.anchors else value


def _fitted(t: Translator, value: Operand, target: Target) -> Operand:
    if target is UNUSED:
        return value
    if target.type.kind == PRIMITIVE and value.type == target.type and not value.nullable and value.api != DYNAMIC:
        return value
    wanted = denotable(t, target.type)
    if value.api == DYNAMIC:
        return fitting.fitted(t, value, wanted)
    if t.is_lifted(wanted):
        return _to_lifted(t, value, wanted)
    if value.api == CAUGHT:
        return narrowed(t, value, wanted)
    if value.type == NULL:
        return _null(t, value, wanted, target)
    if t.is_value(wanted) and not (target.admits_null and wanted.kind != PRIMITIVE):
        value = unwrapped(t, value)
        if value.type.kind == VARIABLE:  # the cast to its bound gives a plain struct
            value = replace(value, nullable=False)
    primitive, wanted_primitive = unboxed(value.type), unboxed(wanted)
    if wanted.kind == PRIMITIVE and primitive.kind == PRIMITIVE and value.type.kind == VARIABLE:
        value = replace(value, code=tree.cast(csharp_type(t, primitive), tree.cast(tree.literal("object"), value.code)))
    if is_numeric(primitive) and is_numeric(wanted_primitive) and not value.nullable:
        return numeric(t, replace(value, type=primitive), wanted_primitive, target.is_precise)
    is_other = wanted.kind == NAMED and value.type.name != wanted.name
    if is_other and (ruled := _as_supertype(t, value, wanted)) is not value:
        return fitting.fitted(t, ruled, wanted)
    return value if wanted.kind == PRIMITIVE else fitting.fitted(t, value, wanted)


def _to_lifted(t: Translator, value: Operand, wanted: TypeRef) -> Operand:
    """With a cast, since C# would infer `int` where `int?` is meant."""
    if value.nullable and value.type == wanted:
        return value
    return Operand(tree.cast(csharp_type(t, wanted), value.code), wanted, value.effect, nullable=True)


def narrowed(t: Translator, caught: Operand, wanted: TypeRef) -> Operand:
    """A caught exception as its Java type, though the clause also takes .NET exceptions of other types."""
    entry = t.book.type_recipe(wanted.name)
    if entry is None or entry.template == "Exception" or "java.lang.Throwable" not in t.table[wanted.name].ancestors:
        return caught
    shown = csharp_type(t, wanted)
    tried = Node("as", (caught.code, " as ", shown), tree.RELATIONAL)
    wrapped_up = tree.new(shown, tree.member(caught.code, "Message"), caught.code)
    return Operand(tree.binary(tried, "??", wrapped_up), wanted, READS)


def unwrapped(t: Translator, value: Operand) -> Operand:
    """`T` for a `T?`. Like Java, it throws on a null."""
    if not (value.nullable and t.is_value(value.type)):
        return value
    if t.is_lifted(value.type):  # a recipe may have given a plain struct, which has no `Value`
        if t.catches_null_pointers:
            code = tree.binary(tree.cast(csharp_type(t, value.type), value.code), "??", null_pointer())
        else:
            code = tree.cast(csharp_type(t, unboxed(value.type)), value.code)
        return Operand(code, value.type, max(value.effect, READS))
    # `Value` throws another exception, which matters only to code that catches Java's.
    code = (
        tree.binary(value.code, "??", null_pointer()) if t.catches_null_pointers else tree.member(value.code, "Value")
    )
    return Operand(code, value.type, max(value.effect, READS))


def required(t: Translator, value: Operand) -> Operand:
    """For a null that Java refuses and .NET lets by: it throws too, where the code catches that."""
    if not (value.nullable and t.catches_null_pointers and t.is_caught("NullPointer")) or t.is_value(value.type):
        return value
    return replace(value, code=tree.binary(expansion.typed(t, value), "??", null_pointer()), effect=ACTS)


def null_pointer() -> Node:
    return Node(
        "throw", ("throw ", tree.new(Node("type", (Imported("System", "NullReferenceException"),)))), tree.COALESCING
    )


def numeric(t: Translator, value: Operand, wanted: TypeRef, is_precise: bool = False) -> Operand:
    """A primitive conversion (JLS 5.1.2, 5.1.3). Java's `byte` is held in C#'s, so it gets its sign on the way out."""
    given = value.type
    if given == wanted:
        return value
    known = _converted_constant(value, wanted)
    is_natural = (value.natural or given == CHAR) and widens(given, wanted)
    result = Operand(value.code, wanted, value.effect, constant=known, natural=is_natural)
    if given == BYTE and not (isinstance(value.constant, int) and value.constant >= 0):
        signed = tree.cast(tree.literal("sbyte"), value.code)
        result = replace(result, code=signed if known is None else tree.unchecked(signed))
    elif given in (FLOAT, DOUBLE) and wanted in (BYTE, SHORT, CHAR):
        return numeric(t, numeric(t, value, INT), wanted)
    if widens(given, wanted) and not is_precise:
        return result
    if known is not None and value.code.kind == "literal" and given == INT and wanted in (LONG, DOUBLE, FLOAT):
        is_decimal = str(value.code.parts[0]).lstrip("-").isdigit()
        if is_decimal or wanted != LONG:
            return constant(known, wanted)
    is_special = value.api.endswith(("#NaN", "_INFINITY", "#MAX_VALUE")) and wanted not in (FLOAT, DOUBLE)
    if given in (FLOAT, DOUBLE) and (value.constant is not None or is_special) and known is None:
        # C# folds a constant that is out of range to anything, but saturates at run time as Java does.
        return Operand(at_run_time(value.code, lambda name: tree.cast(csharp_type(t, wanted), name)), wanted)
    fits = known is None or (known == value.constant and not (wanted == BYTE and isinstance(known, int) and known < 0))
    fits = fits or given in (FLOAT, DOUBLE) or wanted in (FLOAT, DOUBLE)
    fits = fits or (wanted == BYTE and isinstance(value.constant, int) and 0 <= value.constant < 256)
    if known is not None and fits and not is_precise and given == INT and wanted in (BYTE, SHORT):
        return result
    code = tree.cast(csharp_type(t, wanted), result.code)
    return replace(result, code=code if fits else tree.unchecked(code))


def at_run_time(value: Node, use: Callable[[Node], Node]) -> Node:
    """Keeps the C# compiler from folding a constant."""
    variable = Variable("number", is_temporary=True)
    return tree.bound([(variable, value)], use(tree.name(variable)))


def _converted_constant(value: Operand, wanted: TypeRef) -> int | float | None:
    known = value.constant
    if known is None or isinstance(known, str):
        return None
    if wanted in (FLOAT, DOUBLE):
        return as_float(known) if wanted == FLOAT else float(known)
    if isinstance(known, float):
        return int(known) if abs(known) < 2 ** (63 if wanted == LONG else 31) else None
    return wrapped(known, wanted)


def _null(t: Translator, value: Operand, wanted: TypeRef, target: Target) -> Operand:
    if t.is_value(wanted) and not target.admits_null:
        t.lacking_null.add(wanted.name)
        reason = "Java has a null here, which the C# type cannot hold: make that type nullable."
        return Operand(tree.todo(reason, Node("default", ("default(", csharp_type(t, wanted), ")"))), wanted)
    return (
        replace(value, code=Node("default", ("default(", csharp_type(t, wanted), ")")))
        if wanted.kind == VARIABLE
        else replace(value, place=wanted)
    )


def as_delegate(t: Translator, value: Operand, wanted: TypeRef) -> Operand:
    """A C# class cannot implement a delegate type, so an instance stands in as its method."""
    method = t.table[wanted.name].function if is_delegate(t, wanted) else None
    if method is None or value.type.kind != NAMED or value.type.name in t.book.java:
        return value
    seen = as_super(t.table, value.type, wanted.name) or wanted
    group = tree.member(value.code, pascal_case(method.name))
    return Operand(tree.new(csharp_type(t, seen), group), seen, value.effect)


def _as_supertype(t: Translator, value: Operand, wanted: TypeRef) -> Operand:
    value = as_delegate(t, value, wanted)
    for symbol in classes_of(t.table, value.type):
        for ancestor in symbol.ancestors:
            entry = t.book.type_entry(ancestor)
            for rule in entry.properties.get("as", ()) if entry else ():
                supertype, _, template = rule.partition(" = ")
                if entry and f".{wanted.name}".endswith(f".{supertype}"):
                    seen = as_super(t.table, value.type, ancestor) or value.type
                    site = expansion.Site({"this": unwrapped(t, value)}, type_arguments(t, seen), wanted)
                    return expansion.expand_text(t, entry, template, site)
    return value
