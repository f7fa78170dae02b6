"""Java does not check type arguments when it runs, and C# does. This bridges values whose C# types differ so."""

from msgspec.structs import replace

from j2cs.catalog.declarations import ARRAY, FINAL, NAMED, PRIMITIVE, VARIABLE, TypeRef
from j2cs.java.relations import YES, as_super, function_type, is_subtype
from j2cs.java.types import NULL, OBJECT, UNKNOWN, VOID, boxed, erasure
from j2cs.recipes.dotnet_names import lineage
from j2cs.recipes.principal import dotnet_type
from j2cs.translate import binding, calls, conversions, expansion, tree
from j2cs.translate.context import Translator
from j2cs.translate.library_bases import keeps_supertype
from j2cs.translate.operands import DYNAMIC, READS, Operand, Target
from j2cs.translate.tree import Node, Variable
from j2cs.translate.type_mapping import (
    APPENDABLE,
    concrete,
    constraints_of,
    csharp_type,
    denotable,
    has_type_arguments,
    is_class,
    is_dynamic,
    is_open,
    type_arguments,
)

UNCHECKED = "C# checks the type arguments in this cast, which Java does not."

# The C# types that the helper can give under other type arguments.
_VIEWABLE = (
    "IEnumerable",
    "ICollection",
    "IList",
    "ISet",
    "IDictionary",
    "KeyValuePair",
    "IComparer",
    "IJavaIterator",
    "Func",
    "Action",
    "Task",
)
_COVARIANT = ("IEnumerable", "IJavaIterator")
_CONTRAVARIANT = ("IComparer", "IComparable", "Action")


def fitted(t: Translator, value: Operand, wanted: TypeRef) -> Operand:
    """For a conversion that Java makes without a cast. `wanted` is denotable."""
    given = denotable(t, value.type)
    if value.api == DYNAMIC or is_dynamic(t, given):
        return _from_dynamic(t, value, wanted)
    if given == wanted or wanted == OBJECT or value.function is not None or value.code.kind == "collection":
        return value
    if given.name not in t.book.java and given.kind in (NAMED, VARIABLE) and (text := as_text(t, value, wanted)):
        return text
    if _is_left_out(t, given, wanted):
        reason = f"In C# this class is no {wanted.name}, so this cast throws."
        return replace(result := cast_to(t, value, wanted), code=t.flagged(result.code, reason, None))
    if wanted.kind not in (NAMED, ARRAY, VARIABLE) or given == UNKNOWN or converts_implicitly(t, given, wanted):
        return value
    if is_viewable(t, wanted):
        return viewed(t, value, wanted)
    if wanted.kind == NAMED and wanted.name not in t.book.java and (adapted := _adapted(t, value, given, wanted)):
        return adapted
    result = cast_to(t, value, wanted)
    return result if _is_certain(t, given, wanted) else replace(result, code=t.flagged(result.code, UNCHECKED, None))


def as_text(t: Translator, value: Operand, wanted: TypeRef) -> Operand | None:
    """For the interfaces that a StringBuilder has in Java only, where just the object knows whether it is one."""
    if wanted.name == APPENDABLE and (value.type == OBJECT or value.type.name not in t.book.java):
        writer = expansion.macro(t, "anyWriter", [replace(value, type=OBJECT)])
        return writer and Operand(writer.code, wanted, max(value.effect, READS))
    if wanted.name != "java.lang.CharSequence":
        return None
    code = Node("chain", (tree.operand(value.code, tree.PRIMARY), "?.ToString()"), tree.NULL_CHAIN)
    code = code if value.nullable else tree.call(tree.member(value.code, "ToString"))
    return Operand(code, wanted, max(value.effect, READS), value.nullable)


def as_declared(t: Translator, value: Operand, declared: TypeRef) -> Operand:
    """A function or an order with just the declared type, since C# infers a recipe's type arguments from it."""
    given, wanted = denotable(t, value.type), denotable(t, declared)
    if (
        value.type == NULL
        or wanted.kind != NAMED
        or given.kind != NAMED
        or _head(t, wanted) not in ("Func", *_CONTRAVARIANT)
    ):
        return value
    if _is_same(t, given, wanted) or tree.bare(value.code).kind == "lambda":
        return value
    return replace(value, code=tree.cast(csharp_type(t, wanted), value.code), type=wanted)


def converts_implicitly(t: Translator, given: TypeRef, wanted: TypeRef) -> bool:
    """Whether C# makes the conversion too, given that Java does."""
    if given.kind == VARIABLE:
        if wanted.kind == VARIABLE and given.name == wanted.name:
            return True
        return _is_object(t, wanted) or any(
            _extends(t, bound, wanted) and converts_implicitly(t, denotable(t, bound), wanted)
            for bound in constraints_of(t, given)
        )
    if wanted.kind == VARIABLE:
        return False
    if wanted.kind == ARRAY:
        return given.kind != ARRAY or _is_same(t, given, wanted) or _is_variant(t, given.args[0], wanted.args[0])
    if is_open(t, given):
        return is_open(t, wanted) or _is_object(t, wanted)
    if is_open(t, wanted) or not has_type_arguments(t, wanted):
        return True
    seen = as_super(t.table, concrete(t, boxed(given)), wanted.name)
    if seen is None or seen.args == wanted.args or _is_same(t, concrete(t, seen), wanted):
        return True
    head = _head(t, wanted)
    pairs = list(zip(type_arguments(t, seen).values(), type_arguments(t, wanted).values(), strict=True))
    if t.is_optional(wanted):
        return _extends(t, *pairs[0]) and converts_implicitly(t, *pairs[0])
    if head == "Func":
        source, target = (function_type(t.table, concrete(t, ref)) for ref in (seen, wanted))
        if source is None or target is None:
            return False
        pairs = [*zip(target.parameters, source.parameters, strict=True), (source.result, target.result)]
    elif head in _CONTRAVARIANT:
        pairs = [(wide, narrow) for narrow, wide in pairs]
    elif head not in _COVARIANT:
        return False
    return all(_is_same(t, *pair) or _is_variant(t, *pair) for pair in pairs)


def is_viewable(t: Translator, wanted: TypeRef) -> bool:
    return wanted.kind == ARRAY or (
        wanted.kind == NAMED and has_type_arguments(t, wanted) and _head(t, wanted) in _VIEWABLE
    )


def viewed(t: Translator, value: Operand, wanted: TypeRef) -> Operand:
    given = denotable(t, value.type)
    view = expansion.macro(t, "view", [replace(value, type=OBJECT)], [wanted])
    code = view.code if view else value.code
    if given.kind == ARRAY and t.is_value(given.args[0]) and value.code.kind != "new" and _may_write(t):
        code = t.flagged(code, "An array of structs is no array of objects in C#, so this copies it.", None)
    return Operand(code, wanted, max(value.effect, READS), value.nullable and not t.is_value(wanted))


def cast_to(t: Translator, value: Operand, wanted: TypeRef) -> Operand:
    """Through `object`, where C# could prove that the cast fails."""
    is_lifted = t.is_value(wanted) and wanted.kind != PRIMITIVE and value.nullable
    code = value.code
    if not may_cast(t, denotable(t, value.type), wanted):
        code = tree.cast(tree.literal("object"), code)
    code = tree.cast(csharp_type(t, wanted, is_lifted), code)
    return Operand(code, wanted, max(value.effect, READS), value.nullable and wanted.kind != PRIMITIVE)


def may_cast(t: Translator, given: TypeRef, wanted: TypeRef) -> bool:
    if given == UNKNOWN or _is_object(t, given) or _is_object(t, wanted):
        return True
    if given.kind == ARRAY and wanted.kind == ARRAY:
        return _is_variant(t, wanted.args[0], given.args[0])
    if wanted.kind == VARIABLE:
        return given in constraints_of(t, wanted)
    if given.kind != NAMED or wanted.kind != NAMED:
        return False
    for one, other in ((given, wanted), (wanted, given)):
        if _is_interface(t, one) and (_is_interface(t, other) or not _is_sealed(t, other)):
            return True
        if _extends(t, one, other) and _is_csharp_subtype(t, one, other) and converts_implicitly(t, one, other):
            return True
    return is_open(t, given) and wanted.name in t.open_classes


def _is_csharp_subtype(t: Translator, narrow: TypeRef, wide: TypeRef) -> bool:
    if narrow.name not in t.book.java:
        return wide.name not in t.book.java or "java.lang.Throwable" in t.table[wide.name].ancestors
    below, above = dotnet_type(t.book, narrow.name), dotnet_type(t.book, wide.name)
    return below is not None and any(parent.id == above for parent in lineage(t.book.dotnet, below))


def _is_interface(t: Translator, ref: TypeRef) -> bool:
    if ref.name not in t.book.java:
        return t.table[ref.name].is_interface or is_open(t, ref)
    mapped = dotnet_type(t.book, ref.name)
    return mapped is not None and t.book.dotnet[mapped].kind == "interface"


def _is_sealed(t: Translator, ref: TypeRef) -> bool:
    """Or may be: a class that nothing extends can be sealed in C#."""
    return ref.name in t.book.java or bool(t.table[ref.name].flags & FINAL) or "$" in ref.name


def _is_left_out(t: Translator, given: TypeRef, wanted: TypeRef) -> bool:
    """Whether one of the project's classes goes to a library supertype that its C# cannot have."""
    if given.kind != NAMED or wanted.kind != NAMED or given.name in t.book.java or wanted.name not in t.book.java:
        return False
    mapped, symbol = dotnet_type(t.book, wanted.name), t.table[wanted.name]
    if (
        t.book.type_recipe(wanted.name) is None
        or _is_object(t, wanted)
        or wanted.name not in t.table[given.name].ancestors
    ):
        return False
    if mapped and t.book.dotnet[mapped].kind == "delegate":
        return symbol.function is None
    return not keeps_supertype(t, t.table[given.name], symbol)


def _is_certain(t: Translator, given: TypeRef, wanted: TypeRef) -> bool:
    """Whether Java's types say that the object has the wanted type arguments."""
    if wanted.kind != NAMED or not has_type_arguments(t, wanted) or is_open(t, wanted) or t.is_optional(wanted):
        return True
    return as_super(t.table, given, wanted.name) == wanted and bool(wanted.args)


def _from_dynamic(t: Translator, value: Operand, wanted: TypeRef) -> Operand:
    """With a cast, or the call around it would be bound when it runs too."""
    if wanted.kind not in (NAMED, ARRAY, VARIABLE, PRIMITIVE) or wanted == VOID:
        return value
    if is_dynamic(t, wanted) and t.current_call is None:
        return value
    shown = tree.literal("object") if is_dynamic(t, wanted) else csharp_type(t, wanted)
    return Operand(tree.cast(shown, value.code), wanted, value.effect, not t.is_value(wanted))


def _adapted(t: Translator, value: Operand, given: TypeRef, wanted: TypeRef) -> Operand | None:
    """One of the project's functional interfaces, as a lambda that calls it."""
    method, signature = t.table[wanted.name].function, function_type(t.table, concrete(t, wanted))
    if method is None or signature is None or method.type_parameters or given.kind != NAMED:
        return None
    if not wanted.args or (is_open(t, given) and given.name != wanted.name):
        return None
    function, names = (
        Variable("function", is_temporary=True),
        [Variable("x", is_temporary=True) for _ in method.parameters],
    )
    values = [
        Operand(tree.name(name), denotable(t, ref)) for name, ref in zip(names, signature.parameters, strict=True)
    ]
    with t.conditionally():
        result = calls.call_by_name(t, Operand(tree.name(function), given), method.name, values)
        if result is None:
            return None
        if signature.result != VOID:
            result = conversions.converted(
                t, binding.narrowed_to(t, result, signature.result), Target(signature.result)
            )
    adapter = expansion.as_function(t, tree.function(names, result.code), wanted).code
    if is_open(t, given):
        adapter = tree.binary(Node("as", (function, " as ", csharp_type(t, wanted)), tree.RELATIONAL), "??", adapter)
    test = Node("is", (tree.operand(value.code, tree.SHIFT), " is { } ", tree.declare(function)), tree.RELATIONAL)
    code = tree.conditional(test, adapter, tree.literal("null"))
    if t.current_call is not None and b"remove" in (t.current_call.text or b"").lower():
        code = t.flagged(code, "This adapter equals no other, so it cannot be found again.", t.current_call)
    return Operand(code, wanted, max(value.effect, READS), value.nullable, exact=False)


def _may_write(t: Translator) -> bool:
    """Whether the array goes to the project's own code. Recipes that write take any element type."""
    name = t.current_call.child_by_field_name("name") if t.current_call else None
    selection = t.facts.selections.get(name.id) if name else None
    return selection is None or selection.member.owner not in t.book.java


def _is_variant(t: Translator, narrow: TypeRef, wide: TypeRef) -> bool:
    """C#'s variance is for references only."""
    narrow, wide = denotable(t, narrow), denotable(t, wide)
    if not is_class(t, narrow) or wide.kind == PRIMITIVE:
        return False
    if _is_object(t, wide):
        return True
    is_related = narrow.kind != NAMED or narrow.name not in t.book.java or _is_csharp_subtype(t, narrow, wide)
    return _extends(t, narrow, wide) and is_related and converts_implicitly(t, narrow, wide)


def _extends(t: Translator, narrow: TypeRef, wide: TypeRef) -> bool:
    return is_subtype(t.table, narrow, erasure(wide) if wide.kind != VARIABLE else wide) == YES


def _is_same(t: Translator, one: TypeRef, other: TypeRef) -> bool:
    return one == other or _spelling(t, one) == _spelling(t, other)


def _spelling(t: Translator, ref: TypeRef) -> list[object]:
    return [part for part in tree.descendants(csharp_type(t, ref)) if not isinstance(part, Node)]


def _is_object(t: Translator, ref: TypeRef) -> bool:
    return ref == OBJECT or (ref.kind == NAMED and _spelling(t, ref) == ["object"]) or is_dynamic(t, ref)


def _head(t: Translator, ref: TypeRef) -> str:
    entry = t.book.type_recipe(ref.name)
    return entry.template.partition("<")[0] if entry else ""
